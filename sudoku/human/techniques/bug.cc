// The bivalue universal grave. If every blank had two candidates, and every
// candidate two places in each house, solutions would come in pairs. So in a
// proper puzzle one of the candidates beyond that pattern is true.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

// For each cell, its extra candidates: those without which the position would
// be a grave. Empty if there is no such choice.
std::vector<DigitSet> FindExtras(const Position& position) {
  std::vector<DigitSet> extras(position.num_cells());
  for (int house = 0; house < position.num_houses(); ++house) {
    for (int digit = 1; digit <= position.size(); ++digit) {
      if (CountOf(position.places(house, digit)) < 3) continue;
      PlaceSet crowded = 0;
      for (const int place : PlacesIn(position.places(house, digit)))
        crowded |=
            CountOf(position.candidates(position.CellAt(house, place))) >= 3
                ? 1U << place
                : 0;
      if (crowded == 0) return {};
      if (IsSingle(crowded))
        extras[position.CellAt(house, std::countr_zero(crowded))] |=
            DigitBit(digit);
    }
  }
  for (Cell cell = 0; cell < position.num_cells(); ++cell) {
    if (position.grid()[cell] == 0 &&
        CountOf(position.candidates(cell) & ~extras[cell]) != 2)
      return {};
  }
  for (int house = 0; house < position.num_houses(); ++house) {
    for (int digit = 1; digit <= position.size(); ++digit) {
      int places = 0;
      for (const Cell cell :
           position.CellsAt(house, position.places(house, digit)))
        places += (extras[cell] & DigitBit(digit)) == 0 ? 1 : 0;
      if (places != 0 && places != 2) return {};
    }
  }
  return extras;
}

// Two cells have extras, and one of them must take one. If some other digit has
// only those two places in a house, neither cell has room for a third digit.
void StrikeBesideLockedDigit(const Position& position,
                             const std::vector<DigitSet>& extras, Step& step) {
  const Cell a = step.cells[0];
  const Cell b = step.cells[1];
  const DigitSet locked =
      position.candidates(a) & position.candidates(b) & ~step.digits;
  for (const Position::Seat seat : position.seats(a)) {
    if (CountOf(locked) != 1 ||
        position.CellsAt(seat.house,
                         position.places(seat.house, LowestDigit(locked))) !=
            step.cells)
      continue;
    step.form = Form::kLockedDigit;
    step.houses = {seat.house};
    for (const Cell cell : step.cells)
      position.Strike(cell, ~(extras[cell] | locked), step);
    return;
  }
}

}  // namespace

Found FindBug(const Position& position) {
  const std::vector<DigitSet> extras = FindExtras(position);
  Step step;
  for (Cell cell = 0; cell < std::ssize(extras); ++cell) {
    if (extras[cell] != 0) step.cells.push_back(cell);
    step.digits |= extras[cell];
  }
  if (step.cells.empty()) return std::nullopt;
  if (step.cells.size() == 1) {
    step.form = Form::kOneCell;
    position.Strike(step.cells[0], ~step.digits, step);
    return step;
  }
  step.rating = 1;
  if (CountOf(step.digits) == 1) {
    step.form = Form::kOneDigit;
    position.StrikeWhereAllSee(step.cells, LowestDigit(step.digits), step);
  }
  if (step.eliminate.empty() && step.cells.size() == 2)
    StrikeBesideLockedDigit(position, extras, step);
  if (step.eliminate.empty() &&
      !FindSetWithExtras(position, step.cells, step.digits, step))
    return std::nullopt;
  return step;
}

std::string DescribeBug(const Narrator& words) {
  return absl::Substitute(
      "Without $0 in $1, every blank would have two candidates and every "
      "candidate two places, and solutions would come in pairs. The puzzle has "
      "just one, so $2 is there.$3 $4",
      words.Digits(), words.Cells(),
      words.DigitNames(words.step().digits, " or "), words.Consequence(),
      words.Outcome());
}

}  // namespace gavotte::sudoku::human
