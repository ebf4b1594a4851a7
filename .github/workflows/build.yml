name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p opencv:p eigen3:p ffmpeg:p libheif:p libjpeg-turbo:p gtest:p
            qt6-base:p qt6-imageformats:p qt6-multimedia:p qt6-tools:p qt6-translations:p
      - run: cmake --preset test -G Ninja
      - run: cmake --build --preset test
      - run: ctest --preset test --parallel 4
        env:
          QT_QPA_FONTDIR: C:/Windows/Fonts
