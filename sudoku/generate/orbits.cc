#include "sudoku/generate/orbits.h"

#include <algorithm>
#include <utility>

#include "sudoku/audit/symmetry.h"

namespace gavotte::sudoku {

Orbits::Orbits(const Board& board, Symmetry symmetry)
    : num_cells_(static_cast<int>(board.cells().size())) {
  for (const Cell first : board.cells()) {
    std::vector<Cell> orbit = {first};
    while (ImageOf(orbit.back(), board, symmetry) != first)
      orbit.push_back(*ImageOf(orbit.back(), board, symmetry));
    if (*std::min_element(orbit.begin(), orbit.end()) != first) continue;
    ++census_[orbit.size()];
    orbits_.push_back(std::move(orbit));
  }
}

// Each size divides the next, so it is never wrong to take the largest first.
bool Orbits::AddsUpTo(const Census& census, int count) {
  if (count < 0) return false;
  for (const int size : {4, 2, 1})
    count -= size * std::min(census[size], count / size);
  return count == 0;
}

std::vector<int> Orbits::CountsIn(ClueRange range) const {
  std::vector<int> counts;
  for (int count = std::max(range.least, 0);
       count <= std::min(range.most, num_cells_); ++count) {
    if (AddsUpTo(census_, count)) counts.push_back(count);
  }
  return counts;
}

std::vector<int> Orbits::Choose(ClueRange range, base::Random& random) const {
  const std::vector<int> counts = CountsIn(range);
  int wanted = counts[random.Below(static_cast<int>(counts.size()))];
  std::vector<int> chosen;
  Census left = census_;
  for (const int orbit : random.Permutation(size())) {
    const auto cells = static_cast<int>(orbits_[orbit].size());
    --left[cells];
    if (!AddsUpTo(left, wanted - cells)) continue;
    chosen.push_back(orbit);
    wanted -= cells;
  }
  return chosen;
}

}  // namespace gavotte::sudoku
