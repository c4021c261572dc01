# Builds `rust_archive` through the target `golfphys_cargo`, and names the `system_libraries` that
# it needs.

find_program(GOLFPHYS_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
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

set(rust_archive "${GOLFPHYS_CARGO_TARGET_DIR}/${triple}/release")
if(triple MATCHES "-msvc$")
  cmake_path(APPEND rust_archive golfphys_ffi.lib)
else()
  cmake_path(APPEND rust_archive libgolfphys_ffi.a)
endif()
cmake_path(NORMAL_PATH rust_archive)

# Always optimised: the bits are the same, and a debug build of a game stays playable.
add_custom_target(golfphys_cargo
  COMMAND "${GOLFPHYS_CARGO}" rustc --locked --release --package golfphys-ffi --lib
          --crate-type staticlib --target-dir "${GOLFPHYS_CARGO_TARGET_DIR}"
          "$<$<BOOL:${triple}>:--target=${triple}>"
  BYPRODUCTS "${rust_archive}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMAND_EXPAND_LISTS USES_TERMINAL VERBATIM)

# What Rust's standard library needs, less what the compiler adds: libc and an unwinder.
if(WIN32)
  set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp advapi32 bcrypt)
elseif(APPLE)
  set(system_libraries m)
elseif(ANDROID)
  set(system_libraries dl log m)
else()
  set(system_libraries util rt pthread m dl)
endif()
