// The candidates of every cell, and which of them have changed.

#ifndef SUDOKU_ENGINES_PROPAGATION_DOMAINS_H_
#define SUDOKU_ENGINES_PROPAGATION_DOMAINS_H_

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku::propagation {

// `std::popcount` would be a call into a library, on the baseline of x86-64.
inline int CountOf(DigitSet set) {
  set -= set >> 1 & 0x55555555;
  set = (set & 0x33333333) + (set >> 2 & 0x33333333);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}
// The sets below must not be empty.
inline bool IsSingle(DigitSet set) { return (set & (set - 1)) == 0; }
inline int LeastOf(DigitSet set) { return __builtin_ctz(set) + 1; }
inline int GreatestOf(DigitSet set) { return 32 - __builtin_clz(set); }

// The digits up to `digit`, which may be any number.
inline DigitSet UpTo(int digit) {
  return digit <= 0 ? 0 : digit >= 31 ? ~DigitSet{0} : AllDigits(digit);
}

class Domains {
 public:
  // A word of the set of constraints that are due, and some bits of it.
  struct Watch {
    int word;
    uint64_t bits;
  };

  // `watchers` lists, for each cell, the constraints that it wakes.
  void Reset(const std::vector<std::vector<Watch>>& watchers,
             int num_constraints) {
    watchers_ = watchers.data();
    sets_.assign(watchers.size(), ~DigitSet{0});
    due_.assign((num_constraints + 63) / 64, 0);
    settled_.resize(watchers.size() + 1);
    num_settled_ = 0;
  }

  DigitSet operator[](Cell cell) const { return sets_[cell]; }
  std::span<DigitSet> sets() { return sets_; }

  // Returns false if no candidate would be left.
  bool Keep(Cell cell, DigitSet digits) {
    const DigitSet left = sets_[cell] & digits;
    if (left == sets_[cell]) return true;
    if (left == 0) return false;
    sets_[cell] = left;
    settled_[num_settled_] = cell;
    num_settled_ += IsSingle(left) ? 1 : 0;
    for (const Watch& watch : watchers_[cell]) due_[watch.word] |= watch.bits;
    return true;
  }

  bool has_settled() const { return num_settled_ > 0; }
  // A cell that has come down to one candidate, or -1.
  Cell TakeSettled() {
    return num_settled_ > 0 ? settled_[--num_settled_] : -1;
  }

  // The first constraint that a change has woken, or -1.
  int TakeDue() {
    for (size_t word = 0; word < due_.size(); ++word) {
      if (due_[word] == 0) continue;
      const int bit = std::countr_zero(due_[word]);
      due_[word] &= due_[word] - 1;
      return static_cast<int>(64 * word) + bit;
    }
    return -1;
  }
  void Dismiss(int constraint) {
    due_[constraint / 64] &= ~(uint64_t{1} << constraint % 64);
  }

  // After a failure.
  void ForgetChanges() {
    num_settled_ = 0;
    std::fill(due_.begin(), due_.end(), 0);
  }

 private:
  const std::vector<Watch>* watchers_ = nullptr;
  std::vector<DigitSet> sets_;
  std::vector<uint64_t> due_;
  std::vector<Cell> settled_;
  int num_settled_ = 0;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_DOMAINS_H_
