// Finds the cells that a text names, among its words.

#ifndef SUDOKU_FORMS_VALUES_CELL_CENSUS_H_
#define SUDOKU_FORMS_VALUES_CELL_CENSUS_H_

#include <algorithm>
#include <string_view>

namespace gavotte::sudoku::forms {

struct CellCensus {
  // Whether the text is little but cells, such as "cage 7: r1c1 r1c2".
  bool is_list() const { return cells >= std::max(words, 1); }

  int cells = 0;
  int words = 0;
};

// "r1c2" is always a cell. "(0, 1)", "0,1" and "A2" are cells in the company of
// others.
CellCensus TakeCellCensus(std::string_view text);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_CELL_CENSUS_H_
