# The C library. Cargo builds one archive, and the libraries that users link are made from it.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(golfphys VERSION ${version} LANGUAGES C
        DESCRIPTION "Deterministic golf ball physics from tee to cup, on any triangle mesh")

include(GNUInstallDirs)
include(cmake/Cargo.cmake)
include(cmake/Libraries.cmake)

option(GOLFPHYS_INSTALL "Add golfphys to what `cmake --install` installs" ON)
if(GOLFPHYS_INSTALL)
  include(cmake/Install.cmake)
endif()
