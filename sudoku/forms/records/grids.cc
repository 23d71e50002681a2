// Grids as plain text.

#include "sudoku/write.h"

namespace gavotte::sudoku {

void AppendGrid(const Grid& grid, const Record& record, Layout layout,
                std::string& out) {
  if (layout == Layout::kLine) {
    record.symbols.Append(grid, out);
    out += '\n';
    return;
  }
  const size_t size = record.puzzle.rules.size();
  const bool zero_is_blank = layout == Layout::kSpacedRows &&
                             record.symbols.DigitOf("0") == 0 &&
                             record.symbols.DigitOf("1") == 1;
  for (size_t cell = 0; cell < grid.size(); ++cell) {
    out += grid[cell] == 0 && zero_is_blank ? "0"
                                            : record.symbols.symbol(grid[cell]);
    if ((cell + 1) % size == 0) {
      out += '\n';
    } else if (layout == Layout::kSpacedRows) {
      out += ' ';
    }
  }
}

std::string FormatCandidates(const Record& record) {
  const Puzzle& puzzle = record.puzzle;
  std::string marks;
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    for (int digit = 1; digit <= puzzle.rules.size(); ++digit) {
      marks += record.symbols.symbol(
          (puzzle.Allowed(cell) & DigitBit(digit)) != 0 ? digit : 0);
    }
  }
  return marks;
}

}  // namespace gavotte::sudoku
