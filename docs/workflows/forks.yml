# For an open-source repository. Branches are reviewed on every push. A fork's run would have no key, so a
# maintainer starts its review by commenting /pr-debate review. There is no checkout, and no code is run.
name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  merge_group:

permissions: {}

jobs:
  review:
    if: >-
      github.event_name == 'merge_group' ||
      github.event.pull_request.head.repo.full_name == github.repository ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/pr-debate'))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency:
      group: >-
        pr-debate-${{ github.event.pull_request.number ||
        (contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association) &&
        github.event.issue.number) || github.run_id }}
      cancel-in-progress: ${{ github.event.action == 'synchronize' }}
    permissions:
      contents: read # with write, the threads of fixed findings are resolved too
      pull-requests: write # comment
      statuses: write # the required status
    steps:
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          fix: suggest
