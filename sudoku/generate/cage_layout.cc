#include "sudoku/generate/cage_layout.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "sudoku/generate/variants.h"

namespace gavotte::sudoku {
namespace {

struct CageStyle {
  size_t largest;
  // For each grain, the sizes of which a new cage aims at one.
  size_t sizes[3][10];
};

constexpr CageStyle kKillerStyle = {5,
                                    {{2, 2, 2, 2, 2, 2, 2, 2, 3, 3},
                                     {2, 2, 2, 3, 3, 3, 3, 4, 4, 5},
                                     {2, 3, 3, 3, 4, 4, 4, 4, 5, 5}}};
constexpr CageStyle kKenKenStyle = {4,
                                    {{2, 2, 2, 2, 2, 2, 2, 2, 2, 3},
                                     {2, 2, 2, 2, 2, 2, 2, 3, 3, 4},
                                     {2, 2, 3, 3, 3, 3, 4, 4, 4, 4}}};

const CageStyle& CageStyleOf(bool is_kenken) {
  return is_kenken ? kKenKenStyle : kKillerStyle;
}

}  // namespace

CageLayout::CageLayout(const Board& board, const Grid& solution,
                       Variant variant, Grain grain, base::Random& random)
    : board_(&board),
      solution_(&solution),
      random_(&random),
      is_kenken_(variant == Variant::kKenKen),
      cage_of_(solution.size(), -1) {
  FillGaps(grain);
}

void CageLayout::Redraw(Cell cell, Grain grain) {
  std::vector<Cell> around = board_->NeighboursOf(cell);
  around.push_back(cell);
  for (const Cell near : around) {
    if (cage_of_[near] < 0) continue;
    for (const Cell member : std::exchange(cages_[cage_of_[near]].cells, {}))
      cage_of_[member] = -1;
  }
  FillGaps(grain);
}

// The most enclosed cell goes first, so that few are left on their own.
void CageLayout::FillGaps(Grain grain) {
  const std::vector<int> order =
      random_->Permutation(static_cast<int>(cage_of_.size()));
  for (;;) {
    Cell seed = -1;
    int fewest = INT32_MAX;
    for (const Cell cell : order) {
      if (cage_of_[cell] >= 0 || board_->is_hole(cell)) continue;
      if (const int gaps = CountAlikeBeside(cage_of_, cell, *board_);
          gaps < fewest) {
        fewest = gaps;
        seed = cell;
      }
    }
    if (seed < 0) return;
    Group& cage = cages_[Grow(seed, grain)];
    if (is_kenken_) cage.operation = ChooseOperation(cage.cells);
  }
}

// Returns the cage of `seed`: a new one, or a neighbour's if it has no room.
int CageLayout::Grow(Cell seed, Grain grain) {
  const auto cage = static_cast<int>(cages_.size());
  std::vector<Cell>& cells = cages_.emplace_back().cells;
  cage_of_[cells.emplace_back(seed)] = cage;
  const auto& sizes = CageStyleOf(is_kenken_).sizes[static_cast<int>(grain)];
  const size_t wanted = sizes[random_->Below(std::size(sizes))];
  while (cells.size() < wanted) {
    std::vector<Cell> free;
    for (const Cell member : cells) {
      for (const Cell cell : board_->NeighboursOf(member)) {
        if (cage_of_[cell] < 0 && Fits(cage, cell)) free.push_back(cell);
      }
    }
    if (free.empty()) break;
    cage_of_[cells.emplace_back(AnyOf(free, *random_))] = cage;
  }
  if (cells.size() > 1) return cage;
  for (const Cell cell : board_->NeighboursOf(seed)) {
    if (cage_of_[cell] < 0 || !Fits(cage_of_[cell], seed)) continue;
    cages_.pop_back();
    cages_[cage_of_[cell]].cells.push_back(seed);
    return cage_of_[seed] = cage_of_[cell];
  }
  return cage;
}

bool CageLayout::Fits(int cage, Cell cell) const {
  const std::vector<Cell>& cells = cages_[cage].cells;
  return cells.size() < CageStyleOf(is_kenken_).largest &&
         (is_kenken_ || std::ranges::none_of(
                            cells,
                            [&](Cell member) {
                              return (*solution_)[member] == (*solution_)[cell];
                            }));
}

// Few pairs divide, so those that do mostly get that sign. This gives about the
// mixture of published puzzles.
char CageLayout::ChooseOperation(const std::vector<Cell>& cells) const {
  std::vector<char> choices = {'+'};
  for (const char operation :
       std::string_view(cells.size() == 2 ? "++**---//////" : "*")) {
    if (ResultOf(cells, operation) > 0) choices.push_back(operation);
  }
  return AnyOf(choices, *random_);
}

// 0 if it is no whole number. Only two cells may subtract or divide.
int CageLayout::ResultOf(const std::vector<Cell>& cells, char operation) const {
  int sum = 0;
  int product = 1;
  int greatest = 0;
  for (const Cell cell : cells) {
    const int value = board_->ValueOf((*solution_)[cell]);
    sum += value;
    if (operation == '*') product *= value;
    greatest = std::max(greatest, value);
  }
  if (operation == '+') return sum;
  if (operation == '*') return product;
  const int other = sum - greatest;
  if (operation == '-') return greatest - other;
  return other > 0 && greatest % other == 0 ? greatest / other : 0;
}

void CageLayout::AddTo(RuleOptions& options) const {
  for (const Cell first : board_->cells()) {
    const auto& [members, operation] = cages_[cage_of_[first]];
    if (first != std::ranges::min(members)) continue;
    std::vector<Cell> cells = members;
    std::ranges::sort(cells);
    std::vector<Place> places;
    places.reserve(cells.size());
    for (const Cell cell : cells) places.push_back(board_->PlaceOf(cell));
    const int result = ResultOf(cells, operation);
    if (!is_kenken_) {
      options.cages.push_back({result, std::move(places)});
      continue;
    }
    options.more.push_back(
        {.type = std::string(kArithmeticCages),
         .cells = std::move(places),
         .value = result,
         .text = cells.size() > 1 ? std::string(1, operation) : ""});
  }
}

std::vector<Cell> CageLayout::Singles() const {
  std::vector<Cell> singles;
  for (const Group& cage : cages_) {
    if (cage.cells.size() == 1) singles.push_back(cage.cells[0]);
  }
  return singles;
}

}  // namespace gavotte::sudoku
