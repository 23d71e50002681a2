// Cuts text into the cells of a grid, without yet reading their values.

#ifndef SUDOKU_FORMS_GRID_CELLS_H_
#define SUDOKU_FORMS_GRID_CELLS_H_

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/record.h"
#include "sudoku/symbols.h"

namespace gavotte::sudoku::forms {

// Views into the input. A cell may be empty, which is a blank.
using Cells = std::vector<std::string_view>;

// A grid cut into cells, row by row, or the reason why it could not be.
struct GridText {
  Cells cells;
  Layout layout = Layout::kLine;
  std::string error;
};

// 0 is left out: it is a digit in hexadecimal grids.
bool IsBlankMark(std::string_view cell);

inline bool IsBlank(std::string_view cell) {
  return cell == "0" || IsBlankMark(cell);
}

// The side of a grid with so many cells, or 0.
int SideOf(size_t num_cells);

// Whether so many characters are pencil marks, one per cell and digit.
bool IsMarksLength(size_t num_cells);

struct SplitLine {
  Cells cells;
  bool spaced = false;  // The cells stood apart, not side by side.
};

// Splits one row, or a whole grid on one line, and drops what is drawn around
// the cells: "53..7....", "5 3 . | . 7 .", "5,3,,,7", "|5|3| |", "[5, 3, 0]".
SplitLine SplitCells(std::string_view line);

// Whether cells could be part of a grid, if a damaged one, and are not prose.
// `symbols` may be null.
bool LooksLikeCells(const Cells& cells, const Symbols* symbols);

// Whether cells mostly have a neighbour with the same label, as in a map of
// regions or cages. In a puzzle none has.
bool IsMap(const Cells& cells);

// Whether a short line has a date or a UUID in it, and so is no grid.
bool HasStamp(std::string_view line);

// Whether `text` is a number such as 1.54E+80.
bool IsScientific(std::string_view text);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_GRID_CELLS_H_
