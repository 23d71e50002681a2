gavotte_add_library(gavotte_service)
target_link_libraries(gavotte_service PUBLIC gavotte::sudoku absl::function_ref absl::strings
                                      PRIVATE absl::str_format nlohmann_json::nlohmann_json)
