name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        # With the C runtime built in, the program needs neither a recent glibc nor a DLL.
        include:
          - os: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            program: kta
            flags: -C target-feature=+crt-static
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            program: kta.exe
            flags: -C target-feature=+crt-static
          - { os: macos-latest, target: aarch64-apple-darwin, program: kta }
          - { os: macos-latest, target: x86_64-apple-darwin, program: kta }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
      RUSTFLAGS: ${{ matrix.flags }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Run the main job, and pack
        run: |
          "target/$TARGET/release/$PROGRAM" simulate scenarios/fortified-city.toml --runs 100M --out out/
          tar -czf "kta-$TARGET.tar.gz" LICENSE README.md docs -C "target/$TARGET/release" "$PROGRAM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: kta-${{ matrix.target }}.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" kta-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
