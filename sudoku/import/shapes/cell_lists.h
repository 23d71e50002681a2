// Grids that are given cell by cell, and masks that pick cells from a grid.
//
//   [{"value": 5, "given": true}, ...]   an object for each cell
//   [{"row": 0, "col": 2, "value": 4}]   coordinates, also as x and y
//   [[0, 2, 4]]                          the same as triples
//   {"r1c3": 4} or {"A3": 4}             a map from cells to digits

#ifndef SUDOKU_IMPORT_SHAPES_CELL_LISTS_H_
#define SUDOKU_IMPORT_SHAPES_CELL_LISTS_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/forms/records/grid_decoder.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms::importer {

// Judges by the first entries, so the value may be cut short. A list of only
// some cells counts under a name such as "clues", since moves and hints look
// the same.
bool IsCellList(const Value& value);

enum class CellPart : uint8_t {
  kClues,
  kSolution,  // A member of that name, or the values if they fill the grid and
              // some are no clues.
};

// `size` is 0 unless another field gives it. There are no cells if the list has
// no such part.
GridText SplitCellList(const Value& list, CellPart part, int size = 0);

// For each cell, whether the value marks it: by true or 1 in its place, or by
// listing it. None if the value is no such thing, and an error if it is
// unclear.
std::optional<absl::StatusOr<std::vector<bool>>> ReadMask(const Value& value,
                                                          int size,
                                                          bool from_zero);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SHAPES_CELL_LISTS_H_
