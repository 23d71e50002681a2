// One lane's board on its own, with the cells side by side.

#ifndef SUDOKU_ENGINES_SIMD_FRAME_INL_H_
#define SUDOKU_ENGINES_SIMD_FRAME_INL_H_

#include "sudoku/engines/simd/boards-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

// One lane's board, and the alternative to the guess that was made on it.
struct alignas(64) Frame {
  uint16_t cells[8 * kBlocks];
  uint16_t guessed_cell;
  uint16_t other_digits;
  uint16_t padding[6];
};

// A board is converted in whole vectors, of which the last two overlap.
using Bytes = uint8_t __attribute__((vector_size(kLanes)));
inline constexpr int kVectors = (kCells + kLanes - 1) / kLanes;
constexpr int OffsetOfVector(int i) {
  return std::min(i * kLanes, kCells - kLanes);
}

GAVOTTE_INLINE void ReadClues(const uint8_t* clues, uint16_t* cells) {
  GAVOTTE_UNROLL
  for (int i = 0; i < kVectors; ++i) {
    Bytes bytes;
    std::memcpy(&bytes, clues + OffsetOfVector(i), sizeof(bytes));
    const Vec clue = __builtin_convertvector(bytes, Vec);
    const Vec masks = clue == 0 ? Splat(kAllDigits) : PowerOfTwo(clue) >> 1;
    std::memcpy(cells + OffsetOfVector(i), &masks, sizeof(masks));
  }
}

GAVOTTE_INLINE void WriteDigits(const uint16_t* cells, uint8_t* digits) {
  GAVOTTE_UNROLL
  for (int i = 0; i < kVectors; ++i) {
    Vec mask;
    std::memcpy(&mask, cells + OffsetOfVector(i), sizeof(mask));
    // The position of the one bit, from its own bits 0 to 3.
    const Vec digit = 1 + Min(mask & 0xaa, Splat(1)) +
                      Min(mask & 0xcc, Splat(2)) + Min(mask & 0xf0, Splat(4)) +
                      Min(mask & 0x100, Splat(8));
    const Bytes bytes = __builtin_convertvector(digit, Bytes);
    std::memcpy(digits + OffsetOfVector(i), &bytes, sizeof(bytes));
  }
}

// -1 if no cell has a choice.
inline int NarrowestOpenCell(const Frame& frame) {
  int best = -1;
  int fewest = 10;
  for (int cell = 0; cell < kCells && fewest > 3; ++cell) {
    const int digits = std::popcount(frame.cells[cell]);
    if (digits > 1 && digits < fewest) {
      best = cell;
      fewest = digits;
    }
  }
  return best;
}

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_FRAME_INL_H_
