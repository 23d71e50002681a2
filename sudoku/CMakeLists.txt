set(kernels simd/kernel_avx2.cc simd/kernel_avx512.cc simd/kernel_baseline.cc)
# Each includes the same headers for a different target.
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(gavotte_sudoku STATIC
  checker.cc
  encoder.cc
  puzzle.cc
  rules.cc
  audit/canonical.cc
  audit/fewest_clues.cc
  audit/repair.cc
  batch/pipeline.cc
  generate/generator.cc
  generate/harvest.cc
  generate/recipe.cc
  human/aligned_pair.cc
  human/bug.cc
  human/fish.cc
  human/forcing_chain.cc
  human/hidden_set.cc
  human/hidden_single.cc
  human/implications.cc
  human/ladder.cc
  human/last_cell.cc
  human/link_graph.cc
  human/locked_candidates.cc
  human/naked_set.cc
  human/naked_single.cc
  human/position.cc
  human/simple_chain.cc
  human/step_json.cc
  human/unique_loop.cc
  human/wing.cc
  human/wording.cc
  internal/backtracker.cc
  internal/rule_checks.cc
  io/board.cc
  io/board_collector.cc
  io/byte_source.cc
  io/cell_columns.cc
  io/cells.cc
  io/csv_parser.cc
  io/decoding.cc
  io/detect.cc
  io/drawing.cc
  io/field_record.cc
  io/fields.cc
  io/grid_decoder.cc
  io/json_parser.cc
  io/json_records.cc
  io/json_recovery.cc
  io/json_shape.cc
  io/json_tables.cc
  io/json_tape.cc
  io/line_parser.cc
  io/models.cc
  io/reader.cc
  io/record.cc
  io/rules_json.cc
  io/symbols.cc
  io/text_parser.cc
  io/whole_file.cc
  io/writer.cc
  io/xml_parser.cc
  render/html.cc
  render/svg.cc
  simd/kernel.cc
  ${kernels}
)
add_library(gavotte::sudoku ALIAS gavotte_sudoku)
gavotte_configure_library(gavotte_sudoku)
target_link_libraries(gavotte_sudoku
  PUBLIC gavotte::dlx
  PRIVATE absl::base absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings ZLIB::ZLIB
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
