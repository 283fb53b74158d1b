name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:

permissions: {}

jobs:
  review:
    # Pushes, commands, and replies in a thread. A comment in a fork's thread would run with no key.
    if: >-
      !github.event.comment ||
      (github.event.comment.user.type != 'Bot' &&
      ((github.event.issue.pull_request && contains(github.event.comment.body, '/pr-debate')) ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event.comment.in_reply_to_id || contains(github.event.comment.body, '/pr-debate')))))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Reviews take turns, and a push cancels the one before. GitHub drops a waiting job for the next, so replies,
    # the commands that need no review, and a stranger's comments each get a group of their own.
    concurrency:
      group: >-
        pr-debate-${{ (!github.event.comment ||
        ((contains(github.event.comment.body, '/pr-debate review') ||
        contains(github.event.comment.body, '/pr-debate full') ||
        contains(github.event.comment.body, '/pr-debate fix')) &&
        (github.event.repository.private ||
        contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]'), github.event.comment.author_association)))) &&
        (github.event.pull_request.number || github.event.issue.number) || github.run_id }}
      cancel-in-progress: ${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
      issues: read # the issue that a pull request closes
      checks: read # failed checks
      actions: read # their logs
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Install what your tests need here, so that fixes are tested.
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
