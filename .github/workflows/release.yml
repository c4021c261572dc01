# Builds every package, with each native library on its own platform. docs/platforms.md describes them.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a library needs the glibc that it was linked with, or a later one.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-22.04, desktop: true }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-22.04-arm, desktop: true }
          - { target: x86_64-pc-windows-msvc, runner: windows-2022, desktop: true }
          - { target: universal-apple-darwin, runner: macos-15, desktop: true, rust: x86_64-apple-darwin }
          - { target: aarch64-apple-ios, runner: macos-15, rust: aarch64-apple-ios }
          - { target: aarch64-linux-android, runner: ubuntu-24.04, rust: aarch64-linux-android }
          - { target: wasm32-unknown-emscripten, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src
      - if: matrix.rust
        run: rustup target add ${{ matrix.rust }}
      - if: endsWith(matrix.target, 'emscripten')
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends emscripten

      - run: scripts/pack-c packages "$TARGET"
      - run: scripts/build-library csharp libraries "$TARGET"
      - if: ${{ !endsWith(matrix.target, 'emscripten') }}
        run: scripts/build-library godot libraries "$TARGET"

      - name: Play the pinned scenes from the C archive
        if: matrix.desktop
        run: |
          mkdir prefix
          tar -xf packages/golfphys-*.tar.gz -C prefix --strip-components=1
          cmake -S cmake/consumer -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/prefix/bin" -DCMAKE_BUILD_TYPE=Release
          cmake --build build --config Release
          prefix/bin/scenes | tr -d '\r' | diff -u golfphys-ffi/tests/pinned/hashes.txt -
          prefix/bin/misuse
          prefix/bin/putt | grep holed

      - name: Pack the command
        if: matrix.desktop
        run: |
          cargo install --locked --path golfphys-cli --root command --target-dir target
          if [[ $TARGET == universal-* ]]; then
            cargo install --locked --path golfphys-cli --root intel --target-dir target --target x86_64-apple-darwin
            lipo -create command/bin/golfphys intel/bin/golfphys -output command/bin/golfphys
          fi
          cp LICENSE-* command/bin
          tar -czf "packages/golfphys-command-$TARGET.tar.gz" -C command/bin .

      - if: matrix.desktop
        uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - name: Pack the Python wheels
        if: matrix.desktop
        run: |
          pip install maturin==1.17.3
          if [[ $TARGET == universal-* ]]; then
            scripts/pack-python packages {aarch64,x86_64}-apple-darwin
          else
            scripts/pack-python packages
          fi

      - uses: actions/upload-artifact@v5
        with: { name: "packages-${{ matrix.target }}", path: packages, if-no-files-found: error }
      - uses: actions/upload-artifact@v5
        with: { name: "libraries-${{ matrix.target }}", path: libraries, if-no-files-found: error }

  # The packages that hold every platform's library, and those that need none.
  combined:
    needs: native
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with: { dotnet-version: 8.0.x }
      - uses: actions/setup-node@v6
        with: { node-version: 22 }
      - uses: actions/download-artifact@v6
        with: { pattern: libraries-*, path: libraries, merge-multiple: true }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # The runner has later SDKs too, and those fetch netstandard2.1 from NuGet's servers.
      - run: dotnet new globaljson --sdk-version 8.0.100 --roll-forward latestFeature

      - run: scripts/pack-csharp packages libraries/*
      - run: scripts/pack-godot packages libraries/{*-linux-*,*-windows-*,*-apple-*}
      - run: scripts/pack-bevy packages
      - run: scripts/build-web && npm pack --workspace bindings/js --pack-destination packages
      - uses: actions/upload-artifact@v5
        with: { name: packages-combined, path: packages, if-no-files-found: error }

  draft:
    if: github.ref_type == 'tag'
    needs: combined
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with: { pattern: packages-*, path: packages, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
