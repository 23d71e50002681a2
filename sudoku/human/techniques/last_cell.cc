// A house with one blank.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

Found FindLastCell(const Position& position) {
  for (int house = 0; house < position.num_houses(); ++house) {
    if (!std::has_single_bit(position.blanks(house))) continue;
    const Cell cell = position.CellsAt(house, position.blanks(house))[0];
    const DigitSet digits = position.candidates(cell);
    return Step{.place = {{cell, LowestDigit(digits)}},
                .digits = digits,
                .cells = {cell},
                .houses = {house}};
  }
  return std::nullopt;
}

std::string DescribeLastCell(const Narrator& words) {
  return absl::Substitute("The last blank in $0 is $1, so it is $2.",
                          words.Houses(), words.Cells(), words.Digits());
}

}  // namespace gavotte::sudoku::human
