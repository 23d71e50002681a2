// Tables that have a column for each cell of a 9x9 grid.

#ifndef SUDOKU_IMPORT_SYNTAX_CELL_COLUMNS_H_
#define SUDOKU_IMPORT_SYNTAX_CELL_COLUMNS_H_

#include <cstddef>
#include <string>
#include <vector>

namespace gavotte::sudoku::forms::importer {

// Such columns are 81 in a row whose names differ only in their numbers, like
// "r1c1" or "cell_0".
class CellColumns {
 public:
  CellColumns() = default;
  explicit CellColumns(const std::vector<std::string>& header);

  bool empty() const { return runs_.empty(); }

  // These make one column of each grid's. A row must be as long as the header.
  void FoldHeader(std::vector<std::string>& header) const;
  void FoldRow(std::vector<std::string>& row) const;

 private:
  std::vector<size_t> runs_;  // Their first columns, the last run first.
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_CELL_COLUMNS_H_
