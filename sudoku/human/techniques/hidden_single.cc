// A digit with one place in a house. It is easier to see in a box.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

std::optional<Single> LocateHiddenSingle(const Position& position) {
  constexpr Rating kHarderInLine = 3;
  for (int house = position.num_houses() - 1; house >= 0; --house) {
    if (position.singles(house) == 0) continue;
    const int digit = LowestDigit(position.singles(house));
    const Cell cell =
        position.CellAt(house, std::countr_zero(position.places(house, digit)));
    return Single{
        house, {cell, digit}, position.IsLine(house) ? kHarderInLine : 0};
  }
  return std::nullopt;
}

Found StepOf(const std::optional<Single>& single) {
  if (!single) return std::nullopt;
  return Step{.rating = single->rating,
              .place = {single->place},
              .digits = DigitBit(single->place.digit),
              .cells = {single->place.cell},
              .houses = {single->house}};
}

Found FindHiddenSingle(const Position& position) {
  return StepOf(LocateHiddenSingle(position));
}

std::string DescribeHiddenSingle(const Narrator& words) {
  if (words.step().form == Form::kImpossible)
    return absl::Substitute("In $0, $1 fits nowhere.", words.Houses(),
                            words.Digits());
  return absl::Substitute("In $0, $1 fits only in $2.", words.Houses(),
                          words.Digits(), words.Cells());
}

}  // namespace gavotte::sudoku::human
