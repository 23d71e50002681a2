// Digits with only as many places in a house fill those places.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/subsets.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

Found FindHiddenSet(const Position& position, Position::Time since, int size,
                    Use use) {
  Step step;
  for (int house = position.num_houses() - 1; house >= 0; --house) {
    if (!position.HouseChangedSince(house, since) ||
        CountOf(position.blanks(house)) <= size)
      continue;
    Sets places;
    for (int digit = 1; digit <= position.size(); ++digit)
      places[digit - 1] = position.places(house, digit);
    const auto accept = [&](DigitSet digits, PlaceSet filled) {
      for (const int digit : DigitsIn(AllDigits(position.size()) & ~digits)) {
        const PlaceSet left = places[digit - 1] & ~filled;
        if (left == places[digit - 1] ||
            (use == Use::kDirect && !IsSingle(left)))
          continue;
        step = {.digits = digits,
                .cells = position.CellsAt(house, filled),
                .houses = {house}};
        if (use == Use::kDirect) {
          step.place = {{position.CellsAt(house, left)[0], digit}};
          step.other_houses = {house};
        } else {
          for (const Cell cell : step.cells)
            position.Strike(cell, ~digits, step);
        }
        return true;
      }
      return false;
    };
    if (FindSubset(places, position.size(), size, accept)) return step;
  }
  return std::nullopt;
}

std::string DescribeHiddenSet(const Narrator& words) {
  return absl::Substitute(
      "In $0, $1 fit only in $2, which leaves no room there for another digit. "
      "$3",
      words.Houses(), words.Digits(), words.Cells(), words.Outcome());
}

}  // namespace gavotte::sudoku::human
