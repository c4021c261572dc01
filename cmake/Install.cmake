# The headers, both libraries, the CMake package and golfphys.pc. The prefix can be moved afterwards.

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/golfphys")

install(TARGETS golfphys golfphys_static EXPORT golfphys)
install(FILES "${archive}" TYPE LIB)
install(FILES include/golfphys.h include/golfphys.hpp TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/golfphys")
install(EXPORT golfphys NAMESPACE golfphys:: FILE golfphysConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(golfphysConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/golfphysConfigVersion.cmake" DESTINATION "${package_dir}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}"
           OUTPUT_VARIABLE headers_from_libraries)
list(JOIN system_libraries " -l" private_libraries)
configure_file(cmake/golfphys.pc.in golfphys.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/golfphys.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
