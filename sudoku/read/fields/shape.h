// Recognises grids, and lists of them, in JSON values.

#ifndef SUDOKU_READ_FIELDS_SHAPE_H_
#define SUDOKU_READ_FIELDS_SHAPE_H_

#include <cstdint>
#include <deque>
#include <string>

#include "sudoku/read/grid/grid_decoder.h"
#include "sudoku/read/syntax/json_tape.h"

namespace gavotte::sudoku::reading {

enum class Shape : uint8_t {
  kNone,
  kNearMiss,  // Plainly meant as a grid.
  kFullGrid,
  kOpenGrid,  // With blanks.
};

// Whether the elements of an array are records or whole grids, and not the
// cells or rows of one grid. `complete` says that there are no more of them.
bool IsList(const JsonValue& array, bool complete = true);

// The cells point into the tape's text, or into `storage`.
GridText SplitJsonGrid(const JsonValue& value,
                       std::deque<std::string>& storage);

// Judges a field by its content alone. `decoder` knows the symbols.
Shape ShapeOf(const GridText& grid, GridDecoder& decoder);
Shape ShapeOf(const JsonValue& value, GridDecoder& decoder);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_FIELDS_SHAPE_H_
