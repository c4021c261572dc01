# Sourced by the check scripts. It moves to the project's root, and makes a folder `$scratch` outside
# it that goes when the script ends.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
target=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

need() {
    for tool; do command -v "$tool" >/dev/null || fail "needs $tool, which is not on the PATH"; done
}

# `cargo run` for a program that is over sooner than the optimiser would be.
run_briefly() {
    CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo run --quiet --locked "$@"
}

step() {
    echo "[${SECONDS} s] $*"
}

# Puts conda-forge's build of the oldest supported Rust first on the PATH. It has the library for
# WebAssembly, and the source from which to build that of any other target.
use_cross_rust() {
    local version folder
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    folder=$target/tools/rust-$version
    if [[ ! -x $folder/bin/rustc ]]; then
        need micromamba
        micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "rust=$version" \
            rust-src rust-std-wasm32-unknown-unknown
    fi
    PATH=$folder/bin:$PATH
}

# The last release, whose manual's programs must keep working.
release=a933d4a

# unpack_release PATH… puts those files of the last release in "$scratch/release". In a clone without
# the history, it says so and returns 1.
unpack_release() {
    if ! git -C "$root" cat-file -e "$release^{commit}" 2>/dev/null; then
        step "skipping the last release's programs: this clone lacks the commit $release"
        return 1
    fi
    mkdir -p "$scratch/release"
    git -C "$root" archive "$release" "$@" | tar -x -m -C "$scratch/release" || fail "$release lacks $*"
}

# Builds the C library as a user does, and installs it in "$scratch/prefix". Arguments go to CMake.
install_library() {
    cmake -S "$root" -B "$scratch/library" -DGOLFPHYS_CARGO_TARGET_DIR="$target/packaging" \
        -DCMAKE_INSTALL_LIBDIR=lib "$@" >/dev/null
    cmake --build "$scratch/library" --config Release >/dev/null
    cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null
}
