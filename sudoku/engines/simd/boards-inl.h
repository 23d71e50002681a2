// Propagation on one board per lane, with no shuffle and no branch.
//
//             lane 0     lane 1          A cell is a mask of its candidates.
//   cells_[0]  r1c1 of A  r1c1 of B ...  A triad is the union of the three
//   cells_[1]  r1c2 of A  r1c2 of B ...  cells that a box shares with a row
//   ...                                  or a column.
//
// Within a band or stack, a digit's triads form a 3x3 permutation matrix. That
// one fact carries all reasoning on rows, columns and locked candidates, so the
// rest can be done box by box.

#ifndef SUDOKU_ENGINES_SIMD_BOARDS_INL_H_
#define SUDOKU_ENGINES_SIMD_BOARDS_INL_H_

#include "sudoku/engines/simd/vector-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

inline constexpr uint16_t kAllDigits = 0x1ff;
inline constexpr int kBlocks = (kCells + 7) / 8;

// `mask` if it has one bit, else 0. If its lowest bit is l, the difference
// below is 2l - mask, which is positive only for a single bit.
GAVOTTE_INLINE Vec IfSingle(Vec mask) {
  const Vec below = mask - 1;
  return SubtractOrZero(mask ^ below, below);
}

GAVOTTE_INLINE Vec DropLowest(Vec mask) { return mask & (mask - 1); }

struct Triads {
  Vec rows[3];
  Vec columns[3];
};

GAVOTTE_INLINE Triads TriadsOf(const Vec (&box)[9]) {
  Triads triads;
  GAVOTTE_UNROLL
  for (int i = 0; i < 3; ++i) {
    triads.rows[i] = box[3 * i] | box[3 * i + 1] | box[3 * i + 2];
    triads.columns[i] = box[i] | box[i + 3] | box[i + 6];
  }
  return triads;
}

// The digits that the other two boxes of a band or stack leave for a line.
GAVOTTE_INLINE Vec LeftFor(int line, const Vec (&a)[3], const Vec (&b)[3]) {
  const int p = (line + 1) % 3;
  const int q = (line + 2) % 3;
  return (a[p] & b[q]) | (a[q] & b[p]);
}

// A digit in one row triad and one column triad fits only where they cross.
GAVOTTE_INLINE void ApplyHiddenSingles(Vec (&box)[9]) {
  const Triads t = TriadsOf(box);
  const Vec hidden = InExactlyOne(t.rows[0], t.rows[1], t.rows[2]) &
                     InExactlyOne(t.columns[0], t.columns[1], t.columns[2]);
  GAVOTTE_UNROLL
  for (Vec& cell : box) cell = Prefer(cell, hidden);
}

// Clears the placed digits from the other cells, and returns them. Sets bits of
// `clash` where one is placed twice.
GAVOTTE_INLINE Vec ApplyNakedSingles(Vec (&box)[9], Vec& clash) {
  Vec singles[9];
  Vec placed = {};
  Vec sum = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    singles[i] = IfSingle(box[i]);
    placed |= singles[i];
    sum += singles[i];
  }
  clash |= sum ^ placed;
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) box[i] = (box[i] & ~placed) | singles[i];
  return placed;
}

class Boards {
 public:
  struct Report {
    LaneSet dead;
    LaneSet solved;
    LaneSet stalled;  // Progress has nearly stopped; may include the above.
  };

  // Each lane has its own pointer to `kBlocks` blocks of cells.
  void Load(Block* const* boards) {
    for (int block = 0; block < kBlocks; ++block) {
      // Keeps the compiler from holding the pointers in vector registers, where
      // fetching them would compete with the shuffles.
      asm volatile("" : "+r"(boards));
      Vec rows[8];
      GAVOTTE_UNROLL
      for (int i = 0; i < 8; ++i) rows[i] = Gather(boards + i, block);
      Transpose(rows);
      GAVOTTE_UNROLL
      for (int i = 0; i < 8; ++i) cells_[8 * block + i] = rows[i];
    }
    for (int b = 0; b < 9; ++b) {
      Vec box[9];
      const Vec* const corner = Corner(b);
      GAVOTTE_UNROLL
      for (int i = 0; i < 9; ++i) box[i] = corner[Offset(i)];
      triads_[b] = TriadsOf(box);
    }
  }

  void Store(Block* const* boards) const {
    for (int block = 0; block < kBlocks; ++block) {
      Vec rows[8];
      GAVOTTE_UNROLL
      for (int i = 0; i < 8; ++i) rows[i] = cells_[8 * block + i];
      Transpose(rows);
      GAVOTTE_UNROLL
      for (int i = 0; i < 8; ++i) Scatter(rows[i], boards + i, block);
    }
  }

  Report Propagate() {
    for (int i = 0; i < tuning::kSweepsPerRound - 1; ++i)
      Sweep</*kReport=*/false>();
    return Sweep</*kReport=*/true>();
  }

