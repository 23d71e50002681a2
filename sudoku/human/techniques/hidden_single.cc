// A digit with one place in a house. It is easier to see in a box.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

Found FindHiddenSingle(const Position& position) {
  constexpr Rating kHarderInLine = 3;
  for (int house = position.num_houses() - 1; house >= 0; --house) {
    for (int digit = 1; digit <= position.size(); ++digit) {
      if (!std::has_single_bit(position.places(house, digit))) continue;
      const Cell cell =
          position.CellsAt(house, position.places(house, digit))[0];
      return Step{.rating = position.IsLine(house) ? kHarderInLine : 0,
                  .place = {{cell, digit}},
                  .digits = DigitBit(digit),
                  .cells = {cell},
                  .houses = {house}};
    }
  }
  return std::nullopt;
}

std::string DescribeHiddenSingle(const Narrator& words) {
  if (words.step().form == Form::kImpossible)
    return absl::Substitute("In $0, $1 fits nowhere.", words.Houses(),
                            words.Digits());
  return absl::Substitute("In $0, $1 fits only in $2.", words.Houses(),
                          words.Digits(), words.Cells());
}

}  // namespace gavotte::sudoku::human
