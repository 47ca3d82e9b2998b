name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: deb, check: check-deb-quick }
          - { target: archive, check: check-archive-quick }
          - { target: windows, check: check-windows }
    name: ${{ matrix.target }}
    runs-on: ubuntu-latest
    # The oldest system that the .deb is for, and the one whose Wine the Windows build is known to work with.
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git python3-venv
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import cardsapp; print(cardsapp.__version__)')"
      - if: matrix.target == 'windows'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python3 run.py package ${{ matrix.target }}
      - run: python3 run.py package ${{ matrix.check }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python3 run.py package macos
      - run: build/macos/frozen/Cards.app/Contents/MacOS/cards selftest
        env:
          QT_QPA_PLATFORM: offscreen
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/*
          if-no-files-found: error
