gavotte_add_library(gavotte_tile)
target_link_libraries(gavotte_tile PUBLIC gavotte::dlx PRIVATE absl::str_format absl::strings)
