# Defines gavotte::gmp. Of GMP's C++ interface, the library needs only the
# header; gmpxx adds the stream operators, for those who print a count.

if(NOT TARGET gavotte::gmp)
  find_path(GAVOTTE_GMP_INCLUDE_DIR gmpxx.h REQUIRED)
  find_library(GAVOTTE_GMP_LIBRARY gmp REQUIRED)
  find_library(GAVOTTE_GMPXX_LIBRARY gmpxx REQUIRED)
  add_library(gavotte::gmp INTERFACE IMPORTED GLOBAL)
  set_target_properties(gavotte::gmp PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES ${GAVOTTE_GMP_INCLUDE_DIR}
    INTERFACE_LINK_LIBRARIES "${GAVOTTE_GMPXX_LIBRARY};${GAVOTTE_GMP_LIBRARY}")
endif()
