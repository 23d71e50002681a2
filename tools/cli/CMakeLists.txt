find_package(CLI11 2.1 REQUIRED)

add_executable(gavotte
  check.cc
  command.cc
  common_flags.cc
  convert.cc
  count.cc
  cover.cc
  cover_run.cc
  dedupe.cc
  explain.cc
  generate.cc
  main.cc
  output.cc
  print.cc
  progress.cc
  puzzle_flags.cc
  puzzle_run.cc
  rate.cc
  rating_task.cc
  repair.cc
  signals.cc
  solve.cc
  tile.cc
  ../tile/census.cc
  ../tile/draw.cc
  ../tile/parse.cc
)
gavotte_configure(gavotte)
# Optimising CLI11 fully takes long and gains nothing.
set_source_files_properties(command.cc PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
# Loading the C++ runtime would take a third of a short run.
if(GAVOTTE_STATIC_ABSEIL AND CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(gavotte PRIVATE -static-libstdc++ -static-libgcc)
endif()
set_target_properties(gavotte PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(gavotte PRIVATE GAVOTTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gavotte PRIVATE gavotte::sudoku absl::flat_hash_map absl::str_format absl::strings CLI11::CLI11)
