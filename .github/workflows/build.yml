name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/rigfit-tidy
          key: tidy-${{ github.sha }}
          restore-keys: tidy-
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/release/rigfit_*.deb

  tarball:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: packaging/dev tarball
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/tarball/rigfit-*.tar.gz

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p nsis:p nlohmann-json:p fast_float:p
            qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
      - run: cmake --workflow --preset windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/windows/RigFit-*.exe
            build/windows/RigFit-*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.9.*" # earlier ones link AGL, which macOS 26 has dropped
          modules: qtcharts
      - run: brew install ninja nlohmann-json fast_float
      - run: cmake --workflow --preset macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/RigFit-*.dmg
