cmake_minimum_required(VERSION 3.21)
project(putting CXX)

find_package(golfphys REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)

add_executable(putting putting.cpp)
target_compile_features(putting PRIVATE cxx_std_17)
target_link_libraries(putting PRIVATE golfphys::golfphys SDL2::SDL2)
