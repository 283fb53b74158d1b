name: CI

on:
  pull_request:
  push:
    branches: [main]
  merge_group:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: npm run lint
      # Nothing is installed for the sandbox, so that its tests take the path of a stock runner: sudo.
      - run: npm test
      - run: npm run demo

  dist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm ci
      - name: dist/ is what npm run bundle makes
        run: |
          npm run bundle -- "$RUNNER_TEMP/dist"
          diff -rq "$RUNNER_TEMP/dist" dist
