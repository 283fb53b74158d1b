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
    # On the job, so that ordinary comments never join the queue. A push cancels the review of the one before.
    concurrency:
      group: pr-debate-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
      cancel-in-progress: ${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Install what your tests need here, so that fixes are tested.
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
