gavotte_add_library(gavotte_sudoku)
add_library(gavotte::sudoku ALIAS gavotte_sudoku)
target_link_libraries(gavotte_sudoku
  PUBLIC gavotte::dlx
  PRIVATE absl::base absl::cleanup absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings
          EXPAT::EXPAT ZLIB::ZLIB gavotte::yaml
          $<BUILD_INTERFACE:${utf8_target}>)
