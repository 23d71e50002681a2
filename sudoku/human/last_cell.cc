// A house with one blank.

#include "sudoku/human/techniques.h"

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

}  // namespace gavotte::sudoku::human
