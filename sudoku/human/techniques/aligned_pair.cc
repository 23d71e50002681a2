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
  // For each cell, the excluders that see it and have a digit of it and of `a`.
  std::vector<int> useful(position.num_cells());
  std::vector<int> sizes(position.num_cells());
  for (Cell cell = 0; cell < position.num_cells(); ++cell)
    sizes[cell] = CountOf(position.candidates(cell));
  Step step;
  for (Cell a = 0; a < position.num_cells(); ++a) {
    if (sizes[a] == 0) continue;
    excluders.clear();
    std::ranges::copy_if(position.peers(a), std::back_inserter(excluders),
                         [&](Cell cell) { return sizes[cell] == 2; });
    if (excluders.size() < 2) continue;
    std::ranges::fill(useful, 0);
    for (const Cell excluder : excluders) {
      const DigitSet digits = position.candidates(excluder);
      const DigitSet ours = digits & position.candidates(a);
      if (ours == 0) continue;
      const DigitSet theirs = ours == digits ? digits : digits ^ ours;
      for (const Cell b : position.peers(excluder))
        useful[b] += (position.candidates(b) & theirs) != 0 ? 1 : 0;
    }
    for (Cell b = a + 1; b < position.num_cells(); ++b) {
      // Each of those takes one partner from a digit, and so may the cells
      // themselves.
      if (static_cast<unsigned>(std::min(sizes[a], sizes[b]) - 1) >=
          static_cast<unsigned>(useful[b] + (position.Sees(a, b) ? 1 : 0)))
        continue;
      step.other_cells.clear();
      std::ranges::copy_if(excluders, std::back_inserter(step.other_cells),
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
