name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
      # Qt's licences must go with the app, and Windows and macOS have no copy of them.
      - uses: actions/upload-artifact@v6
        with:
          name: licences
          path: /usr/share/common-licenses/*GPL-3

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python packaging/run.py test

  app:
    needs: checks
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on systems at least as new as the one that made it.
        os: [ubuntu-24.04, windows-2022, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v7
        with:
          name: licences
          path: build/licences
      - run: python packaging/freeze.py --licences build/licences
      - name: Make the installer
        if: runner.os == 'Windows'
        run: |
          $version = (dist\elo-desk\elo-desk.exe --version).Split()[-1]
          iscc "/DVersion=$version" packaging\app\windows-setup.iss
      - uses: actions/upload-artifact@v6
        with:
          name: elo-desk-${{ runner.os }}
          path: dist/elo-desk-*
          if-no-files-found: error
