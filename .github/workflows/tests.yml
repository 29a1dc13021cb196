name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        # The oldest, the newest with a camera, and the newest.
        python: ["3.11", "3.14", "3.15"]
    runs-on: ubuntu-24.04
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      # As root, the script installs the system packages it needs.
      - run: packaging/test

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      OPENBLAS_NUM_THREADS: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -c packaging/constraints.txt -e ".[test]"
      - run: python -m pytest -n auto --dist worksteal
