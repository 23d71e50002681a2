// Aligned pair exclusion. Two cells cannot hold the very two candidates of a
// cell that sees both. A candidate that is left without a partner goes.

#include <algorithm>

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

void StrikeUnpartnered(const Position& position, Cell cell, Cell partner,
                       Step& step) {
  for (const int digit : DigitsIn(position.candidates(cell))) {
    DigitSet partners = position.candidates(partner) &
                        ~(position.Sees(cell, partner) ? DigitBit(digit) : 0);
    for (const Cell excluder : step.other_cells) {
      if (position.Has(excluder, digit))
        partners &= ~(position.candidates(excluder) ^ DigitBit(digit));
    }
    if (partners == 0) step.eliminate.push_back({cell, digit});
  }
}

}  // namespace

Found FindAlignedPair(const Position& position) {
  std::vector<Cell> excluders;
  Step step;
  for (Cell a = 0; a < position.num_cells(); ++a) {
    if (position.candidates(a) == 0) continue;
    excluders = position.rules().peers(a);
    std::erase_if(excluders, [&](Cell cell) {
      return CountOf(position.candidates(cell)) != 2;
    });
    for (Cell b = a + 1; b < position.num_cells() && excluders.size() >= 2;
         ++b) {
      if (position.candidates(b) == 0) continue;
      step.other_cells.clear();
      std::copy_if(excluders.begin(), excluders.end(),
                   std::back_inserter(step.other_cells),
                   [&](Cell cell) { return position.Sees(cell, b); });
      if (step.other_cells.size() < 2) continue;
      StrikeUnpartnered(position, a, b, step);
      StrikeUnpartnered(position, b, a, step);
      if (step.eliminate.empty()) continue;
      step.cells = {a, b};
      return step;
    }
  }
  return std::nullopt;
}

std::string DescribeAlignedPair(const Narrator& words) {
  return absl::Substitute(
      "Together, $0 must leave a digit for $1, which see them both. Some of "
      "their candidates are in no pair that does. $2",
      words.Cells(), words.CellNames(words.step().other_cells),
      words.Outcome());
}

}  // namespace gavotte::sudoku::human
