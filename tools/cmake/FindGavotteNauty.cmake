# Defines gavotte::nauty.

# Debian keeps nauty.h apart from the headers that suit every processor.
find_path(GAVOTTE_NAUTY_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty)
find_path(GAVOTTE_NAUTY_CONFIG_DIR nauty.h PATH_SUFFIXES nauty)
find_library(GAVOTTE_NAUTY_LIBRARY nauty)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(GavotteNauty
  REQUIRED_VARS GAVOTTE_NAUTY_LIBRARY GAVOTTE_NAUTY_INCLUDE_DIR GAVOTTE_NAUTY_CONFIG_DIR)

if(GavotteNauty_FOUND AND NOT TARGET gavotte::nauty)
  add_library(gavotte::nauty UNKNOWN IMPORTED)
  set_target_properties(gavotte::nauty PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${GAVOTTE_NAUTY_INCLUDE_DIR};${GAVOTTE_NAUTY_CONFIG_DIR}"
    IMPORTED_LOCATION "${GAVOTTE_NAUTY_LIBRARY}")
endif()
