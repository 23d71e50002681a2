#include "sudoku/generate/plain_view.h"

#include <algorithm>
#include <bit>

namespace gavotte::sudoku {

PlainView::PlainView(const Rules& rules)
    : size_(rules.size()),
      words_((rules.num_cells() + 63) / 64),
      peers_(rules.num_cells() * words_),
      houses_(rules.num_cells()),
      places_(words_) {
  const auto add = [](Cell cell, uint64_t* set) {
    set[cell / 64] |= uint64_t{1} << cell % 64;
  };
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    for (const Cell peer : rules.peers(cell)) add(peer, &peers_[cell * words_]);
  }
  for (const House& house : rules.houses()) {
    for (const Cell cell : house.cells) {
      std::vector<uint64_t>& sets = houses_[cell];
      sets.resize(sets.size() + words_);
      for (const Cell other : house.cells) {
        if (other != cell) add(other, &sets[sets.size() - words_]);
      }
    }
  }
}

PlainView::Clues PlainView::CluesOf(const Grid& solution) const {
  Clues clues((size_ + 1) * words_);
  for (size_t cell = 0; cell < solution.size(); ++cell)
    clues[solution[cell] * words_ + cell / 64] |= uint64_t{1} << cell % 64;
  return clues;
}

template <size_t kWords>
bool PlainView::IsSingle(Cell cell, int digit, const uint64_t* clues) {
  const size_t words = kWords > 0 ? kWords : words_;
  const auto meet = [&](const uint64_t* a, const uint64_t* b) {
    uint64_t common = 0;
    for (size_t word = 0; word < words; ++word) common |= a[word] & b[word];
    return common != 0;
  };
  int seen = 0;
  for (int other = 1; other <= size_; ++other)
    seen += meet(&peers_[cell * words], clues + other * words) ? 1 : 0;
  if (seen == size_ - 1) return true;

  uint64_t* const places = places_.data();
  std::copy_n(clues, words, places);
  for (size_t at = 0; at < words; ++at) {
    for (uint64_t bits = clues[digit * words + at]; bits != 0;
         bits &= bits - 1) {
      const uint64_t* const peers =
          &peers_[(64 * at + std::countr_zero(bits)) * words];
      for (size_t word = 0; word < words; ++word) places[word] &= ~peers[word];
    }
  }
  bool is_hidden = false;
  for (size_t house = 0; house < houses_[cell].size(); house += words)
    is_hidden |= !meet(&houses_[cell][house], places);
  return is_hidden;
}

bool PlainView::IsForced(Cell cell, int digit, const Clues& clues) {
  return words_ == 2 ? IsSingle<2>(cell, digit, clues.data())
                     : IsSingle<0>(cell, digit, clues.data());
}

}  // namespace gavotte::sudoku
