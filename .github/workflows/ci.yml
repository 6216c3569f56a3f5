name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: ["20", "lts/*"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: reports-${{ strategy.job-index }}
          path: |
            coverage
            test-results
          if-no-files-found: ignore
