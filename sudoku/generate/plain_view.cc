#include "sudoku/generate/plain_view.h"

#include <algorithm>
#include <bit>

#include "sudoku/constraints/traits.h"

namespace gavotte::sudoku {

PlainView::PlainView(const Rules& rules)
    : size_(rules.size()),
      only_differ_(
          !internal::FindRuleBeyond(internal::RuleKind::kPeers, rules)),
      words_((rules.num_cells() + 63) / 64),
      peers_(rules.num_cells() * words_),
      houses_(rules.num_cells()),
      open_(words_) {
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

PlainView::Sets PlainView::SetsOf(const Grid& solution,
                                  const Grid& clues) const {
  Sets sets((size_ + 1) * words_);
  for (size_t cell = 0; cell < solution.size(); ++cell) {
    if (solution[cell] == 0) continue;  // A hole in the board.
    sets[solution[cell] * words_ + cell / 64] |= uint64_t{1} << cell % 64;
    sets[cell / 64] |= static_cast<uint64_t>(clues[cell] != 0) << cell % 64;
  }
  return sets;
}

bool PlainView::IsHiddenSingle(Cell cell, int digit, const Sets& sets) {
  for (size_t word = 0; word < words_; ++word) open_[word] = ~sets[word];
  for (size_t at = 0; at < words_; ++at) {
    for (uint64_t clues = sets[at] & sets[digit * words_ + at]; clues != 0;
         clues &= clues - 1) {
      const size_t clue = 64 * at + std::countr_zero(clues);
      for (size_t word = 0; word < words_; ++word)
        open_[word] &= ~peers_[clue * words_ + word];
    }
  }
  for (size_t house = 0; house < houses_[cell].size(); house += words_) {
    uint64_t places = 0;
    for (size_t word = 0; word < words_; ++word)
      places |= houses_[cell][house + word] & open_[word];
    if (places == 0) return true;
  }
  return false;
}

bool PlainView::IsInFreeChain(Cell cell, int digit, int other,
                              const Sets& sets) {
  for (size_t word = 0; word < words_; ++word)
    open_[word] = sets[digit * words_ + word] | sets[other * words_ + word];
  waiting_ = {cell};
  while (!waiting_.empty()) {
    const Cell from = waiting_.back();
    waiting_.pop_back();
    for (size_t word = 0; word < words_; ++word) {
      uint64_t reached = peers_[from * words_ + word] & open_[word];
      if ((reached & sets[word]) != 0) return false;
      for (open_[word] ^= reached; reached != 0; reached &= reached - 1)
        waiting_.push_back(
            static_cast<Cell>(64 * word + std::countr_zero(reached)));
    }
  }
  return true;
}

PlainView::Finding PlainView::LookAt(Cell cell, int digit, const Sets& sets) {
  DigitSet others = 0;  // That no clue among its peers has.
  for (int other = 1; other <= size_; ++other) {
    uint64_t seen = 0;
    for (size_t word = 0; word < words_; ++word)
      seen |= peers_[cell * words_ + word] & sets[word] &
              sets[other * words_ + word];
    if (seen == 0 && other != digit) others |= DigitBit(other);
  }
  if (others == 0 || IsHiddenSingle(cell, digit, sets)) return Finding::kForced;
  for (; only_differ_ && others != 0; others &= others - 1) {
    if (IsInFreeChain(cell, digit, std::countr_zero(others) + 1, sets))
      return Finding::kFree;
  }
  return Finding::kUnknown;
}

}  // namespace gavotte::sudoku
