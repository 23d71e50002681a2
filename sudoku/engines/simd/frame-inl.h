// A board as both kernels store it between rounds.
//
// Boxes are numbered along the diagonals, since the three    0 3 6
// on a diagonal share no line, and so can be worked on at    7 1 4
// the same time.                                             5 8 2
//
// A triad is the three cells that a box shares with a row or a column. In a
// band, a digit lies in one triad of each box and of each row, so it has one of
// six *configurations*. Going from diagonal to diagonal, three of them move to
// the next row, and three to the previous one:
//
//                   forward               backward
//   diagonal      0    1    2           0    1    2
//   row 0         F0   F2   F1          B0   B1   B2
//   row 1         F1   F0   F2          B1   B2   B0
//   row 2         F2   F1   F0          B2   B0   B1
//
// The same holds for the columns of a stack. A board says which digits may
// still have each configuration, in one word for each band and each stack:
//
//        54   45   36   27   18    9    0
//   +----+----+----+----+----+----+----+     In each field, digit 1 is the
//   |    | B2 | B1 | B0 | F2 | F1 | F0 |     lowest bit.
//   +----+----+----+----+----+----+----+
//
// A triad has the digits of its two configurations, and a cell's candidates are
// those of both its triads. A digit that is left in just one row and one column
// of a box is *placed* where they cross, and *takes* that cell from all others.

#ifndef SUDOKU_ENGINES_SIMD_FRAME_INL_H_
#define SUDOKU_ENGINES_SIMD_FRAME_INL_H_

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

inline constexpr uint16_t kAllDigits = 0x1ff;
inline constexpr int kBackwardAt = 27;
inline constexpr uint64_t kAllConfigurations = (uint64_t{1} << 54) - 1;
// The six configurations of digit 1.
inline constexpr uint64_t kDigitOne = kAllConfigurations / kAllDigits;
// After a round, the top byte of the first word names the cell to guess in.
inline constexpr int kChoiceAt = 56;

// It fills one line of the cache.
struct alignas(64) Frame {
  uint64_t words[6];  // The bands, and then the stacks.
};

constexpr int BandOf(int box) { return box % 3; }
constexpr int StackOf(int box) { return (box + box / 3) % 3; }

// A cell of a box, as counted row by row over the whole grid.
constexpr int GridCell(int box, int cell) {
  return 27 * BandOf(box) + 3 * StackOf(box) + 9 * (cell / 3) + cell % 3;
}

// Two bits each for the diagonal, the band, and the row and column in the box.
constexpr int NameOf(int box, int cell) {
  return 64 * (box / 3) + 16 * BandOf(box) + 4 * (cell / 3) + cell % 3;
}

// Where a triad lies in the word of its band or stack.
struct Triad {
  // `line` is its row or column in the box.
  static constexpr Triad Of(int diagonal, int line) {
    return {static_cast<uint8_t>(9 * ((line + 3 - diagonal) % 3)),
            static_cast<uint8_t>(kBackwardAt + 9 * ((line + diagonal) % 3))};
  }

  constexpr uint32_t DigitsIn(uint64_t word) const {
    return (word >> forward_at | word >> backward_at) & kAllDigits;
  }

  // The four configurations of digit 1 that avoid it.
  constexpr uint64_t Elsewhere() const {
    return kDigitOne ^ (uint64_t{1} << forward_at) ^
           (uint64_t{1} << backward_at);
  }

  uint8_t forward_at;
  uint8_t backward_at;
};

// Where a cell lies in a frame. Each array has its row, and then its column.
struct alignas(32) Site {
  uint64_t elsewhere[2];
  Triad triads[2];
  uint8_t words[2];
  uint8_t grid_cell;
};

// By the cell's name.
inline constexpr auto kSites = [] {
  std::array<Site, NameOf(8, 8) + 1> sites = {};
  for (int box = 0; box < 9; ++box) {
    for (int cell = 0; cell < 9; ++cell) {
      const Triad row = Triad::Of(box / 3, cell / 3);
      const Triad column = Triad::Of(box / 3, cell % 3);
      sites[NameOf(box, cell)] = {{row.Elsewhere(), column.Elsewhere()},
                                  {row, column},
                                  {static_cast<uint8_t>(BandOf(box)),
                                   static_cast<uint8_t>(3 + StackOf(box))},
                                  static_cast<uint8_t>(GridCell(box, cell))};
    }
  }
  return sites;
}();

GAVOTTE_INLINE uint32_t CandidatesOf(const Frame& frame, const Site& site) {
  return site.triads[0].DigitsIn(frame.words[site.words[0]]) &
         site.triads[1].DigitsIn(frame.words[site.words[1]]);
}

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_FRAME_INL_H_
