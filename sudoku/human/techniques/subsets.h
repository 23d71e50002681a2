// The search that naked sets, hidden sets and fish share.

#ifndef SUDOKU_HUMAN_TECHNIQUES_SUBSETS_H_
#define SUDOKU_HUMAN_TECHNIQUES_SUBSETS_H_

#include <array>
#include <cstdint>

#include "sudoku/human/paper/position.h"

namespace gavotte::sudoku::human {

using Sets = std::array<uint32_t, kMaxSize>;

// Chooses `count` more of the sets named by `from`, whose union with `joined`
// has `size` members. Calls `accept(chosen, union)` until that returns true.
template <typename Accept>
bool ExtendSubset(const Sets& sets, uint32_t from, int count, int size,
                  uint32_t chosen, uint32_t joined, const Accept& accept) {
  if (count == 0) return CountOf(joined) == size && accept(chosen, joined);
  for (const int index : PlacesIn(from)) {
    from &= from - 1;
    const uint32_t wider = joined | sets[index];
    if (CountOf(wider) <= size &&
        ExtendSubset(sets, from, count - 1, size, chosen | 1 << index, wider,
                     accept))
      return true;
  }
  return false;
}

// Chooses `size` of the first `total` sets, with `size` members among them and
// at least two in each.
template <typename Accept>
bool FindSubset(const Sets& sets, int total, int size, const Accept& accept) {
  uint32_t from = 0;
  for (int i = 0; i < total; ++i)
    from |= static_cast<uint32_t>(CountOf(sets[i]) - 2U <= size - 2U) << i;
  return CountOf(from) >= size &&
         ExtendSubset(sets, from, size, size, 0, 0, accept);
}

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_SUBSETS_H_
