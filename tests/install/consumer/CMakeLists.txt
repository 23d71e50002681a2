# A user's project, which gets Gavotte in one of three ways.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(FOLDER)
  add_subdirectory(${FOLDER} gavotte EXCLUDE_FROM_ALL)
elseif(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gavotte GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gavotte)
else()
  find_package(gavotte 0.1 REQUIRED)
endif()

add_executable(uses_dlx uses_dlx.cc)
target_link_libraries(uses_dlx PRIVATE gavotte::dlx)

# Through a shared library, as in a plug-in.
add_library(plugin SHARED plugin.cc)
target_link_libraries(plugin PRIVATE gavotte::sudoku)
add_executable(uses_sudoku uses_sudoku.cc)
target_link_libraries(uses_sudoku PRIVATE plugin)
