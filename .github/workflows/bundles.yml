name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  bundle:
    needs: tests
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs on systems no older than the one that built it: Debian 12.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Build and check on Linux
        if: runner.os == 'Linux'
        # As root, the scripts install the system packages they need.
        run: |
          packaging/bundle
          packaging/check-bundle --install

      - name: Build on macOS
        if: runner.os == 'macOS'
        run: |
          packaging/bundle
          echo "APP=build/bundle/app/Cribtutor.app/Contents/MacOS/cribtutor" >> "$GITHUB_ENV"

      - name: Build on Windows
        if: runner.os == 'Windows'
        run: |
          python -m pip install -c packaging/constraints.txt -e ".[bundle]"
          python packaging/bundle.py
          echo "APP=build/bundle/app/cribtutor/cribtutor-cli.exe" >> "$GITHUB_ENV"

      - name: Try the commands
        if: runner.os != 'Linux'
        run: |
          "$APP" lessons
          "$APP" discard 5H 5D JH 6C 7C 9S
          "$APP" worksheet --output build/sheet.pdf

      - uses: actions/upload-artifact@v4
        with:
          name: cribtutor-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
