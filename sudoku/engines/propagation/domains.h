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
  explicit Domains(int num_cells) : sets_(num_cells), settled_(num_cells + 1) {}

  // A note is a set of digits that a constraint keeps for itself. Like a
  // cell's, it starts full and is put back after a guess. Returns the index of
  // the first in `sets`.
  int AddNotes(int count) {
    sets_.resize(sets_.size() + count);
    return static_cast<int>(sets_.size()) - count;
  }

  // Call it once, and then `Watch` for each cell of each constraint.
  void MakeRoomFor(size_t num_constraints) {
    due_.resize((num_constraints + 63) / 64);
    watchers_.resize(settled_.size() * due_.size());
  }
  void Watch(Cell cell, int constraint) {
    watchers_[cell * due_.size() + constraint / 64] |= uint64_t{1}
                                                       << constraint % 64;
  }

  void Reset() {
    std::ranges::fill(sets_, ~DigitSet{0});
    ForgetChanges();
  }

  DigitSet operator[](Cell cell) const { return sets_[cell]; }
  // The cells' candidates, and then the notes.
  std::span<DigitSet> sets() { return sets_; }

  // Returns false if no candidate would be left.
  bool Keep(Cell cell, DigitSet digits) {
    const DigitSet left = sets_[cell] & digits;
    if (left == sets_[cell]) return true;
    if (left == 0) return false;
    sets_[cell] = left;
    settled_[num_settled_] = cell;
    num_settled_ += IsSingle(left) ? 1 : 0;
    const uint64_t* woken = watchers_.data() + cell * due_.size();
    for (uint64_t& word : due_) word |= *woken++;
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
  std::vector<DigitSet> sets_;
  std::vector<uint64_t> due_;       // A bit for each constraint.
  std::vector<uint64_t> watchers_;  // By cell: those that it wakes.
  std::vector<Cell> settled_;
  int num_settled_ = 0;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_DOMAINS_H_
