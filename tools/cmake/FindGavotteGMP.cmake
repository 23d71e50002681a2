# Defines gavotte::gmp. Of GMP's C++ interface, the library needs only the
# header; gmpxx adds the stream operators, for those who print a count.

find_path(GAVOTTE_GMP_INCLUDE_DIR gmpxx.h)
find_library(GAVOTTE_GMP_LIBRARY gmp)
find_library(GAVOTTE_GMPXX_LIBRARY gmpxx)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(GavotteGMP
  REQUIRED_VARS GAVOTTE_GMP_LIBRARY GAVOTTE_GMPXX_LIBRARY GAVOTTE_GMP_INCLUDE_DIR)

if(GavotteGMP_FOUND AND NOT TARGET gavotte::gmp)
  add_library(gavotte::gmp INTERFACE IMPORTED)
  set_target_properties(gavotte::gmp PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${GAVOTTE_GMP_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "${GAVOTTE_GMPXX_LIBRARY};${GAVOTTE_GMP_LIBRARY}")
endif()
