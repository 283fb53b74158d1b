# pr-debate reviews its own pull requests with its last release, so that a change cannot approve itself.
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
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/pr-debate'))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # A push cancels the review of the one before. An outsider's comment gets a group of its own, so that it
    # cannot push a waiting job out of the queue.
    concurrency:
      group: >-
        pr-debate-${{ github.event.pull_request.number ||
        (contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association) &&
        github.event.issue.number) || github.run_id }}
      cancel-in-progress: ${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm ci
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
