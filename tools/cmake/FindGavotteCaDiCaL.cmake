# Defines gavotte::cadical.

find_path(GAVOTTE_CADICAL_INCLUDE_DIR cadical.hpp)
find_library(GAVOTTE_CADICAL_LIBRARY cadical)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(GavotteCaDiCaL
  REQUIRED_VARS GAVOTTE_CADICAL_LIBRARY GAVOTTE_CADICAL_INCLUDE_DIR)

if(GavotteCaDiCaL_FOUND AND NOT TARGET gavotte::cadical)
  add_library(gavotte::cadical UNKNOWN IMPORTED)
  set_target_properties(gavotte::cadical PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${GAVOTTE_CADICAL_INCLUDE_DIR}"
    IMPORTED_LOCATION "${GAVOTTE_CADICAL_LIBRARY}")
endif()
