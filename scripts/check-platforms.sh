#!/usr/bin/env bash
# Plays the pinned scenes from Rust and from C, in debug and release, on x86-64, AArch64 and
# WebAssembly, and compares each with golfphys-ffi/tests/pinned/hashes.txt. Then it compiles for the
# platforms that it cannot run. For all but x86-64 it uses the oldest Rust that golfphys supports,
# which it fetches from conda-forge into a cache folder.
source "$(dirname "$0")/common.sh"
need cargo cc clang node qemu-aarch64 qemu-x86_64 aarch64-linux-gnu-gcc
[[ $(uname -sm) == "Linux x86_64" ]] || fail "runs on x86-64 Linux only"

pinned=golfphys-ffi/tests/pinned
wasm=wasm32-unknown-unknown
arm=aarch64-unknown-linux-gnu
compiled_only=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-apple-ios x86_64-linux-android)

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/golfphys/rust-$version
packages=("rust=$version" "rust-std-$wasm" "rust-std-$arm" "${compiled_only[@]/#/rust-std-}")
if [[ $(cat "$toolchain/complete" 2>/dev/null) != "${packages[*]}" ]]; then
    need micromamba
    step "fetching Rust $version into $toolchain"
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge "${packages[@]}"
    echo "${packages[*]}" >"$toolchain/complete"
fi

# Without link-time optimisation, which would double the time.
cross_cargo() {
    RUSTC=$toolchain/bin/rustc CARGO_TARGET_DIR=$target/platforms CARGO_PROFILE_RELEASE_LTO=false \
        CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=0 \
        CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc \
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        "$toolchain/bin/cargo" "$@"
}

differing=0
same_bits() {
    if "${@:2}" | diff -u "$pinned/hashes.txt" -; then
        step "same bits: $1"
    else
        step "DIFFERENT: $1"
        differing=$((differing + 1))
    fi
}

package=(--quiet --locked --package golfphys-ffi)
build=(build "${package[@]}" --lib --example pinned)
c_scenes=(-O2 -I include "$pinned/scenes.c")
from_c=$scratch/from-c

on_x86_64() {
    # The folders that `cargo test` and the other scripts have filled.
    local folder=$target
    [[ $1 == dev ]] || folder+=/packaging
    cargo "${build[@]}" --profile "$1" --target-dir "$folder"
    local built=$folder/${1/dev/debug}
    cc "${c_scenes[@]}" "$built/libgolfphys_ffi.a" -lm -o "$from_c"
    same_bits "x86-64 $1, from Rust" "$built/examples/pinned"
    same_bits "x86-64 $1, from C" "$from_c"
    same_bits "x86-64 $1, from C, without AVX" qemu-x86_64 -cpu Nehalem "$from_c"
}

on_aarch64() {
    cross_cargo "${build[@]}" --profile "$1" --target $arm
    local built=$target/platforms/$arm/${1/dev/debug} qemu=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
    aarch64-linux-gnu-gcc "${c_scenes[@]}" "$built/libgolfphys_ffi.a" -lm -o "$from_c"
    same_bits "AArch64 $1, from Rust" "${qemu[@]}" "$built/examples/pinned"
    same_bits "AArch64 $1, from C" "${qemu[@]}" "$from_c"
}

on_webassembly() {
    cross_cargo "${build[@]}" --profile "$1" --target $wasm
    local built=$target/platforms/$wasm/${1/dev/debug}
    clang --target=wasm32 -ffreestanding -c "${c_scenes[@]}" -o "$scratch/scenes.o"
    "$toolchain/lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld" -flavor wasm --no-entry \
        --export=pinned_report -z stack-size=1048576 "$scratch/scenes.o" "$built/libgolfphys_ffi.a" \
        -o "$from_c"
    same_bits "WebAssembly $1, from Rust" node "$pinned/print.mjs" "$built/examples/pinned.wasm"
    same_bits "WebAssembly $1, from C" node "$pinned/print.mjs" "$from_c"
}

for profile in dev release; do
    on_webassembly $profile
    on_aarch64 $profile
    on_x86_64 $profile
done

for triple in "${compiled_only[@]}"; do
    cross_cargo check "${package[@]}" --target "$triple"
    step "compiles: $triple"
done
((differing == 0)) || fail "$differing runs differ from $pinned/hashes.txt"
step "all passed"
