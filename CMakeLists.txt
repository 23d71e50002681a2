cmake_minimum_required(VERSION 3.21)
project(gavotte VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Exact cover by Dancing Links, and Sudoku on top of it")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests and benchmarks" ON)
endif()
option(GAVOTTE_BUILD_COMMAND "Build the gavotte command" ${PROJECT_IS_TOP_LEVEL})
option(GAVOTTE_BUILD_PYTHON "Build the Python package" OFF)
option(GAVOTTE_INSTALL "Make the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GAVOTTE_STATIC_COMMAND "Link the command with Abseil's static archives, if it has them" ON)
option(GAVOTTE_ASSERTIONS "Check internal invariants, at a cost in speed" OFF)
option(GAVOTTE_WERROR "Treat warnings as errors" OFF)
option(GAVOTTE_WITH_CADICAL "Use CaDiCaL for hard problems, if it is installed" ON)

include(GNUInstallDirs)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)
# A parent project may have built these itself.
if(NOT TARGET absl::status)
  find_package(absl REQUIRED)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.10 REQUIRED)
endif()
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Iconv REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(yaml-cpp REQUIRED)
# Later releases of these two give their targets a namespace.
set(utf8_target $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
set(yaml_target yaml-cpp)
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
endif()
find_package(GavotteGMP REQUIRED)
if(GAVOTTE_WITH_CADICAL)
  find_package(GavotteCaDiCaL QUIET)
endif()

# The settings that all of the project's targets share.
function(gavotte_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${gavotte_SOURCE_DIR}>)
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${GAVOTTE_ASSERTIONS}>:GAVOTTE_ASSERTIONS>)
  # Designated initialisers leave fields out on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                         $<$<BOOL:${GAVOTTE_WERROR}>:-Werror>)
  # GCC 12 gives these falsely, from within its own std::string and std::vector.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-array-bounds -Wno-stringop-overread)
  endif()
endfunction()

# A library of all the sources below the current folder, so that a new engine,
# technique or format needs no line here.
function(gavotte_add_library target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
  add_library(${target} STATIC ${sources})
  gavotte_configure(${target})
  # These include the same headers, each for a different instruction set.
  list(FILTER sources INCLUDE REGEX "_(baseline|avx2|avx512)\\.cc$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # It can go into a shared object, and loses no inlining by that.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endfunction()

add_subdirectory(dlx)
add_subdirectory(sudoku)
if(GAVOTTE_BUILD_COMMAND)
  add_subdirectory(tools/cli)
endif()
if(GAVOTTE_BUILD_PYTHON)
  add_subdirectory(tools/python)
endif()

if(GAVOTTE_INSTALL)
  include(tools/cmake/install.cmake)
  if(PROJECT_IS_TOP_LEVEL AND absl_VERSION_MAJOR)
    include(tools/cmake/debian_package.cmake)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools/bench)
  add_subdirectory(tools/examples)
endif()
