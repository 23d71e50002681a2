find_package(CLI11 2.1 REQUIRED)

add_library(gavotte_commands STATIC
  command.cc
  commands.cc
  extension.cc
  flag_names.cc
  output.cc
  progress_bar.cc
  signals.cc
  task_command.cc
)
gavotte_configure(gavotte_commands)
# Optimising CLI11 fully takes long and gains nothing.
set_source_files_properties(command.cc PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
target_compile_definitions(gavotte_commands PUBLIC GAVOTTE_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_link_libraries(gavotte_commands PUBLIC gavotte_service absl::str_format absl::strings
                                       PRIVATE CLI11::CLI11 ZLIB::ZLIB)

add_executable(gavotte main.cc)
gavotte_configure(gavotte)
set_target_properties(gavotte PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                         INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(gavotte PRIVATE gavotte_commands gavotte_service gavotte::sudoku gavotte::dlx)
if(GAVOTTE_STATIC_COMMAND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(../cmake/static_command.cmake)
  gavotte_link_statically(gavotte)
endif()
