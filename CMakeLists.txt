cmake_minimum_required(VERSION 3.21)
project(gavotte VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Exact cover by Dancing Links, and Sudoku on top of it")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(GAVOTTE_STATIC_ABSEIL "Link Abseil's static archives, if it has them" ${PROJECT_IS_TOP_LEVEL})
option(GAVOTTE_WERROR "Treat warnings as errors" OFF)

find_package(absl REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
include(tools/cmake/gmp.cmake)

if(GAVOTTE_STATIC_ABSEIL)
  include(tools/cmake/static_abseil.cmake)
endif()

# The settings that all of the project's targets share.
function(gavotte_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${gavotte_SOURCE_DIR}>)
  # Designated initialisers leave fields out on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                         $<$<BOOL:${GAVOTTE_WERROR}>:-Werror>)
  # GCC 12 gives these falsely, from within its own std::string and std::vector.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-array-bounds -Wno-stringop-overread)
  endif()
endfunction()

add_subdirectory(dlx)
add_subdirectory(sudoku)
add_subdirectory(tools/cli)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools/bench)
  add_subdirectory(tools/examples)
endif()
