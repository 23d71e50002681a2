#include "sudoku/generate/layouts.h"

#include <algorithm>
#include <utility>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

bool IsWholeRegion(const std::vector<int>& region, Cell from,
                   const Board& board) {
  std::vector<Cell> reached = {from};
  for (size_t next = 0; next < reached.size(); ++next) {
    for (const Cell cell : board.NeighboursOf(reached[next])) {
      if (region[cell] == region[from] &&
          std::ranges::count(reached, cell) == 0)
        reached.push_back(cell);
    }
  }
  return std::ssize(reached) == std::ranges::count(region, region[from]);
}

}  // namespace

int CountAlikeBeside(const std::vector<int>& region, Cell cell,
                     const Board& board) {
  return static_cast<int>(std::ranges::count_if(
      board.NeighboursOf(cell),
      [&](Cell other) { return region[other] == region[cell]; }));
}

// Begins with the boxes, or the rows, and lets neighbouring regions trade
// cells. A trade that lengthens the borders is often refused, since thin
// regions look tangled and seldom have a solution.
std::vector<std::string> RandomRegions(const Board& board,
                                       base::Random& random) {
  const auto [height, width] =
      UsualBox(board.num_rows(), board.num_columns(),
               std::max(board.num_rows(), board.num_columns()));
  const int cells = board.area();
  const Board boxed(board.shape(), {height, width});
  std::vector<int> region(cells);
  for (Cell cell = 0; cell < cells; ++cell)
    region[cell] = boxed.region_of(cell);
  std::vector<Cell> offered;
  for (int trade = 0; trade < tuning::kTradesPerCell * cells; ++trade) {
    const Cell one = random.Below(cells);
    const int other_region = region[AnyOf(board.NeighboursOf(one), random)];
    if (other_region == region[one]) continue;
    offered.clear();
    for (Cell cell = 0; cell < cells; ++cell) {
      if (region[cell] == other_region) offered.push_back(cell);
    }
    const Cell other = AnyOf(offered, random);
    const auto cohesion = [&] {
      return CountAlikeBeside(region, one, board) +
             CountAlikeBeside(region, other, board);
    };
    const int before = cohesion();
    std::swap(region[one], region[other]);
    const int loss = before - cohesion();
    if ((loss > 0 && !random.OneIn(1 + loss)) ||
        !IsWholeRegion(region, one, board) ||
        !IsWholeRegion(region, other, board))
      std::swap(region[one], region[other]);
  }
  std::vector<std::string> labels;
  labels.reserve(cells);
  for (const int number : region)
    labels.emplace_back(1, static_cast<char>('A' + number));
  return labels;
}

}  // namespace gavotte::sudoku
