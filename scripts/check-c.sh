#!/usr/bin/env bash
# Checks the installed C library and its headers: with gcc and clang, the sanitizers and Valgrind,
# its exports, the SDL2 example without a display, and the example beside Jolt.
source "$(dirname "$0")/common.sh"
need cargo cmake make gcc g++ clang clang++ valgrind nm readelf sdl2-config micromamba

step "building and installing the library"
# shellcheck disable=SC2119 # it needs no arguments for CMake
install_library
prefix=$scratch/prefix
strict=(-Wall -Wextra -pedantic -Werror -I "$prefix/include")
link=(-L "$prefix/lib" "-Wl,-rpath,$prefix/lib" -lgolfphys -lm -pthread -o "$scratch/program")
sanitize=(-g "-fsanitize=address,undefined" -fno-sanitize-recover=all)
cd golfphys-ffi

step "the headers compile cleanly, and no struct has padding on any platform"
echo '#include <golfphys.h>' >"$scratch/only.c"
echo '#include <golfphys.hpp>' >"$scratch/only.cpp"
for compiler in gcc clang; do
    $compiler -std=c99 "${strict[@]}" -Wpadded -Wstrict-prototypes -fsyntax-only "$scratch/only.c"
    $compiler -std=c++17 "${strict[@]}" -Wconversion -Wshadow -fsyntax-only "$scratch/only.cpp"
done
{
    echo '#include <golfphys.h>'
    sed -n 's/^} \(gp_.*\);/\1 one_\1;/p' "$prefix/include/golfphys.h"
} >"$scratch/structs.c"
for triple in {x86_64,i686}-pc-windows-msvc arm64-apple-{macos,ios} wasm32 \
    {aarch64,armv7a,i686,x86_64}-linux-android; do
    clang --target="$triple" -ffreestanding -std=c99 "${strict[@]}" -Wpadded -c "$scratch/structs.c" \
        -o "$scratch/structs.o"
done

step "each library exports the header's functions and nothing else"
grep -o '^[a-z].*\bgp_[a-z0-9_]*(' "$prefix/include/golfphys.h" | grep -o 'gp_[a-z0-9_]*($' |
    tr -d '(' | sort >"$scratch/declared"
nm -D --defined-only -j "$prefix/lib/libgolfphys.so" | sort | diff "$scratch/declared" -
nm -g --defined-only -j "$prefix/lib/libgolfphys.a" | sort | diff "$scratch/declared" -
soname=libgolfphys.so.$(cargo pkgid --package golfphys | sed 's/.*[#@]//')
[[ $(readelf -d "$prefix/lib/libgolfphys.so") == *"soname: [$soname]"* ]] || fail "the SONAME is not $soname"

programs=(../examples/c/putt.c tests/c/{misuse,frames,read_back,studies,gadgets,props,colliders}.c)
for compiler in gcc clang; do
    step "$compiler, with the address and undefined-behaviour sanitizers"
    for source in "${programs[@]}"; do
        $compiler -std=c99 "${strict[@]}" "${sanitize[@]}" "$source" "${link[@]}"
        "$scratch/program" >/dev/null
    done
done
for build in "g++ -fexceptions" "g++ -fno-exceptions -fno-rtti" "clang++ -fexceptions" "clang++ -fno-exceptions"; do
    step "golfphys.hpp with $build"
    $build -std=c++17 "${strict[@]}" "${sanitize[@]}" tests/c/wrapper.cpp "${link[@]}"
    "$scratch/program"
done

step "the recipes in C++, and each generated method"
../scripts/generate-bindings --every-call "$scratch"
for source in ../examples/cpp/recipes.cpp "$scratch/every_call.cpp"; do
    g++ -std=c++17 "${strict[@]}" "${sanitize[@]}" "$source" "${link[@]}"
    "$scratch/program"
done

# The sanitizers do not see inside the library; Valgrind does.
step "Valgrind"
for source in "${programs[@]}"; do
    gcc -g -std=c99 "${strict[@]}" "$source" "${link[@]}"
    valgrind --quiet --error-exitcode=1 --leak-check=full --show-leak-kinds=all \
        --errors-for-leak-kinds=all --suppressions=tests/c/valgrind.supp "$scratch/program" >/dev/null
done

step "the SDL2 example"
cmake -S ../examples/cpp -B "$scratch/game" -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -pedantic -Werror" >/dev/null
cmake --build "$scratch/game" >/dev/null
SDL_VIDEODRIVER=dummy "$scratch/game/putting" --demo
step "the example beside Jolt"
jolt=$target/tools/jolt
[[ -d $jolt/include/Jolt ]] ||
    micromamba create --yes --quiet --prefix "$jolt" --channel conda-forge jolt-physics=5.5
cmake -S ../examples/jolt -B "$scratch/jolt" -DCMAKE_BUILD_TYPE=Distribution \
    -DCMAKE_PREFIX_PATH="$prefix;$jolt" -DCMAKE_CXX_FLAGS="-Wall -Wextra -pedantic -Werror" >/dev/null
cmake --build "$scratch/jolt" >/dev/null
"$scratch/jolt/beside_jolt"
step "all passed"
