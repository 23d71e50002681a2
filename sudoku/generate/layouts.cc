#include "sudoku/generate/layouts.h"

#include <algorithm>
#include <utility>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

constexpr size_t kLargestCage = 5;
// A new cage aims at one of these sizes.
constexpr size_t kCageSizes[] = {2, 2, 2, 3, 3, 3, 3, 4, 4, 5};

template <typename Value>
Value AnyOf(const std::vector<Value>& values, base::Random& random) {
  return values[random.Below(static_cast<int>(values.size()))];
}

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

int CountAlikeBeside(const std::vector<int>& region, Cell cell,
                     const Board& board) {
  return static_cast<int>(std::ranges::count_if(
      board.NeighboursOf(cell),
      [&](Cell other) { return region[other] == region[cell]; }));
}

}  // namespace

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

CageLayout::CageLayout(const Board& board, Grid solution, base::Random& random)
    : board_(board),
      solution_(std::move(solution)),
      random_(random),
      cage_of_(solution_.size(), -1) {
  FillGaps();
}

void CageLayout::Redraw(Cell cell) {
  std::vector<Cell> around = board_.NeighboursOf(cell);
  around.push_back(cell);
  for (const Cell near : around) {
    if (cage_of_[near] < 0) continue;
    for (const Cell member : std::exchange(cages_[cage_of_[near]], {}))
      cage_of_[member] = -1;
  }
  FillGaps();
}

// The most enclosed cell goes first, so that few are left on their own.
void CageLayout::FillGaps() {
  const std::vector<int> order =
      random_.Permutation(static_cast<int>(cage_of_.size()));
  for (;;) {
    Cell seed = -1;
    int fewest = INT32_MAX;
    for (const Cell cell : order) {
      if (cage_of_[cell] >= 0 || board_.is_hole(cell)) continue;
      if (const int gaps = CountAlikeBeside(cage_of_, cell, board_);
          gaps < fewest) {
        fewest = gaps;
        seed = cell;
      }
    }
    if (seed < 0) return;
    Grow(seed);
  }
}

void CageLayout::Grow(Cell seed) {
  const auto cage = static_cast<int>(cages_.size());
  cages_.push_back({seed});
  cage_of_[seed] = cage;
  const size_t wanted = kCageSizes[random_.Below(std::size(kCageSizes))];
  while (cages_[cage].size() < wanted) {
    std::vector<Cell> free;
    for (const Cell member : cages_[cage]) {
      for (const Cell cell : board_.NeighboursOf(member)) {
        if (cage_of_[cell] < 0 && Fits(cage, cell)) free.push_back(cell);
      }
    }
    if (free.empty()) break;
    cage_of_[cages_[cage].emplace_back(AnyOf(free, random_))] = cage;
  }
  if (cages_[cage].size() > 1) return;
  for (const Cell cell : board_.NeighboursOf(seed)) {
    if (cage_of_[cell] < 0 || !Fits(cage_of_[cell], seed)) continue;
    cages_.pop_back();
    cage_of_[seed] = cage_of_[cell];
    return cages_[cage_of_[cell]].push_back(seed);
  }
}

bool CageLayout::Fits(int cage, Cell cell) const {
  return cages_[cage].size() < kLargestCage &&
         std::ranges::none_of(
             cages_[cage],
             [&](Cell member) { return solution_[member] == solution_[cell]; });
}

std::vector<Cage> CageLayout::Cages() const {
  std::vector<Cage> cages;
  std::vector<int> place(cages_.size(), -1);
  for (const Cell cell : board_.cells()) {
    int& at = place[cage_of_[cell]];
    if (at < 0) {
      at = static_cast<int>(cages.size());
      cages.emplace_back();
    }
    cages[at].sum += board_.ValueOf(solution_[cell]);
    cages[at].cells.push_back(board_.PlaceOf(cell));
  }
  return cages;
}

std::vector<Cell> CageLayout::Singles() const {
  std::vector<Cell> singles;
  for (const std::vector<Cell>& cage : cages_) {
    if (cage.size() == 1) singles.push_back(cage[0]);
  }
  return singles;
}

}  // namespace gavotte::sudoku
