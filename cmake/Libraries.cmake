# golfphys::static, and golfphys::golfphys, which is shared wherever games may ship such a library.

set(header "${PROJECT_SOURCE_DIR}/include/golfphys.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" functions REGEX "^[a-z].*gp_[a-z0-9_]+\\(")
string(REGEX MATCHALL "gp_[a-z0-9_]+\\(" functions "${functions}")
string(REPLACE "(" "" functions "${functions}")
list(TRANSFORM functions PREPEND "--undefined=" OUTPUT_VARIABLE keep_functions)
set(headers "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
            "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

if(triple MATCHES "-msvc$")
  set(archive_name golfphys_static.lib) # golfphys.lib belongs to the DLL
else()
  set(archive_name libgolfphys.a)
endif()
set(archive "${PROJECT_BINARY_DIR}/${archive_name}")

# Where the tools allow it, the archive becomes one object in which only gp_ symbols are global, so
# that a game can link other Rust libraries too.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  execute_process(COMMAND "${CMAKE_LINKER}" --help OUTPUT_VARIABLE linker_help ERROR_QUIET)
endif()
if(linker_help MATCHES "--force-group-allocation")
  add_custom_command(OUTPUT "${archive}" DEPENDS ${rust_archives} VERBATIM
    COMMAND "${CMAKE_LINKER}" -r --gc-sections --force-group-allocation ${keep_functions}
            ${rust_archives} -o golfphys.o
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=gp_* --strip-debug
            --remove-section=.llvmbc --remove-section=.llvmcmd golfphys.o
    COMMAND "${CMAKE_AR}" rcs "${archive}" golfphys.o)
elseif(triple STREQUAL "universal-apple-darwin")
  find_program(GOLFPHYS_LIPO lipo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_custom_command(OUTPUT "${archive}" DEPENDS ${rust_archives} VERBATIM
    COMMAND "${GOLFPHYS_LIPO}" -create ${rust_archives} -output "${archive}")
else()
  add_custom_command(OUTPUT "${archive}" DEPENDS ${rust_archives} VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy ${rust_archives} "${archive}")
endif()
add_custom_target(golfphys_archive ALL DEPENDS "${archive}")
add_dependencies(golfphys_archive golfphys_cargo)

set(installed_archive "${CMAKE_INSTALL_LIBDIR}/${archive_name}")
if(NOT IS_ABSOLUTE "${installed_archive}")
  string(PREPEND installed_archive "$<INSTALL_PREFIX>/")
endif()
add_library(golfphys_static INTERFACE)
add_library(golfphys::static ALIAS golfphys_static)
add_dependencies(golfphys_static golfphys_archive)
set_target_properties(golfphys_static PROPERTIES EXPORT_NAME static)
target_include_directories(golfphys_static INTERFACE ${headers})
target_link_libraries(golfphys_static INTERFACE
  "$<BUILD_INTERFACE:${archive}>" "$<INSTALL_INTERFACE:${installed_archive}>" ${system_libraries})

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(IOS OR EMSCRIPTEN OR NOT has_shared_libraries)
  add_library(golfphys INTERFACE)
  target_link_libraries(golfphys INTERFACE golfphys_static)
else()
  file(CONFIGURE OUTPUT empty.c CONTENT "typedef int golfphys_is_written_in_rust;\n")
  add_library(golfphys SHARED "${PROJECT_BINARY_DIR}/empty.c")
  target_include_directories(golfphys INTERFACE ${headers})
  target_link_libraries(golfphys PRIVATE golfphys_static)
  # Any release may change the ABI, so a program loads only the version that it was linked to.
  set_target_properties(golfphys PROPERTIES SOVERSION ${PROJECT_VERSION} VERSION ${PROJECT_VERSION})

  if(WIN32)
    list(JOIN functions "\n" exports)
    file(CONFIGURE OUTPUT golfphys.def CONTENT "EXPORTS\n${exports}\n")
    target_sources(golfphys PRIVATE "${PROJECT_BINARY_DIR}/golfphys.def")
    # So that MinGW's DLL has the name of MSVC's, and needs no DLL of its compiler.
    set_target_properties(golfphys PROPERTIES PREFIX "")
    target_link_options(golfphys PRIVATE "$<$<BOOL:${MINGW}>:-static-libgcc;LINKER:--gc-sections>")
  elseif(APPLE)
    list(JOIN functions "\n_" exports)
    file(CONFIGURE OUTPUT exports.txt CONTENT "_${exports}\n")
    target_link_options(golfphys PRIVATE LINKER:-dead_strip
                        "LINKER:-exported_symbols_list,${PROJECT_BINARY_DIR}/exports.txt")
  else()
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: gp_*; local: *; };\n")
    list(JOIN keep_functions "," keep)
    target_link_options(golfphys PRIVATE "LINKER:--gc-sections,${keep}"
                        "LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map")
  endif()
  if(ANDROID)
    # Google Play takes only libraries that load on devices with pages of 16 kB.
    target_link_options(golfphys PRIVATE LINKER:-z,max-page-size=16384)
  endif()
endif()
add_library(golfphys::golfphys ALIAS golfphys)
