find_package(CLI11 2.1 REQUIRED)

add_executable(gavotte
  check.cc
  command.cc
  common_flags.cc
  count.cc
  main.cc
  output.cc
  progress.cc
  puzzle_flags.cc
  puzzle_run.cc
  signals.cc
  solve.cc
)
gavotte_configure(gavotte)
set_target_properties(gavotte PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(gavotte PRIVATE GAVOTTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gavotte PRIVATE gavotte::sudoku absl::str_format absl::strings CLI11::CLI11)
