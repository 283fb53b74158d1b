# Writes what reviews cost, and what became of their findings, to the job summary. It needs no model key.
name: Review stats

on:
  schedule:
    - cron: '0 6 1 * *'
  workflow_dispatch:

permissions: {}

jobs:
  stats:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      issues: read # the repository's comments
      pull-requests: read
    steps:
      - run: npx --yes github:org/pr-debate#v1 stats --since 30d
        env:
          GITHUB_TOKEN: ${{ github.token }}
