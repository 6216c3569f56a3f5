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

  node-tests:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        node: ["20", "lts/*"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      # Redis has no build for Windows, so the tests of --queue are left out there.
      - if: runner.os == 'macOS'
        run: brew install redis
      - run: npm ci --no-audit --no-fund
      - run: npm run build
      - run: npx vitest run
