cmake_minimum_required(VERSION 3.20)
project(jolt_balls CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The package sets the definitions that Jolt was built with, and they depend on the build type.
find_package(Jolt REQUIRED)
add_library(jolt_balls SHARED balls.cpp)
target_compile_options(jolt_balls PRIVATE -O3 -Wall -Wextra -Werror)
target_link_libraries(jolt_balls PRIVATE Jolt::Jolt)
