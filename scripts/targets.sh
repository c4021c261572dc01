# shellcheck shell=bash disable=SC2034,SC2154
# Sourced by bindings.sh: the targets that the pack scripts take, and how each is built.
# It keeps to bash 3.2, which is what macOS has.

# describe_target TARGET sets $triple, and $system and $processor to Godot's words for it.
# TARGET is Rust's name, universal-apple-darwin, or a folder that build-library has named so.
describe_target() {
    triple=$(basename "$1")
    processor=${triple%%-*}
    [[ $processor != aarch64 ]] || processor=arm64
    case $processor-${triple#*-} in
    x86_64-unknown-linux-gnu | arm64-unknown-linux-gnu) system=linux ;;
    x86_64-pc-windows-* | arm64-pc-windows-*) system=windows ;;
    x86_64-apple-darwin | arm64-apple-darwin | universal-apple-darwin) system=macos ;;
    arm64-linux-android) system=android ;;
    arm64-apple-ios) system=ios ;;
    wasm32-unknown-emscripten) system=webgl ;;
    *) fail "$triple is not one of the targets in docs/platforms.md" ;;
    esac
}

need_android_ndk() {
    [[ -d ${ANDROID_NDK_HOME:-}/toolchains ]] || fail "set ANDROID_NDK_HOME to the folder of Android's NDK"
}

# build_library NAME TARGET builds golfphys_ffi or golfphys_godot, unless TARGET is a folder that
# holds it. It sets $library to its path, and describes the target.
build_library() {
    local name=$1 file slices
    describe_target "$2"
    case $name-$system in
    golfphys_godot-webgl) fail "the Godot addon has no library for the web" ;;
    # Unity links these into the player.
    golfphys_ffi-ios | golfphys_ffi-webgl) file=lib$name.a ;;
    *-macos | *-ios) file=lib$name.dylib ;;
    *-windows) file=$name.dll ;;
    *) file=lib$name.so ;;
    esac

    if [[ $2 == */* ]]; then
        library=$(cd "$started_in" && cd "$2" && pwd)/$file
        [[ -f $library ]] || fail "there is no $file in $2"
    elif [[ $processor == universal ]]; then
        need lipo
        compile_library "$name" x86_64-apple-darwin "$file"
        slices=("$library")
        compile_library "$name" aarch64-apple-darwin "$file"
        lipo -create "${slices[@]}" "$library" -output "$scratch/$file"
        library=$scratch/$file
    else
        compile_library "$name" "$triple" "$file"
    fi
}

# compile_library NAME RUST_TARGET FILE runs cargo, and sets $library to the path of the file.
compile_library() {
    local rust_target=$2 folder=$target manifest=$root/Cargo.toml kind=cdylib linker
    [[ $1 == golfphys_ffi ]] || folder=$target/bindings manifest=$root/bindings/Cargo.toml
    [[ $3 != *.a ]] || kind=staticlib
    local command=(cargo rustc --quiet --locked --manifest-path "$manifest" --target-dir "$folder"
        --profile "$profile" --package "${1/_/-}" --lib --crate-type "$kind")
    if [[ $rust_target != "$(rustc --print host-tuple)" ]]; then
        command+=(--target "$rust_target")
        folder+=/$rust_target
    fi

    case $rust_target in
    *-android)
        need_android_ndk
        # Level 21 is the oldest that Rust and the NDK support.
        linker=$(echo "$ANDROID_NDK_HOME"/toolchains/llvm/prebuilt/*/bin/"$rust_target"21-clang)
        [[ ! -e $linker.cmd ]] || linker+=.cmd
        command=(env "CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$linker" "${command[@]}")
        ;;
    # .cargo/config.toml says why.
    *-emscripten) command=(env RUSTC_BOOTSTRAP=1 "${command[@]}" "-Zbuild-std=std,panic_abort") ;;
    # Players may lack Visual C++'s runtime DLL.
    *-msvc) command+=(-- -Ctarget-feature=+crt-static) ;;
    esac
    "${command[@]}"
    library=$folder/${profile/#dev/debug}/$3
}
