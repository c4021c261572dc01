cmake_minimum_required(VERSION 3.21)
project(beside_jolt CXX)

find_package(golfphys REQUIRED)
# The package sets the definitions that Jolt was built with, and they depend on the build type.
# The package of conda-forge links only with -DCMAKE_BUILD_TYPE=Distribution.
find_package(Jolt REQUIRED)

add_executable(beside_jolt beside_jolt.cpp)
target_compile_features(beside_jolt PRIVATE cxx_std_17)
target_link_libraries(beside_jolt PRIVATE golfphys::golfphys Jolt::Jolt)
