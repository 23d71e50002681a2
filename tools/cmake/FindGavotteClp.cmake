# Defines gavotte::clp.

find_path(GAVOTTE_CLP_INCLUDE_DIR ClpSimplex.hpp PATH_SUFFIXES coin coin-or clp/coin)
find_path(GAVOTTE_COINUTILS_INCLUDE_DIR CoinPragma.hpp PATH_SUFFIXES coin coin-or coinutils/coin)
find_library(GAVOTTE_CLP_LIBRARY Clp)
find_library(GAVOTTE_COINUTILS_LIBRARY CoinUtils)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(GavotteClp
  REQUIRED_VARS GAVOTTE_CLP_LIBRARY GAVOTTE_COINUTILS_LIBRARY
                GAVOTTE_CLP_INCLUDE_DIR GAVOTTE_COINUTILS_INCLUDE_DIR)

if(GavotteClp_FOUND AND NOT TARGET gavotte::clp)
  add_library(gavotte::clp UNKNOWN IMPORTED)
  set_target_properties(gavotte::clp PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${GAVOTTE_CLP_INCLUDE_DIR};${GAVOTTE_COINUTILS_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "${GAVOTTE_COINUTILS_LIBRARY}"
    IMPORTED_LOCATION "${GAVOTTE_CLP_LIBRARY}")
endif()
