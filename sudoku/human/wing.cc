// A pivot XY, or XYZ, that sees a cell XZ and a cell YZ: one of them is Z.

#include "sudoku/human/techniques.h"

namespace gavotte::sudoku::human {

Found FindWing(const Position& position, int pivot_digits) {
  for (Cell pivot = 0; pivot < position.num_cells(); ++pivot) {
    const DigitSet middle = position.candidates(pivot);
    if (CountOf(middle) != pivot_digits) continue;
    for (const Cell left : position.rules().peers(pivot)) {
      if (CountOf(position.candidates(left)) != 2) continue;
      for (const Cell right : position.rules().peers(pivot)) {
        const DigitSet both =
            position.candidates(left) | position.candidates(right);
        const DigitSet common =
            position.candidates(left) & position.candidates(right);
        if (right <= left || CountOf(position.candidates(right)) != 2 ||
            CountOf(both) != 3 ||
            middle != (pivot_digits == 3 ? both : both ^ common)) {
          continue;
        }
        Step step{.digits = common, .cells = {pivot, left, right}};
        position.StrikeWhereAllSee(std::span(step.cells).last(pivot_digits),
                                   LowestDigit(common), step);
        if (!step.eliminate.empty()) return step;
      }
    }
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku::human
