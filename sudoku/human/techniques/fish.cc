// A digit that some rows confine to as many columns leaves the rest of those
// columns, and the other way round: X-Wing, Swordfish and Jellyfish.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/subsets.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

namespace {

// `bases` and `covers` are the first houses of a grid's lines.
Found FindFishIn(const Position& position, Position::Time since, int size,
                 int bases, int covers) {
  Step step;
  for (int digit = 1; digit <= position.size(); ++digit) {
    if (!position.DigitChangedSince(digit, since)) continue;
    Sets places;
    for (int line = 0; line < position.size(); ++line)
      places[line] = position.places(bases + line, digit);
    const auto accept = [&](PlaceSet lines, PlaceSet crossing) {
      PlaceSet beyond = 0;
      for (const int line : PlacesIn(crossing))
        beyond |= position.places(covers + line, digit) & ~lines;
      if (beyond == 0) return false;
      step = {.digits = DigitBit(digit)};
      for (const int line : PlacesIn(crossing)) {
        const PlaceSet found = position.places(covers + line, digit);
        step.other_houses.push_back(covers + line);
        for (const Cell cell : position.CellsAt(covers + line, found & lines))
          step.cells.push_back(cell);
        for (const Cell cell : position.CellsAt(covers + line, found & ~lines))
          position.Strike(cell, step.digits, step);
      }
      for (const int line : PlacesIn(lines))
        step.houses.push_back(bases + line);
      return true;
    };
    if (FindSubset(places, position.size(), size, accept)) return step;
  }
  return std::nullopt;
}

}  // namespace

Found FindFish(const Position& position, Position::Time since, int size) {
  for (const auto& [rows, columns] : position.lattices()) {
    if (Found step = FindFishIn(position, since, size, columns, rows))
      return step;
    if (Found step = FindFishIn(position, since, size, rows, columns))
      return step;
  }
  return std::nullopt;
}

std::string DescribeFish(const Narrator& words) {
  return absl::Substitute(
      "In $0, $1 fits only in $2, which can therefore have it nowhere else. $3",
      words.Houses(), words.Digits(),
      words.HouseNames(words.step().other_houses), words.Outcome());
}

}  // namespace gavotte::sudoku::human
