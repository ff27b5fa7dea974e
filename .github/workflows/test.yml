name: Tests

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

env:
  # Ubuntu lets Chrome, but not the runner's Chromium, make its sandbox without root.
  CHROME: google-chrome

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make lint
      - run: make test-js

  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        go: [1.26.x, 1.27.x]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ matrix.go }}
      - run: sudo apt-get update && sudo apt-get install -y libdeflate-tools
      - run: make budgets
        if: matrix.go == '1.26.x' # the release that builds the published site
      - run: make test
      - run: make test-all

  hosts:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make test-package
      # Python, Cargo and Firefox come with the runner.
      - name: Install Hugo, Jekyll, WebKit and mdBook
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends hugo jekyll jekyll-theme-minima webkit2gtk-driver xvfb xauth \
            ruby-jekyll-{default-layout,optional-front-matter,relative-links,titles-from-headings}
          cargo install mdbook --locked --version 0.5.2
      - run: make test-hosts
