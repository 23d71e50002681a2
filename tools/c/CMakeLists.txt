# All but this one file comes from the static libraries, which are position independent.
add_library(gavotte_c SHARED gavotte.cc)
add_library(gavotte::c ALIAS gavotte_c)
gavotte_configure(gavotte_c)
target_compile_definitions(gavotte_c PRIVATE GAVOTTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gavotte_c PRIVATE gavotte_service)
# Its users see one C header, and need no C++ compiler.
set_target_properties(gavotte_c PROPERTIES OUTPUT_NAME gavotte VERSION ${PROJECT_VERSION} SOVERSION 0
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON
                      INTERFACE_COMPILE_FEATURES ""
                      INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

# Only the C functions are exported, since the program may have its own Abseil or CaDiCaL.
if(APPLE)
  target_link_options(gavotte_c PRIVATE LINKER:-exported_symbol,_gavotte_*)
else()
  target_link_options(gavotte_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
