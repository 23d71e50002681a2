# What `cmake --install` puts in place.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gavotte)
# A folder of their own, since "dlx" and "sudoku" are common names.
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/gavotte)

foreach(library dlx sudoku)
  set_target_properties(gavotte_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS gavotte_${library} EXPORT gavotte-${library} INCLUDES DESTINATION ${include_dir})
  install(EXPORT gavotte-${library} NAMESPACE gavotte:: DESTINATION ${package_dir})
  # The public headers are those outside the subfolders.
  file(GLOB headers CONFIGURE_DEPENDS ${library}/*.h)
  install(FILES ${headers} DESTINATION ${include_dir}/${library})
endforeach()

if(GAVOTTE_BUILD_C)
  set_target_properties(gavotte_c PROPERTIES EXPORT_NAME c)
  install(TARGETS gavotte_c EXPORT gavotte-c INCLUDES DESTINATION ${include_dir})
  install(EXPORT gavotte-c NAMESPACE gavotte:: DESTINATION ${package_dir})
  install(FILES tools/c/gavotte.h DESTINATION ${include_dir})
endif()

configure_file(tools/cmake/gavotte-config.cmake.in package/gavotte-config.cmake @ONLY)
# Programs keep working, so any later version will do.
write_basic_package_version_file(package/gavotte-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/gavotte-config.cmake
              ${PROJECT_BINARY_DIR}/package/gavotte-config-version.cmake
              tools/cmake/FindGavotteCaDiCaL.cmake tools/cmake/FindGavotteClp.cmake
              tools/cmake/FindGavotteGMP.cmake tools/cmake/FindGavotteNauty.cmake tools/cmake/FindGavotteYaml.cmake
        DESTINATION ${package_dir})

install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY data docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(GAVOTTE_BUILD_COMMAND)
  install(TARGETS gavotte)
  # A cross build cannot run the program that writes the man page.
  if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_subdirectory(tools/manual)
  endif()
endif()
