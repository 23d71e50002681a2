// Makes a grid of the rows that it was drawn in.

#ifndef SUDOKU_FORMS_GRID_ROWS_H_
#define SUDOKU_FORMS_GRID_ROWS_H_

#include <cstdint>
#include <span>
#include <string_view>

#include "sudoku/forms/grid/cells.h"

namespace gavotte::sudoku::forms {

struct Row {
  SplitLine split;
  uint64_t line = 0;
  // Not 0 if the row is one mark over and over, like "---------". That is a row
  // of blanks if the other rows write blanks so, and a ruled line if not.
  char only_mark = 0;
};

enum class LineKind : uint8_t { kEmpty, kFrame, kRow, kOther };

// Sets the cells and mark of `row`, unless the line is empty or a frame.
LineKind ClassifyLine(std::string_view line, const Symbols* symbols, Row& row);

// What a line of 16 cells says of itself: a row of a 16x16 grid repeats no
// symbol, and a 4x4 puzzle has none beyond 4. Likewise for 25 cells.
enum class Reading : uint8_t { kEither, kWholePuzzle, kOneRow };
Reading ReadingOf(const Row& row);

// Whether `row` is a row of the grid that `rows` make, and not a ruled line.
bool CountsAsRow(const Row& row, std::span<const Row> rows);

// The most usual number of cells.
size_t UsualWidth(std::span<const Row> rows);

// Whether a row only counts puzzles, gives their size, or labels columns.
bool IsHeading(const Row& row);

// Drops ruled lines, headings and labels. The rest must make a square.
GridText AssembleBoard(std::span<const Row> rows);

// Cuts up the value of one field: a grid on one line or on several.
GridText SplitGrid(std::string_view text);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_GRID_ROWS_H_
