name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-print:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - run: bash .ci/run
      - run: make
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: build/
          if-no-files-found: error

  test-elsewhere:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - run: 'python -m pip install --only-binary :all: --constraint requirements.lock --editable ".[dev]"'
      # With the system's own encoding, as users run it.
      - run: cardwright build
      - run: python -m pytest --numprocesses auto --dist worksteal --quiet
        env:
          PYTHONUTF8: "1" # the tests read their own files as UTF-8
