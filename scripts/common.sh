# Sourced by the check scripts. It moves to the project's root, and makes a folder `$scratch` outside
# it that goes when the script ends.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

need() {
    for tool; do command -v "$tool" >/dev/null || fail "needs $tool, which is not on the PATH"; done
}

step() {
    echo "[${SECONDS} s] $*"
}

# Builds the C library as a user does, and installs it in "$scratch/prefix".
install_library() {
    cmake -S "$root" -B "$scratch/library" -DGOLFPHYS_CARGO_TARGET_DIR="$target/packaging" \
        -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
    cmake --build "$scratch/library" >/dev/null
    cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null
}
