// Pencil marks, which a frame cannot express, as the sliced kernel reads them.
//
// They do not change during a search, and those of the trials of one puzzle
// differ in few places. So they are never transposed: a lane that takes up a
// puzzle flips the bits that differ.

#ifndef SUDOKU_ENGINES_SIMD_SLICED_MARKS_INL_H_
#define SUDOKU_ENGINES_SIMD_SLICED_MARKS_INL_H_

#include "sudoku/engines/simd/frame-inl.h"
#include "sudoku/engines/simd/slice-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

class SlicedMarks {
 public:
  // The lanes in which a digit, counted from 0, is struck out of a cell.
  const Slice& struck(int grid_cell, int digit) const {
    return planes_[grid_cell][digit];
  }

  // Null allows every digit everywhere.
  void Set(int lane, const uint32_t* candidates) {
    if (candidates == nullptr) candidates = kUnmarked.data();
    for (int first = 0; first < kCells; first += kBand) {
      uint32_t changed = 0;
      for (int i = 0; i < kBand; ++i) {
        const uint32_t struck = candidates[first + i] ^ kAllDigits;
        changed |= struck != struck_[lane][first + i] ? kBits[i] : 0;
      }
      for (; changed != 0; changed &= changed - 1) {
        const int cell = first + std::countr_zero(changed);
        SetCell(lane, cell, candidates[cell] ^ kAllDigits);
      }
    }
  }

 private:
  static constexpr int kBand = 27;
  static constexpr auto kBits = [] {
    std::array<uint32_t, kBand> bits = {};
    for (int i = 0; i < kBand; ++i) bits[i] = 1U << i;
    return bits;
  }();
  static constexpr auto kUnmarked = [] {
    std::array<uint32_t, kCells> candidates = {};
    candidates.fill(kAllDigits);
    return candidates;
  }();

  GAVOTTE_INLINE void SetCell(int lane, int cell, uint32_t struck) {
    for (uint32_t flips = (struck ^ struck_[lane][cell]) & kAllDigits;
         flips != 0; flips &= flips - 1) {
      planes_[cell][std::countr_zero(flips)][lane >> 6] ^= uint64_t{1}
                                                           << (lane & 63);
    }
    struck_[lane][cell] = struck;
  }

  Slice planes_[kCells][9] = {};
  uint16_t struck_[kLanes][kCells] = {};  // The same, lane by lane.
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICED_MARKS_INL_H_
