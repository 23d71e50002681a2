// Recognises grids, and lists of them, by their content alone.

#ifndef SUDOKU_IMPORT_SHAPES_SHAPE_H_
#define SUDOKU_IMPORT_SHAPES_SHAPE_H_

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "sudoku/forms/records/grid_decoder.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms::importer {

enum class Shape : uint8_t {
  kNone,
  kNearMiss,  // Plainly meant as a grid.
  kFullGrid,
  kOpenGrid,  // With blanks.
};

inline bool IsFull(const Grid& grid) {
  return std::memchr(grid.data(), 0, grid.size()) == nullptr;
}

// Whether the elements of an array are records or whole grids, and not the
// cells or rows of one grid. `complete` says that there are no more of them.
bool IsList(const Value& array, bool complete = true);

// Whether a value can only be one grid, if it is anything: no record and no
// list.
bool IsGrid(const Value& value);

// A text or an object in one of the forms that carry their own rules.
bool IsSetterPuzzle(const Value& value);

// Whether it is a list of messages to and from a language model. All of them
// together are one puzzle.
bool IsChat(const Value& value);

// A number of 16 digits may be a 4x4 puzzle, but beside a larger grid it is an
// id.
bool MayBeLongId(const Value& value);

// The fast path for a 9x9 grid of one character a cell: a string, or a flat or
// nested array. Returns the 81 characters, which may lie in `room`, or else
// nothing.
std::string_view PlainCellsOf(const Value& value, std::array<char, 81>& room);

// The cells point into the value's text. `size` is 0 unless a field gives it.
GridText SplitValue(const Value& value, int size = 0);

// Judges a field by its content alone. `decoder` knows the symbols.
Shape ShapeOf(const GridText& grid, GridDecoder& decoder);
Shape ShapeOf(const Value& value, GridDecoder& decoder);

// Whether a value that is no grid has so many small numbers, switches or cells
// that it may say which cells of a grid of this size are clues.
bool IsGridLike(const Value& value, int size);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SHAPES_SHAPE_H_
