# What `cpack` makes.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gavotte authors")
set(CPACK_PACKAGE_DESCRIPTION
    "The gavotte command checks, solves, repairs, rates and makes Sudoku puzzles,
and solves any exact-cover problem. The C and C++ libraries come with a CMake package.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)

# dpkg-shlibdeps finds what the command needs; the libraries need the rest,
# with the very release of Abseil that they were built on.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
math(EXPR next_abseil "${absl_VERSION_MAJOR} + 1")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libabsl-dev (>= ${absl_VERSION_MAJOR}), libabsl-dev (<< ${next_abseil}), libgmp-dev, zlib1g-dev")
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libexpat1-dev, libyaml-dev")
if(GavotteCaDiCaL_FOUND)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libcadical-dev")
endif()
if(GavotteClp_FOUND)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", coinor-libclp-dev")
endif()
if(GavotteNauty_FOUND)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libnauty2-dev")
endif()

include(CPack)
