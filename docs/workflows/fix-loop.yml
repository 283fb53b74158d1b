# Run it from the Actions tab. It reviews, fixes, tests and commits until a review is clean, and pushes once.
name: Fix loop

on:
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request. Leave it empty for that of the chosen branch.
        required: false

permissions: {}

jobs:
  loop:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency:
      group: pr-debate-${{ inputs.pr-number || github.ref }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the status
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
          mode: loop
          pr-number: ${{ inputs.pr-number }}
