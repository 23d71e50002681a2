// A drawing with its geometry.

#include <string>
#include <vector>
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "sudoku/render.h"
#include "sudoku/render/escape.h"
#include "sudoku/render/rule_painter.h"

namespace gavotte::sudoku {

std::string BareSvg(const Record& record, Ink ink) {
  const Board& board = record.puzzle.rules.board();
  std::vector<std::string> cells(board.num_cells(), "-");
  for (const Cell cell : board.cells()) cells[cell] = board.Name(cell);
  std::vector<std::string> symbols;
  for (int digit = 1; digit <= board.num_digits(); ++digit)
    symbols.push_back(EscapeMarkup(record.symbols.symbol(digit)));
  std::string svg = GridSvg(record, {.wording = Wording::kNone, .ink = ink});
  std::erase(svg, '\n');
  return svg.insert(
      svg.find(' '),
      absl::StrFormat(
          R"( data-unit="%d" data-rows="%d" data-columns="%d" data-symbols="%s" data-cells="%s")",
          rendering::kUnit, board.num_rows(), board.num_columns(),
          absl::StrJoin(symbols, " "), absl::StrJoin(cells, " ")));
}

}  // namespace gavotte::sudoku
