#include "sudoku/forms/records/board_grids.h"

#include <algorithm>
#include <set>

#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr int kOverlappingSide = 9;
constexpr int kOverlappingBox = 3;

std::set<Place> PlacesIn(const std::vector<Place>& grids) {
  std::set<Place> places;
  for (const auto& [top, left] : grids) {
    for (int i = 0; i < kOverlappingSide * kOverlappingSide; ++i)
      places.emplace(top + i / kOverlappingSide, left + i % kOverlappingSide);
  }
  return places;
}

std::vector<Place> GridsThatFill(const std::set<Place>& inside) {
  std::vector<Place> grids;
  for (const Place& corner : inside) {
    if (corner.first % kOverlappingBox == 0 &&
        corner.second % kOverlappingBox == 0 &&
        std::ranges::includes(inside, PlacesIn({corner})))
      grids.push_back(corner);
  }
  if (grids.size() < 2 || PlacesIn(grids) != inside) return {};
  for (const GridLayout& layout : UsualLayouts()) {
    if (PlacesIn(layout.grids) == inside) return layout.grids;
  }
  // A grid that has no cell of its own might not be meant.
  for (const Place& grid : grids) {
    std::vector<Place> others = grids;
    std::erase(others, grid);
    if (PlacesIn(others) == inside) return {};
  }
  return grids;
}

}  // namespace

absl::StatusOr<Grid> ReadDigitsOnBoard(const Picture& picture,
                                       const Record& record) {
  const Board& board = record.puzzle.rules.board();
  const absl::StatusOr<Cells> cells = FitPicture(picture, board);
  if (!cells.ok()) return cells.status();
  Grid grid(cells->size());
  for (Cell cell = 0; cell < board.num_cells(); ++cell) {
    const std::string_view text = (*cells)[cell];
    int digit = text.empty() ? 0 : record.symbols.DigitOf(text);
    if (digit == 0 && !IsBlank(text))
      digit = WholeNumberIn(text) ? board.DigitOf(*WholeNumberIn(text)) : -1;
    if (board.is_hole(cell) && digit > 0 && text != "0" &&
        digit <= board.num_digits())
      return Fault(board.Name(cell), " holds ", text::Quote(text),
                   ", but lies in no grid");
    if (board.is_hole(cell)) continue;
    if (digit < 0 || digit > board.num_digits())
      return Fault(board.Name(cell), " holds ", text::Quote(text),
                   ", which is not a digit from ", board.least_value(), " to ",
                   board.greatest_value());
    grid[cell] = digit;
  }
  return grid;
}

std::vector<Place> FindOverlappingGrids(const Picture& picture) {
  constexpr size_t kMostMarks = 4;
  if (picture.size() < kOverlappingSide || picture.size() > kMaxSide) return {};
  std::set<std::string_view> marks;
  size_t width = 0;  // Without any empty columns at the end.
  for (const Cells& row : picture) {
    if (row.size() > kMaxSide) return {};
    for (const std::string_view& cell : row) {
      if (!cell.empty())
        width = std::max<size_t>(width, &cell - row.data() + 1);
      if (cell.size() != 1 || cell[0] < '1' || cell[0] > '9')
        marks.insert(cell);
    }
  }
  if (marks.size() > kMostMarks) return {};
  marks.insert("");
  for (const std::string_view outside : marks) {
    std::set<Place> inside;
    for (int row = 0; row < std::ssize(picture); ++row) {
      for (size_t column = 0; column < std::min(width, picture[row].size());
           ++column) {
        if (picture[row][column] != outside) inside.emplace(row, column);
      }
    }
    std::vector<Place> grids = GridsThatFill(inside);
    // A full rectangle may as well be one large grid.
    const bool has_gap = inside.size() < picture.size() * width;
    if (has_gap && !grids.empty() &&
        grids.back().first + kOverlappingSide == std::ssize(picture))
      return grids;
  }
  return {};
}

}  // namespace gavotte::sudoku::forms
