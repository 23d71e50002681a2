// The last resort: the digit that a full search gives a cell with few
// candidates.

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

Step Guess(const Position& position, const Grid& solution) {
  Cell best = -1;
  for (Cell cell = 0; cell < position.num_cells(); ++cell) {
    if (position.candidates(cell) == 0) continue;
    if (best < 0 ||
        CountOf(position.candidates(cell)) < CountOf(position.candidates(best)))
      best = cell;
  }
  return {.technique = kGuess,
          .place = {{best, solution[best]}},
          .digits = position.candidates(best),
          .cells = {best}};
}

std::string DescribeGuess(const Narrator& words) {
  return absl::Substitute(
      "No technique on the ladder applies, so guess among $0 in $1. The test "
      "is a full search, which finds a solution only with $2. $3",
      words.Digits(), words.Cells(),
      words.DigitNames(DigitBit(words.step().place[0].digit)), words.Outcome());
}

}  // namespace gavotte::sudoku::human
