name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The corpus is other people's data, and is not in the repository.
        command:
          - .ci/run --without-corpus
          - cargo xtask installs
          - >-
            sudo apt-get update && sudo apt-get install -y qemu-user gcc-aarch64-linux-gnu &&
            rustup target add aarch64-unknown-linux-gnu x86_64-pc-windows-msvc && cargo xtask cross
          - rustup toolchain install 1.89 && cargo +1.89 check --locked --package garns
          - rustup toolchain install 1.92 && cargo +1.92 check --locked
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: rustup toolchain install 1.95 --component clippy,rustfmt --target wasm32-unknown-unknown
      - run: rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            ~/.npm
            target
          key: job-${{ strategy.job-index }}-rust-1.95-${{ hashFiles('**/Cargo.lock', 'web/package-lock.json') }}
          restore-keys: job-${{ strategy.job-index }}-rust-1.95-
      - run: ${{ matrix.command }}

  other-systems:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    steps:
      # The tests compare bytes, so the files must keep their line endings.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 test --locked
