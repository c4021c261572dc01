# shellcheck shell=bash disable=SC2034
# Sourced by the scripts that pack and check the bindings, in place of common.sh.
started_in=$PWD
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
source "$root/scripts/targets.sh"
need cargo rustc
version=$(cargo pkgid --package golfphys | sed 's/.*[#@]//')
# The checks set this to dev, which is far quicker to build.
profile=${GOLFPHYS_PROFILE:-release}
in_bindings=(--locked --manifest-path "$root/bindings/Cargo.toml" --target-dir "$target/bindings")

# Reads a pack script's arguments, FOLDER [TARGET…], into $out and $triples.
read_pack_arguments() {
    (($# > 0)) || fail "usage: $(basename "$0") FOLDER [TARGET...]"
    # A wrong name is refused before the first long build.
    for each in "${@:2}"; do describe_target "$each"; done
    out=$(cd "$started_in" && mkdir -p "$1" && cd "$1" && pwd)
    triples=("${@:2}")
    (($# > 1)) || triples=("$(rustc --print host-tuple)")
}

# Prints the hashes that the C library gives for the reference hole, in the frame "unity" or "godot".
native_hashes() {
    build_library golfphys_ffi "$(rustc --print host-tuple)"
    cc -std=c99 -Wall -Wextra -pedantic -Werror -I include bindings/reference/hole.c "$library" \
        -o "$scratch/hole"
    "$scratch/hole" "$1"
}

# Puts Python's tools on the PATH, from an environment of their own.
use_python_tools() {
    need python3
    [[ -d $target/tools/python ]] || python3 -m venv "$target/tools/python"
    PATH=$target/tools/python/bin:$PATH
    pip install --quiet --disable-pip-version-check "$@"
}

# Keeps dotnet from the network, from the user's packages, and from leaving servers running.
isolate_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
    export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false NUGET_PACKAGES=$scratch/packages
}
