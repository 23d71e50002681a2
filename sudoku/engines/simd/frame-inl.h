// A board as both kernels store it between rounds.
//
// A triad is the three cells that a box shares with a row or a column. A board
// says, for each of its 54 triads, which digits may still lie there. A cell's
// candidates are those of both its triads:
//
//                 column triads           One box is one 64-bit word:
//                  C0   C1   C2
//                +----+----+----+          54   45   36   27   18    9    0
//             R0 |  0 |  1 |  2 |     +----+----+----+----+----+----+----+
//    row      R1 |  3 |  4 |  5 |     |  0 | C2 | C1 | C0 | R2 | R1 | R0 |
//    triads   R2 |  6 |  7 |  8 |     +----+----+----+----+----+----+----+
//                +----+----+----+     In each field, digit 1 is the lowest bit.
//
// Cell 5 has the candidates R1 & C2. A digit that is left in just one row triad
// and one column triad is *placed* where they cross, and *takes* that cell from
// all other digits.
//
// Boxes are numbered along the diagonals, since the three    0 3 6
// on a diagonal share no line, and so can be worked on at    7 1 4
// the same time.                                             5 8 2

#ifndef SUDOKU_ENGINES_SIMD_FRAME_INL_H_
#define SUDOKU_ENGINES_SIMD_FRAME_INL_H_

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

inline constexpr uint16_t kAllDigits = 0x1ff;
inline constexpr int kBoxBits = 54;
inline constexpr uint64_t kEmptyBox = (uint64_t{1} << kBoxBits) - 1;

struct alignas(32) Frame {
  uint64_t boxes[9];
  // The cell to guess in: 16 times its box, plus its number in the box.
  uint8_t choice;
  // After a guess: that box as it was, and the digits that are yet to be tried.
  alignas(16) uint64_t box_before;
  uint32_t untried;
};

// Pencil marks, which triads cannot express. They borrow the layout of frames,
// so that the kernels load them in the same way: field i of the rows of
// `frames[0]` has the cell in row i and column i, its columns have (i, i + 1),
// and the rows of `frames[1]` have (i, i + 2).
struct Marks {
  Frame frames[2];
};

// Where a cell of a box has its marks, counting the fields of both frames.
constexpr int MarkField(int cell) {
  return (cell % 3 - cell / 3 + 3) % 3 * 3 + cell / 3;
}

// A cell of a box, as counted row by row over the whole grid.
constexpr int GridCell(int box, int cell) {
  const int band = box % 3;
  const int stack = (band + box / 3) % 3;
  return 27 * band + 3 * stack + 9 * (cell / 3) + cell % 3;
}

// The bits of a box that survive placing a digit: [cell][digit], 0 for none.
inline constexpr auto kPlacing = [] {
  std::array<std::array<uint64_t, 10>, 9> masks;  // NOLINT(*-member-init)
  for (int cell = 0; cell < 9; ++cell) {
    masks[cell].fill(kEmptyBox);
    for (int triad = 0; triad < 6; ++triad) {
      if (triad == cell / 3 || triad == 3 + cell % 3) continue;
      for (int digit = 1; digit <= 9; ++digit) {
        masks[cell][digit] ^= uint64_t{1} << (9 * triad + digit - 1);
      }
    }
  }
  return masks;
}();

GAVOTTE_INLINE uint32_t CandidatesOf(uint64_t box, int cell) {
  static constexpr uint8_t kRowAt[9] = {0, 0, 0, 9, 9, 9, 18, 18, 18};
  static constexpr uint8_t kColumnAt[9] = {27, 36, 45, 27, 36, 45, 27, 36, 45};
  return (box >> kRowAt[cell]) & (box >> kColumnAt[cell]) & kAllDigits;
}

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_FRAME_INL_H_
