// A cell with one candidate.

#include "sudoku/human/techniques.h"

namespace gavotte::sudoku::human {

Found FindNakedSingle(const Position& position) {
  for (Cell cell = 0; cell < position.num_cells(); ++cell) {
    const DigitSet digits = position.candidates(cell);
    if (std::has_single_bit(digits))
      return Step{.place = {{cell, LowestDigit(digits)}},
                  .digits = digits,
                  .cells = {cell}};
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku::human
