find_package(CLI11 2.1 REQUIRED)

add_library(gavotte_commands STATIC
  candidates.cc
  check.cc
  command.cc
  commands.cc
  common_flags.cc
  convert.cc
  count.cc
  cover.cc
  cover_run.cc
  cover_why.cc
  dedupe.cc
  describe.cc
  explain.cc
  generate.cc
  output.cc
  print.cc
  progress.cc
  puzzle_flags.cc
  puzzle_run.cc
  rate.cc
  repair.cc
  signals.cc
  solve.cc
  tile.cc
  ../tile/census.cc
  ../tile/draw.cc
  ../tile/model.cc
  ../tile/parse.cc
)
gavotte_configure(gavotte_commands)
# Optimising CLI11 fully takes long and gains nothing.
set_source_files_properties(command.cc PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
target_compile_definitions(gavotte_commands PUBLIC GAVOTTE_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_link_libraries(gavotte_commands PUBLIC gavotte::sudoku absl::str_format absl::strings
                                       PRIVATE absl::flat_hash_map CLI11::CLI11 nlohmann_json::nlohmann_json
                                               ZLIB::ZLIB)

add_executable(gavotte main.cc)
gavotte_configure(gavotte)
set_target_properties(gavotte PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                         INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(gavotte PRIVATE gavotte_commands gavotte::sudoku gavotte::dlx)
if(GAVOTTE_STATIC_COMMAND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(../cmake/static_command.cmake)
  gavotte_link_statically(gavotte)
endif()