  // Per lane, 0 if no cell has two candidates. Otherwise the low seven bits
  // name the one whose row, column and box have most open cells; those with two
  // candidates count double, since a guess spreads through them.
  Vec ChooseCells() const {
    Vec pairs[kCells];  // 0 unless the cell has two candidates.
    Vec rows[9];
    Vec columns[9] = {};
    Vec boxes[9] = {};
    for (int row = 0; row < 9; ++row) {
      Vec triads[3] = {};
      GAVOTTE_UNROLL
      for (int column = 0; column < 9; ++column) {
        const Vec rest = DropLowest(cells_[9 * row + column]);
        pairs[9 * row + column] = IfSingle(rest);
        const Vec weight =
            Min(rest, Splat(1)) + Min(pairs[9 * row + column], Splat(1));
        triads[column / 3] += weight;
        columns[column] += weight;
      }
      rows[row] = triads[0] + triads[1] + triads[2];
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) boxes[row / 3 * 3 + i] += triads[i];
    }
    GAVOTTE_UNROLL
    for (uint16_t i = 0; i < 9; ++i) columns[i] = (columns[i] << 7) + i;
    Vec best[3] = {};

    for (int row = 0; row < 9; ++row) {
      GAVOTTE_UNROLL
      for (int stack = 0; stack < 3; ++stack) {
        const Vec shared =
            ((rows[row] + boxes[row / 3 * 3 + stack]) << 7) + Splat(9 * row);
        GAVOTTE_UNROLL
        for (int column = 3 * stack; column < 3 * stack + 3; ++column) {
          best[stack] = Max(best[stack], Where(pairs[9 * row + column],
                                               shared + columns[column]));
        }
      }
    }
    return Max(best[0], Max(best[1], best[2]));
  }

 private:
  // A box, its corner cell, and the other boxes of its band and stack.
  struct Visit {
    uint8_t box, corner, band[2], stack[2];
  };

  static constexpr int Offset(int i) { return i / 3 * 9 + i % 3; }
  const Vec* Corner(int box) const { return cells_ + 3 * Offset(box); }

  template <bool kReport>
  __attribute__((noinline)) Report Sweep() {
    // Boxes are visited by diagonals. The three on one diagonal share no line,
    // so the processor can overlap them, and the next diagonal sees their
    // results.
    static constexpr Visit kVisits[9] = {
        {0, 0, {1, 2}, {3, 6}},  {4, 30, {3, 5}, {1, 7}},
        {8, 60, {6, 7}, {2, 5}}, {1, 3, {0, 2}, {4, 7}},
        {5, 33, {3, 4}, {2, 8}}, {6, 54, {7, 8}, {0, 3}},
        {2, 6, {0, 1}, {5, 8}},  {3, 27, {4, 5}, {0, 6}},
        {7, 57, {6, 8}, {1, 4}}};
    Vec placed = Splat(kAllDigits);
    Vec least_cell = placed;
    Vec faults = {};
    Vec changed_boxes = {};
    for (const Visit& visit : kVisits) {
      Vec* const corner = cells_ + visit.corner;
      Vec box[9];
      GAVOTTE_UNROLL
      for (int i = 0; i < 9; ++i) {
        box[i] = corner[Offset(i)] &
                 LeftFor(i / 3, triads_[visit.band[0]].rows,
                         triads_[visit.band[1]].rows) &
                 LeftFor(i % 3, triads_[visit.stack[0]].columns,
                         triads_[visit.stack[1]].columns);
      }

      ApplyHiddenSingles(box);
      placed &= ApplyNakedSingles(box, faults);
      const Triads after = TriadsOf(box);
      if constexpr (kReport) {
        const Triads& before = triads_[visit.box];
        Vec change = {};
        GAVOTTE_UNROLL
        for (int i = 0; i < 3; ++i) {
          change |= before.rows[i] ^ after.rows[i];
          change |= before.columns[i] ^ after.columns[i];
        }
        changed_boxes += Min(change, Splat(1));
        faults |= (after.rows[0] | after.rows[1] | after.rows[2]) ^ kAllDigits;
        GAVOTTE_UNROLL
        for (const Vec& cell : box) least_cell = Min(least_cell, cell);
      }
      GAVOTTE_UNROLL
      for (int i = 0; i < 9; ++i) corner[Offset(i)] = box[i];
      triads_[visit.box] = after;
    }
    if constexpr (!kReport) return {};
    // Nine digits placed in every box is a solution: the last box visited in
    // each band and stack was masked by the final state of the other two.
    return {.dead = ~NonZero(least_cell) | NonZero(faults),
            .solved = ~NonZero(placed ^ kAllDigits),
            .stalled = ~NonZero(SubtractOrZero(
                changed_boxes, Splat(tuning::kChangedBoxesWhenStalled)))};
  }

  Vec cells_[8 * kBlocks];
  Triads triads_[9];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_BOARDS_INL_H_
