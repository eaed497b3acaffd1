#!/usr/bin/env bash
# Builds the page as one static HTML file, with the library inside as WebAssembly.
#
#     src/web/build.sh site/index.html [--rules FILE] [--set KEY=VALUE]
#
# Its tools are installed once, under ~/.cache/kta.
set -euo pipefail

page=${1:?usage: build.sh PAGE.html [--rules FILE] [--set KEY=VALUE]}
shift
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${CARGO_TARGET_DIR:-$root/target}
tools=${XDG_CACHE_HOME:-$HOME/.cache}/kta
target=wasm32-unknown-unknown

# The generator must be of the same version as the crate.
version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' "$root/Cargo.toml")
bindgen=$tools/wasm-bindgen-$version
[ -x "$bindgen/bin/wasm-bindgen" ] ||
  cargo install --locked --debug --root "$bindgen" --version "$version" --bin wasm-bindgen wasm-bindgen-cli

# Where rustup cannot add the target, conda-forge has a toolchain with it.
toolchain=$PATH
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  rust=$tools/rust-1.96.0
  if [ -x "$rust/bin/cargo" ] || ! rustup target add $target; then
    [ -x "$rust/bin/cargo" ] ||
      micromamba create --yes --quiet --prefix "$rust" --channel conda-forge rust=1.96.0 rust-std-$target=1.96.0
    toolchain=$rust/bin:$PATH
  fi
fi

# Paths in panic messages would otherwise tell every visitor the builder's user name.
PATH=$toolchain RUSTFLAGS="--remap-path-prefix=$HOME=~" cargo rustc --manifest-path "$root/Cargo.toml" --locked --lib \
  --crate-type cdylib --no-default-features --profile wasm --target $target --target-dir "$build/page"
"$bindgen/bin/wasm-bindgen" --target no-modules --no-typescript --remove-name-section --out-dir "$build/page/module" \
  "$build/page/$target/wasm/kta.wasm"
gzip --best --no-name --force "$build/page/module/kta_bg.wasm"

# Any build of the program can wrap the module: the one in $KTA, or else the quickest to make.
kta=(cargo run --manifest-path "$root/Cargo.toml" --locked --quiet --)
[ -z "${KTA:-}" ] || kta=("$KTA")
"${kta[@]}" page "$build/page/module" "$@" >"$build/page/index.html"
mkdir -p "$(dirname "$page")"
mv "$build/page/index.html" "$page"
echo "wrote $page ($(wc -c <"$page") bytes)" >&2
