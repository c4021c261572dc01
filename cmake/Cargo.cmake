# Builds `rust_archives`, one for each processor, through the target `golfphys_cargo`, and names the
# `system_libraries` that they need.

find_program(GOLFPHYS_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
             "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT GOLFPHYS_CARGO)
  message(FATAL_ERROR "golfphys is built by cargo, which was not found. "
                      "Install Rust 1.94 or later from https://rustup.rs")
endif()
set(GOLFPHYS_RUST_TARGET "" CACHE STRING "Rust's name for the target, where it is not worked out")
set(GOLFPHYS_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

include("${CMAKE_CURRENT_LIST_DIR}/Triple.cmake")
set(triple "${GOLFPHYS_RUST_TARGET}")
if(NOT triple)
  golfphys_guess_triple()
  if(triple STREQUAL "unknown")
    message(FATAL_ERROR "Set GOLFPHYS_RUST_TARGET to one of `rustc --print target-list`")
  endif()
endif()

# Always optimised: the bits are the same, and a debug build of a game stays playable.
set(cargo "${GOLFPHYS_CARGO}" rustc --locked --release --package golfphys-ffi --lib
          --crate-type staticlib --target-dir "${GOLFPHYS_CARGO_TARGET_DIR}")
if(triple MATCHES "-emscripten$")
  # .cargo/config.toml says why.
  set(cargo "${CMAKE_COMMAND}" -E env RUSTC_BOOTSTRAP=1 ${cargo} -Zbuild-std=std,panic_abort)
endif()
set(rust_archive_name libgolfphys_ffi.a)
if(triple MATCHES "-msvc$")
  set(rust_archive_name golfphys_ffi.lib)
endif()

set(rust_archives "")
set(commands "")
if(NOT triple)
  set(rust_archives "${GOLFPHYS_CARGO_TARGET_DIR}/release/${rust_archive_name}")
  set(commands COMMAND ${cargo})
endif()
string(REPLACE universal-apple-darwin "x86_64-apple-darwin;aarch64-apple-darwin" slices "${triple}")
foreach(slice ${slices})
  list(APPEND rust_archives "${GOLFPHYS_CARGO_TARGET_DIR}/${slice}/release/${rust_archive_name}")
  list(APPEND commands COMMAND ${cargo} --target=${slice})
endforeach()
add_custom_target(golfphys_cargo ${commands} BYPRODUCTS ${rust_archives}
                  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

# What Rust's standard library needs, less what the compiler adds: libc and an unwinder.
if(WIN32)
  set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp advapi32 bcrypt)
elseif(APPLE OR EMSCRIPTEN)
  set(system_libraries m)
elseif(ANDROID)
  set(system_libraries dl log m)
else()
  set(system_libraries util rt pthread m dl)
endif()
