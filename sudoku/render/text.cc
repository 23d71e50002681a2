#include "sudoku/render.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku {
namespace {

size_t Characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(),
                       [](char c) { return (c & 0xC0) != 0x80; });
}

// Each column is as wide as its widest cell, and followed by `gap`.
std::string DrawCells(const Rules& rules, const std::vector<std::string>& cells,
                      const std::string& gap) {
  const Board& board = rules.board();
  const int box_rows = rules.has_boxes() ? board.box_rows() : board.num_rows();
  const int box_columns =
      rules.has_boxes() ? board.box_columns() : board.num_columns();
  std::vector<size_t> widths(board.num_columns());
  for (Cell cell = 0; cell < board.area(); ++cell) {
    size_t& width = widths[board.PlaceOf(cell).second];
    width = std::max(width, board.is_hole(cell) ? 0 : Characters(cells[cell]));
  }
  // Lines are drawn only beside cells.
  const int stride = board.num_columns() + 2;
  std::vector<uint8_t> is_cell((board.num_rows() + 2) * stride);
  for (Cell cell = 0; cell < board.area(); ++cell) {
    const auto [row, column] = board.PlaceOf(cell);
    is_cell[(row + 1) * stride + column + 1] = board.is_hole(cell) ? 0 : 1;
  }
  const auto has = [&, corner = &is_cell[stride + 1]](int top, int bottom,
                                                      int left, int right) {
    return (corner[top * stride + left] | corner[top * stride + right] |
            corner[bottom * stride + left] | corner[bottom * stride + right]) !=
           0;
  };
  std::string drawing;
  const auto add_line = [&](int above, int row) {
    const bool is_ruled = above != row;
    for (int column = 0; column <= board.num_columns(); ++column) {
      const char fill = is_ruled && has(above, row, column, column) ? '-' : ' ';
      if (column % box_columns == 0) {
        drawing += !has(above, row, column - 1, column) ? ' '
                   : is_ruled                           ? '+'
                                                        : '|';
        drawing.append(gap.size(), fill);
      }
      if (column == board.num_columns()) break;
      const bool has_text = !is_ruled && has(row, row, column, column);
      const std::string_view text =
          has_text ? std::string_view(cells[row * board.num_columns() + column])
                   : std::string_view();
      drawing.append(text).append(
          widths[column] - Characters(text) + gap.size(), fill);
    }
    drawing.erase(drawing.find_last_not_of(' ') + 1).push_back('\n');
  };
  for (int row = 0; row <= board.num_rows(); ++row) {
    if (row % box_rows == 0) add_line(row - 1, row);
    if (row < board.num_rows()) add_line(row, row);
  }
  for (Cell cell = board.area(); cell < board.num_cells(); ++cell)
    absl::StrAppend(&drawing, board.Name(cell), "=", cells[cell],
                    cell + 1 < board.num_cells() ? " " : "\n");
  return drawing;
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
