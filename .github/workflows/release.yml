name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, name: linux-x86_64 }
          - { system: macos-latest, name: macos-aarch64 }
          - { system: windows-latest, name: windows-x86_64, suffix: .exe }
    env:
      # The oldest glibc that the Linux builds run on. docs/installing.md must state the same.
      GLIBC: "2.17"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: pip install maturin==1.17.3
      - name: Build for macOS or Windows
        if: runner.os != 'Linux'
        run: |
          cargo build --locked --release --package garns-cli
          cp target/release/garns${{ matrix.suffix }} .
          maturin build --release --out dist
      # Zig links against any version of glibc. Maturin refuses a wheel that needs a newer one.
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
          cargo zigbuild --locked --release --package garns-cli --target "x86_64-unknown-linux-gnu.$GLIBC"
          cp target/x86_64-unknown-linux-gnu/release/garns .
          maturin build --release --out dist --zig --compatibility "manylinux_${GLIBC/./_}"
      - name: Check that the program needs no newer glibc than the manual states
        if: runner.os == 'Linux'
        run: |
          grep -F "glibc $GLIBC or later" docs/installing.md
          needed=$(readelf --version-info garns | grep -oP 'Name: GLIBC_\K\S+' | sort -V | tail -n 1)
          echo "The program needs glibc $needed."
          printf '%s\n' "$needed" "$GLIBC" | sort -V --check
      - name: Check that the program runs, and pack it with its licences
        run: |
          ./garns check examples/valid.txt
          tar -czf "dist/garns-$GITHUB_REF_NAME-${{ matrix.name }}.tar.gz" garns${{ matrix.suffix }} LICENSE-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
