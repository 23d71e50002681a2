// A digit that one house confines to where it crosses another leaves the rest
// of that other. From a box that is pointing, and from a line claiming.

#include <algorithm>

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

// Looks for a house like `base` that is left one place for the digit.
bool UncoverSingle(const Position& position, int base, int cover, int digit,
                   Step& step) {
  for (const Position::Overlap& overlap : position.overlaps(cover)) {
    if (overlap.other == base ||
        position.house(overlap.other).kind != position.house(base).kind)
      continue;
    const PlaceSet places = position.places(overlap.other, digit);
    if ((places & overlap.there) == 0 || !IsSingle(places & ~overlap.there))
      continue;
    // Diagonals cross, so the places to be struck may include a locked one.
    const std::vector<Cell> struck =
        position.CellsAt(overlap.other, places & overlap.there);
    const std::vector<Cell> locked =
        position.CellsAt(base, position.places(base, digit));
    if (std::ranges::find_first_of(struck, locked) != struck.end()) continue;
    step.place = {
        {position.CellsAt(overlap.other, places & ~overlap.there)[0], digit}};
    step.other_houses = {cover, overlap.other};
    return true;
  }
  return false;
}

}  // namespace

Found FindLockedCandidates(const Position& position, Position::Time since,
                           bool pointing, Use use) {
  DigitSet changed = 0;
  for (int digit = 1; digit <= position.size(); ++digit)
    changed |= position.DigitChangedSince(digit, since) ? DigitBit(digit) : 0;
  const auto digits_at = [&](int house, PlaceSet places) {
    DigitSet digits = 0;
    for (const int place : PlacesIn(places & position.blanks(house)))
      digits |= position.candidates(position.CellAt(house, place));
    return digits;
  };
  Step step;
  for (int base = 0; base < position.num_houses(); ++base) {
    if (position.IsLine(base) == pointing ||
        (use == Use::kEliminating && !position.HouseChangedSince(base, since)))
      continue;
    for (const auto& [cover, here, there] : position.overlaps(base)) {
      DigitSet locked = changed & digits_at(base, here);
      if (locked != 0) locked &= ~digits_at(base, ~here);
      if (locked != 0) locked &= digits_at(cover, ~there);
      for (const int digit : DigitsIn(locked)) {
        if (use == Use::kEliminating) {
          step.other_houses = {cover};
          for (const int place :
               PlacesIn(position.places(cover, digit) & ~there))
            step.eliminate.push_back({position.CellAt(cover, place), digit});
        } else if (!UncoverSingle(position, base, cover, digit, step)) {
          continue;
        }
        step.digits = DigitBit(digit);
        step.cells = position.CellsAt(base, position.places(base, digit));
        step.houses = {base};
        return step;
      }
    }
  }
  return std::nullopt;
}

std::string DescribeLockedCandidates(const Narrator& words) {
  return absl::Substitute(
      "In $0, $1 fits only in $2, within $3, so it is nowhere else in $3. $4",
      words.Houses(), words.Digits(), words.Cells(),
      words.HouseNames({words.step().other_houses[0]}), words.Outcome());
}

}  // namespace gavotte::sudoku::human
