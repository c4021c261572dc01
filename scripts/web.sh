# shellcheck shell=bash disable=SC2034
# Sourced by the scripts that build and check the npm package and the playground.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
need cargo rustc node npm
wasm=wasm32-unknown-unknown
in_wasm=(--locked --manifest-path "$root/bindings/js/wasm/Cargo.toml" --target-dir "$target/wasm")

# Where this Rust has no library for WebAssembly, conda-forge's Rust stands in for it.
use_wasm_rust() {
    [[ ! -d $(rustc --print target-libdir --target $wasm) ]] || return 0
    command -v micromamba >/dev/null || fail "first run: rustup target add $wasm"
    use_cross_rust
}
