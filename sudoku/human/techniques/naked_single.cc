// A cell with one candidate.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

Found FindNakedSingle(const Position& position) {
  for (Cell cell = 0; cell < position.num_cells(); ++cell) {
    const DigitSet digits = position.candidates(cell);
    if (IsSingle(digits))
      return Step{.place = {{cell, LowestDigit(digits)}},
                  .digits = digits,
                  .cells = {cell}};
  }
  return std::nullopt;
}

std::string DescribeNakedSingle(const Narrator& words) {
  if (words.step().form == Form::kImpossible)
    return absl::Substitute("No digit fits in $0.", words.Cells());
  return absl::Substitute("Only $0 fits in $1.", words.Digits(), words.Cells());
}

}  // namespace gavotte::sudoku::human
