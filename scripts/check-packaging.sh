#!/usr/bin/env bash
# Runs a putt from outside the checkout, by each way in which users get golfphys. Those by git and
# by `cargo package` see only what is committed.
source "$(dirname "$0")/common.sh"
need cargo cmake make cc c++ git pkg-config tar readelf

# All builds share one folder, so that the dependencies are compiled once.
export CARGO_TARGET_DIR=$target/packaging
prefix=$scratch/prefix
# Copies of the source are built without optimisation. It is quicker, and cargo then keeps them apart
# from the checkout's own build.
copies=$scratch/.cargo/config.toml
mkdir "$scratch/.cargo"
printf 'profile.release.package.%s.opt-level = 0\n' golfphys golfphys-{ffi,cli} putt >"$copies"

holes() {
    local said
    said=$("$@")
    [[ $said == *holed* ]] || fail "$1 holed no putt: $said"
}

is_static() {
    [[ $(readelf -d "$1") != *libgolfphys* ]] || fail "$1 needs the shared library"
}

# The last snippet of this language in the page on C.
snippet() {
    awk -v fence="\`\`\`$1" '$1 ~ /^```/ { inside = $1 == fence; if (inside) text = ""; next }
        inside { text = text $0 "\n" } END { printf "%s", text }' docs/c.md
}

# A project whose CMakeLists.txt gets golfphys by the lines on standard input.
cmake_project() {
    local project=$scratch/$1
    mkdir "$project"
    cp examples/c/putt.c "$project"
    snippet cpp >"$project/game.cpp"
    cat >"$project/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(game C CXX)
$(cat)
add_executable(game game.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE golfphys::golfphys)
add_executable(putt putt.c)
target_link_libraries(putt PRIVATE golfphys::static)
END
    cmake -S "$project" -B "$project/build" "${@:2}" >/dev/null
    cmake --build "$project/build" >/dev/null
    holes "$project/build/game"
    holes "$project/build/putt"
    is_static "$project/build/putt"
}

cargo_project() {
    local project=$scratch/$1
    mkdir -p "$project/src"
    cp examples/rust/putt.rs "$project/src/main.rs"
    # With the project's own versions of the dependencies, which are built already.
    cp Cargo.lock "$project"
    printf '[package]\nname = "putt"\nedition = "2024"\n[dependencies]\ngolfphys = %s\n' "$2" \
        >"$project/Cargo.toml"
    sed -n '/^\[profile.release\]/,/^$/p' Cargo.toml >>"$project/Cargo.toml"
    holes cargo run --quiet --config "$copies" --release --manifest-path "$project/Cargo.toml"
}

git init --quiet "$scratch/clone"
git -C "$scratch/clone" pull --quiet --update-shallow "$root" HEAD
url=file://$scratch/clone

step "CMake's guesses of the target"
cmake -P cmake/TestTriple.cmake

step "the archive, then find_package with no Rust on the PATH"
CARGO_TARGET_DIR=$target scripts/pack-c "$scratch"
mkdir "$prefix"
tar -xf "$scratch"/golfphys-*.tar.gz -C "$prefix" --strip-components=1
without_rust=$(tr : '\n' <<<"$PATH" | while read -r folder; do
    [[ -e $folder/cargo || -e $folder/rustc ]] || printf '%s:' "$folder"
done)
PATH=${without_rust%:} cmake_project found -DCMAKE_PREFIX_PATH="$prefix" \
    <<<'find_package(golfphys REQUIRED)'

step "the manual's own project and commands"
mkdir "$scratch/manual" "$scratch/home"
ln -s "$prefix" "$scratch/home/.local"
snippet cpp >"$scratch/manual/game.cpp"
snippet cmake >"$scratch/manual/CMakeLists.txt"
commands=$(snippet sh)
(cd "$scratch/manual" && HOME=$scratch/home holes sh -c "$commands")

step "pkg-config, shared and static"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs golfphys)
cc examples/c/putt.c "${flags[@]}" -o "$scratch/shared"
LD_LIBRARY_PATH=$prefix/lib holes "$scratch/shared"
read -ra flags < <(pkg-config --cflags --libs --static golfphys)
cc examples/c/putt.c "${flags[@]/#-lgolfphys/-l:libgolfphys.a}" -o "$scratch/static"
holes "$scratch/static"
is_static "$scratch/static"

step "FetchContent"
cmake_project fetched -DGOLFPHYS_CARGO_TARGET_DIR="$CARGO_TARGET_DIR" <<END
include(FetchContent)
FetchContent_Declare(golfphys GIT_REPOSITORY $url GIT_TAG $(git rev-parse HEAD))
FetchContent_MakeAvailable(golfphys)
END

step "a Cargo project on the git URL"
cargo_project from-git "{ git = \"$url\" }"

step "a Cargo project on the output of cargo package"
cargo package --quiet --no-verify --manifest-path "$scratch/clone/golfphys/Cargo.toml" \
    --target-dir "$scratch/packed"
mkdir "$scratch/crate"
tar -xf "$scratch"/packed/package/golfphys-*.crate -C "$scratch/crate" --strip-components=1 --touch
cargo_project from-crate "{ path = \"$scratch/crate\" }"

step "cargo install"
cargo install --quiet --config "$copies" --locked --git "$url" golfphys-cli \
    --root "$scratch/installed"
cp examples/scenes/putt.* "$scratch/installed"
(cd "$scratch/installed" && holes bin/golfphys run putt.toml)
step "all passed"
