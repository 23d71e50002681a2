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
    if ((places & overlap.there) == 0 ||
        !std::has_single_bit(places & ~overlap.there))
      continue;
    // Diagonals cross, so the places to be struck may include a locked one.
    const std::vector<Cell> struck =
        position.CellsAt(overlap.other, places & overlap.there);
    if (std::find_first_of(struck.begin(), struck.end(), step.cells.begin(),
                           step.cells.end()) != struck.end())
      continue;
    step.place = {
        {position.CellsAt(overlap.other, places & ~overlap.there)[0], digit}};
    step.other_houses.push_back(overlap.other);
    return true;
  }
  return false;
}

}  // namespace

Found FindLockedCandidates(const Position& position, bool pointing, Use use) {
  for (int base = 0; base < position.num_houses(); ++base) {
    if (position.IsLine(base) == pointing) continue;
    for (const Position::Overlap& overlap : position.overlaps(base)) {
      for (int digit = 1; digit <= position.size(); ++digit) {
        const PlaceSet places = position.places(base, digit);
        const PlaceSet beyond =
            position.places(overlap.other, digit) & ~overlap.there;
        if (places == 0 || (places & ~overlap.here) != 0 || beyond == 0)
          continue;
        Step step{.digits = DigitBit(digit),
                  .cells = position.CellsAt(base, places),
                  .houses = {base},
                  .other_houses = {overlap.other}};
        if (use == Use::kDirect) {
          if (UncoverSingle(position, base, overlap.other, digit, step))
            return step;
          continue;
        }
        for (const Cell cell : position.CellsAt(overlap.other, beyond))
          position.Strike(cell, step.digits, step);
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
