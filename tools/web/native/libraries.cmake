# Builds the libraries from their sources in ${SOURCES}, as the targets that the project's own find_package would give.

# library(PACKAGE TARGET INCLUDE_DIRECTORY [SOURCE...])
function(library package target headers)
  if(ARGN)
    file(GLOB sources ${ARGN})
    add_library(${package} STATIC EXCLUDE_FROM_ALL ${sources})
    target_compile_options(${package} PRIVATE -w)
    target_include_directories(${package} SYSTEM PUBLIC ${headers})
  else()
    add_library(${package} INTERFACE)
    target_include_directories(${package} SYSTEM INTERFACE ${headers})
  endif()
  add_library(${target} ALIAS ${package})
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake "")
endfunction()

set(ABSL_PROPAGATE_CXX_STD ON CACHE BOOL "")
add_subdirectory(${SOURCES}/abseil abseil EXCLUDE_FROM_ALL)
# Debian adds libatomic for some processors, which is neither here nor needed.
get_directory_property(folders DIRECTORY ${SOURCES}/abseil/absl SUBDIRECTORIES)
foreach(folder ${folders})
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    list(FILTER links EXCLUDE REGEX "-latomic|-state")
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES ${links})
  endforeach()
endforeach()

# Debian's headers serve as they are, apart from the rest of /usr/include.
set(headers ${PROJECT_BINARY_DIR}/include)
file(COPY /usr/include/nlohmann /usr/include/utf8cpp/ DESTINATION ${headers})
library(nlohmann_json nlohmann_json::nlohmann_json ${headers})
library(utf8cpp utf8cpp::utf8cpp ${headers})

library(ZLIB ZLIB::ZLIB ${SOURCES}/zlib ${SOURCES}/zlib/inf*.c ${SOURCES}/zlib/*32.c ${SOURCES}/zlib/zutil.c)
library(GavotteYaml gavotte::yaml ${SOURCES}/libyaml/include ${SOURCES}/libyaml/src/*.c)
target_compile_definitions(GavotteYaml PRIVATE YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

library(EXPAT EXPAT::EXPAT ${SOURCES}/expat/expat/lib ${SOURCES}/expat/expat/lib/xmlparse.c
        ${SOURCES}/expat/expat/lib/xmlrole.c ${SOURCES}/expat/expat/lib/xmltok.c)
file(CONFIGURE OUTPUT ${headers}/expat_config.h CONTENT "")
target_include_directories(EXPAT PRIVATE ${headers})
target_compile_definitions(EXPAT PRIVATE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_GE=1 XML_NS XML_POOR_ENTROPY)

file(GLOB cadical ${SOURCES}/cadical/src/*.cpp)
list(FILTER cadical EXCLUDE REGEX "/(c?cadical|mobical|ipasir|signal)\\.cpp$")
library(GavotteCaDiCaL gavotte::cadical ${SOURCES}/cadical/src ${cadical})
target_compile_definitions(GavotteCaDiCaL PRIVATE NBUILD QUIET)
set_target_properties(GavotteCaDiCaL PROPERTIES CXX_STANDARD 14)

# GMP's small portable implementation has all that the project calls, and needs no configuring. It takes the names of
# the full library, so that gmpxx.h works with it.
set(GMP_LIMB_BITS 32)
set(GMP_NAIL_BITS 0)
set(LIBGMP_DLL 0)
set(HAVE_HOST_CPU_FAMILY_power 0)
set(HAVE_HOST_CPU_FAMILY_powerpc 0)
configure_file(${SOURCES}/gmp/gmp-h.in ${headers}/gmp.h @ONLY)
configure_file(${SOURCES}/gmp/gmpxx.h ${headers}/gmpxx.h COPYONLY)
file(STRINGS ${headers}/gmp.h names REGEX "^#define[ \t]+mp[zn]?_[a-z_0-9]+[ \t]+__(gmp|MPN)")
list(JOIN names "\n" names)
file(CONFIGURE OUTPUT ${headers}/gmp_names.h CONTENT "#define __MPN(name) __gmpn_##name\n${names}\n")
library(GavotteGMP gavotte::gmp ${headers} ${SOURCES}/gmp/mini-gmp/mini-gmp.c)
target_compile_options(GavotteGMP PRIVATE -include ${headers}/gmp_names.h)

# nauty's headers are templates. Each of their questions has the answer 0, but for these.
set(nauty ${SOURCES}/nauty)
foreach(name nauty naututil)
  file(READ ${nauty}/${name}-h.in text)
  string(REGEX REPLACE "@(header_[a-z_]+|malloc_dec|has_math_inf|flex_array_ok|have_(time|clock))@" 1 text "${text}")
  string(REGEX REPLACE "@have_(hw)?(clz|lzcnt|popcnt)l*@" 1 text "${text}")
  string(REPLACE "@ac_cv_sizeof_voidp@" 4 text "${text}")
  string(REPLACE "@use_tls@" "" text "${text}")
  string(REGEX REPLACE "@[A-Za-z0-9_]+@" 0 text "${text}")
  file(CONFIGURE OUTPUT ${headers}/nauty/${name}.h CONTENT "${text}" @ONLY)
endforeach()
file(COPY ${nauty}/nausparse.h ${nauty}/naurng.h DESTINATION ${headers}/nauty)
library(GavotteNauty gavotte::nauty "${headers};${headers}/nauty" ${nauty}/nauty.c ${nauty}/nautil.c ${nauty}/naugraph.c
        ${nauty}/nausparse.c ${nauty}/schreier.c ${nauty}/naurng.c)
