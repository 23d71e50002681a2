// Cells of a house with only as many digits among them use those digits up.

#include <algorithm>

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/subsets.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

Sets CandidatesIn(const Position& position, int house) {
  Sets candidates;
  for (int place = 0; place < position.size(); ++place)
    candidates[place] = position.candidates(position.CellAt(house, place));
  return candidates;
}

bool StrikeOutside(const Position& position, int house, PlaceSet set,
                   DigitSet digits, Step& step) {
  for (const int place : PlacesIn(position.blanks(house) & ~set))
    position.Strike(position.CellAt(house, place), digits, step);
  return !step.eliminate.empty();
}

}  // namespace

Found FindNakedSet(const Position& position, Position::Time since, int size) {
  Step step;
  for (int house = position.num_houses() - 1; house >= 0; --house) {
    if (!position.HouseChangedSince(house, since) ||
        CountOf(position.blanks(house)) <= size)
      continue;
    const auto accept = [&](PlaceSet set, DigitSet digits) {
      if (!StrikeOutside(position, house, set, digits, step)) return false;
      step.digits = digits;
      step.cells = position.CellsAt(house, set);
      step.houses = {house};
      return true;
    };
    if (FindSubset(CandidatesIn(position, house), position.size(), size,
                   accept))
      return step;
  }
  return std::nullopt;
}

bool FindSetWithExtras(const Position& position,
                       const std::vector<Cell>& holders, DigitSet extras,
                       Step& step) {
  constexpr int kLargestSet = 6;
  for (int size = std::max(CountOf(extras), 2); size <= kLargestSet; ++size) {
    for (const Position::Seat seat : position.seats(holders[0])) {
      PlaceSet held = 0;
      for (const Cell cell : holders) {
        for (const Position::Seat other : position.seats(cell))
          held |= other.house == seat.house ? 1 << other.place : 0;
      }
      if (CountOf(held) != std::ssize(holders)) continue;
      const PlaceSet rest = position.blanks(seat.house) & ~held;
      const auto accept = [&](PlaceSet set, DigitSet digits) {
        if (!StrikeOutside(position, seat.house, set | held, digits, step))
          return false;
        step.form = Form::kNakedSet;
        // A large naked set is seen as the small hidden set beside it.
        step.rating +=
            std::clamp(std::min(size, CountOf(rest) + 1 - size) - 1, 1, 3);
        step.houses = {seat.house};
        for (const Cell cell : position.CellsAt(seat.house, set))
          step.other_cells.push_back(cell);
        return true;
      };
      if (ExtendSubset(CandidatesIn(position, seat.house), rest, size - 1, size,
                       0, extras, accept))
        return true;
    }
  }
  return false;
}

std::string DescribeNakedSet(const Narrator& words) {
  return absl::Substitute(
      "In $0, $1 can hold only $2, and so use those digits up. $3",
      words.Houses(), words.Cells(), words.Digits(), words.Outcome());
}

}  // namespace gavotte::sudoku::human
