name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on systems no older than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build and check on Linux
        if: runner.os == 'Linux'
        # As root, the scripts install the system packages they need.
        run: |
          sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" packaging/bundle
          sudo packaging/check-bundle --install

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
