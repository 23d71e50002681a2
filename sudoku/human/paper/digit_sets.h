// Small sets, of digits or of places, as bits.

#ifndef SUDOKU_HUMAN_PAPER_DIGIT_SETS_H_
#define SUDOKU_HUMAN_PAPER_DIGIT_SETS_H_

#include <bit>
#include <cstdint>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku::human {

// Positions within one house.
using PlaceSet = uint32_t;

inline int CountOf(uint32_t set) {
  // Spelled out, since baseline x86 would call a function for it.
  set -= set >> 1 & 0x55555555;
  set = (set & 0x33333333) + (set >> 2 & 0x33333333);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}
inline bool IsSingle(uint32_t set) { return (set ^ (set - 1)) > set - 1; }
inline bool IsPair(uint32_t set) { return IsSingle(set & (set - 1)); }
inline int LowestDigit(DigitSet digits) { return std::countr_zero(digits) + 1; }
inline int HighestDigit(DigitSet digits) {
  return 32 - std::countl_zero(digits);
}

// The members of a set: `for (const int digit : DigitsIn(set))`.
template <int kFirst>
class Members {
 public:
  explicit Members(uint32_t set) : set_(set) {}
  Members begin() const { return *this; }
  Members end() const { return Members(0); }
  int operator*() const { return std::countr_zero(set_) + kFirst; }
  void operator++() { set_ &= set_ - 1; }
  bool operator==(const Members&) const = default;

 private:
  uint32_t set_;
};
using DigitsIn = Members<1>;
using PlacesIn = Members<0>;

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_DIGIT_SETS_H_
