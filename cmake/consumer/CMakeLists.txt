# Builds the C test programs on an installed or unpacked library, as a user's project would.
cmake_minimum_required(VERSION 3.21)
project(consumer C)
find_package(golfphys REQUIRED)
set(root "${PROJECT_SOURCE_DIR}/../..")

add_executable(scenes "${root}/golfphys-ffi/tests/pinned/scenes.c")
target_link_libraries(scenes golfphys::golfphys)
add_executable(misuse "${root}/golfphys-ffi/tests/c/misuse.c")
target_link_libraries(misuse golfphys::golfphys)
add_executable(putt "${root}/examples/c/putt.c")
target_link_libraries(putt golfphys::static)
