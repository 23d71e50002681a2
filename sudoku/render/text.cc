#include "sudoku/render.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku {
namespace {

size_t Characters(const std::string& text) {
  return std::count_if(text.begin(), text.end(),
                       [](char c) { return (c & 0xC0) != 0x80; });
}

// Each column is as wide as its widest cell, and followed by `gap`.
std::string DrawCells(const Rules& rules, const std::vector<std::string>& cells,
                      const std::string& gap) {
  const int size = rules.size();
  const bool boxed = rules.has_boxes();
  const int box_rows = boxed ? rules.options().box_rows : size;
  const int box_columns = boxed ? rules.options().box_columns : size;
  std::vector<size_t> widths(size);
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    widths[cell % size] =
        std::max(widths[cell % size], Characters(cells[cell]));
  }
  std::string rule;
  for (int column = 0; column < size; ++column) {
    if (column % box_columns == 0) rule += "+" + std::string(gap.size(), '-');
    rule.append(widths[column] + gap.size(), '-');
  }
  rule += "+\n";
  std::string drawing;
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    const int column = cell % size;
    if (cell % (size * box_rows) == 0) drawing += rule;
    absl::StrAppend(&drawing, column % box_columns == 0 ? "|" + gap : "",
                    cells[cell],
                    std::string(widths[column] - Characters(cells[cell]), ' '),
                    gap, column == size - 1 ? "|\n" : "");
  }
  return drawing + rule;
}

}  // namespace

std::string DrawGrid(const Record& record, const Grid& grid,
                     std::span<const Cell> marked) {
  std::vector<std::string> cells;
  for (const uint8_t digit : grid) {
    const std::string& symbol = record.symbols.symbol(digit);
    cells.push_back(marked.empty() ? symbol : absl::StrCat(" ", symbol, " "));
  }
  for (const Cell cell : marked)
    cells[cell] = absl::StrCat("[", record.symbols.symbol(grid[cell]), "]");
  return DrawCells(record.puzzle.rules, cells, marked.empty() ? " " : "");
}

std::string DrawCandidates(const Record& record, const Puzzle& position) {
  std::vector<std::string> cells(position.clues.size());
  for (Cell cell = 0; cell < position.rules.num_cells(); ++cell) {
    for (int digit = 1; digit <= position.rules.size(); ++digit) {
      if ((position.Allowed(cell) & DigitBit(digit)) != 0)
        cells[cell] += record.symbols.symbol(digit);
    }
    if (cells[cell].empty()) cells[cell] = "none";
  }
  return DrawCells(position.rules, cells, " ");
}

}  // namespace gavotte::sudoku
