// The single kernel: a round on one board, which stays in six vectors.
//
// Each diagonal of boxes has a vector of row triads and one of column triads.
// Turning the columns lines each of them up with each row, so three vectors
// hold the candidates of the diagonal's 27 cells:
//
//   rows                R0  R1  R2       the cells of a box:   0 1 2
//   & columns           C0  C1  C2   =   0  4  8               3 4 5
//   & columns turned    C1  C2  C0   =   1  5  6               6 7 8
//   & turned twice      C2  C0  C1   =   2  3  7

#ifndef SUDOKU_ENGINES_SIMD_SINGLE_INL_H_
#define SUDOKU_ENGINES_SIMD_SINGLE_INL_H_

#include "sudoku/engines/simd/diagonal-inl.h"
#include "sudoku/engines/simd/frame-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

enum class Outcome : uint8_t { kDead, kSolved, kStalled };

template <bool kMarks>
class SingleKernel {
 public:
  // Runs rounds until there is something to do for the search. It writes the
  // boxes of `to` unless the board is dead, and the choice if it stalled.
  static __attribute__((noinline)) Outcome Run(const Frame& from, Frame& to,
                                               const Marks& marks) {
    SingleKernel board(from, marks);
    Report report;
    do {
      GAVOTTE_ROLLED
      for (int sweep = 1; sweep < kSweepsPerRound; ++sweep) board.Sweep();
      report = board.Sweep();
      if (HasDigit(report.faults)) return Outcome::kDead;
    } while (HasDigit(report.changes) && HasDigit(report.open));
    board.Store(to);
    if (!HasDigit(report.open)) return Outcome::kSolved;
    to.choice = board.Choose();
    return Outcome::kStalled;
  }

 private:
  // Each has the bit of some digit set if there is any such thing.
  struct Report {
    Diagonal faults = {};
    Diagonal open = {};
    Diagonal changes = {};  // On the last diagonal.
  };

  GAVOTTE_INLINE SingleKernel(const Frame& frame, const Marks& marks) {
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) {
      rows_[d] = Unpack<0>(WordsOf(frame, d));
      columns_[d] = Unpack<27>(WordsOf(frame, d));
      if constexpr (kMarks) {
        marks_[d][0] = Unpack<0>(WordsOf(marks.frames[0], d));
        marks_[d][1] = Unpack<27>(WordsOf(marks.frames[0], d));
        marks_[d][2] = Unpack<0>(WordsOf(marks.frames[1], d));
      }
    }
  }

  // Loading and storing touch a fourth word, which is not used.
  static GAVOTTE_INLINE Diagonal WordsOf(const Frame& frame, int d) {
    Diagonal words;
    std::memcpy(&words, reinterpret_cast<const char*>(&frame) + 24 * d,
                sizeof(words));
    return words;
  }

  GAVOTTE_INLINE void Store(Frame& frame) const {
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) {
      const Diagonal words = Pack<0>(rows_[d]) | Pack<27>(columns_[d]);
      std::memcpy(reinterpret_cast<char*>(&frame) + 24 * d, &words,
                  sizeof(words));
    }
  }

  static GAVOTTE_INLINE bool HasDigit(Diagonal a) {
    return Intersect(a, Splat(kAllDigits));
  }

  // The digits that the other two boxes of a band or stack leave for each line.
  static GAVOTTE_INLINE Diagonal LeftBy(Diagonal a, Diagonal b) {
    return (Turn<1>(a) & Turn<2>(b)) | (Turn<2>(a) & Turn<1>(b));
  }
  static GAVOTTE_INLINE Diagonal InOthers(Diagonal a) {
    return Turn<1>(a) | Turn<2>(a);
  }
  static GAVOTTE_INLINE Diagonal InSeveral(Diagonal a) {
    return (a & InOthers(a)) | (Turn<1>(a) & Turn<2>(a));
  }
  static GAVOTTE_INLINE Diagonal RowsOf(const Diagonal (&cells)[3]) {
    return cells[0] | cells[1] | cells[2];
  }
  static GAVOTTE_INLINE Diagonal ColumnsOf(const Diagonal (&cells)[3]) {
    return cells[0] | Turn<2>(cells[1]) | Turn<1>(cells[2]);
  }
  static GAVOTTE_INLINE Diagonal DropLowest(Diagonal set) {
    return set & (set + ~Diagonal{});
  }

  // `set` if it has one bit, else 0. If its lowest bit is l, the difference
  // below is 2l - set, which is positive only for a single bit.
  static GAVOTTE_INLINE Diagonal IfSingle(Diagonal set) {
    const Diagonal below = set + ~Diagonal{};
    return SubtractOrZero(set ^ below, below);
  }

  GAVOTTE_INLINE Report Sweep() {
    Report report;
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) Visit(d, report);
    return report;
  }

  // Visits the three boxes of diagonal `d`. The next diagonal has their stacks
  // one band higher.
  GAVOTTE_INLINE void Visit(int d, Report& report) {
    const int next = (d + 1) % 3;
    const int previous = (d + 2) % 3;
    const Diagonal rows = rows_[d] & LeftBy(rows_[next], rows_[previous]);
    const Diagonal columns =
        columns_[d] &
        LeftBy(TurnBoxes<2>(columns_[next]), TurnBoxes<1>(columns_[previous]));
    const Diagonal loose = InSeveral(rows) | InSeveral(columns);

    const Diagonal turned[3] = {columns, Turn<1>(columns), Turn<2>(columns)};
    Diagonal kept[3];
    Diagonal naked[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      Diagonal cell = rows & turned[i];
      if constexpr (kMarks) cell = cell & marks_[d][i];
      const Diagonal placed = cell & ~loose;
      kept[i] = placed | (cell & IsZero(placed));
      naked[i] = IfSingle(cell);
      others_[d][i] = DropLowest(kept[i]);
      report.faults = report.faults | IsZero(cell) | (others_[d][i] & ~loose);
      report.open = report.open | others_[d][i];
    }
    const Diagonal new_rows = RowsOf(kept) & ~InOthers(RowsOf(naked));
    const Diagonal new_columns = ColumnsOf(kept) & ~InOthers(ColumnsOf(naked));
    const Diagonal somewhere =
        (new_rows | InOthers(new_rows)) & (new_columns | InOthers(new_columns));
    report.faults = report.faults | ~somewhere;
    report.changes = (new_rows ^ rows_[d]) | (new_columns ^ columns_[d]);
    rows_[d] = new_rows;
    columns_[d] = new_columns;
  }

  // By the rule in kernel.h.
  GAVOTTE_INLINE int Choose() const {
    Diagonal closed[3][3];
    Diagonal pair[3][3];
    Diagonal across[3];
    Diagonal down[3];
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) {
      Diagonal weights[3];
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        closed[d][i] = IsZero(others_[d][i]);
        pair[d][i] = IsZero(DropLowest(others_[d][i])) & ~closed[d][i];
        // All bits set is -1.
        weights[i] = Splat(1) + closed[d][i] - pair[d][i];
      }
      across[d] = weights[0] + weights[1] + weights[2];
      down[d] = weights[0] + Turn<2>(weights[1]) + Turn<1>(weights[2]);
    }
    const Diagonal rows = across[0] + across[1] + across[2];
    const Diagonal first_columns =
        down[0] + TurnBoxes<2>(down[1]) + TurnBoxes<1>(down[2]);
    const Diagonal columns[3] = {first_columns, TurnBoxes<1>(first_columns),
                                 TurnBoxes<2>(first_columns)};

    // The greatest key wins. From the top it has one bit for being a pair, the
    // score, inverted if it is not, and the cell's name.
    Diagonal best = {};
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) {
      const Diagonal shared =
          rows + across[d] + Turn<1>(across[d]) + Turn<2>(across[d]);
      const Diagonal turned[3] = {columns[d], Turn<1>(columns[d]),
                                  Turn<2>(columns[d])};
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        const Diagonal rank =
            (shared + turned[i]) ^ Splat(63) ^ (pair[d][i] & Splat(127));
        best = Max(best, (ShiftWords<8>(rank) | Names(d, i)) & ~closed[d][i]);
      }
    }
    best = Max(best, Max(Turn<1>(best), Turn<2>(best)));
    return First(Max(best, Max(TurnBoxes<1>(best), TurnBoxes<2>(best)))) & 0xff;
  }

  // The `Frame::choice` of each cell in a vector.
  static GAVOTTE_INLINE Diagonal Names(int d, int turns) {
    uint64_t words[3] = {};
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) {
      const int band = i / 3;
      const int row = i % 3;
      const uint64_t name = 16 * (3 * d + band) + 3 * row + (row + turns) % 3;
      words[band] |= name << 16 * row;
    }
    return FromWords(words[0], words[1], words[2]);
  }

  Diagonal rows_[3];
  Diagonal columns_[3];
  Diagonal marks_[3][3];
  // Each cell's candidates but the lowest, at its last visit.
  Diagonal others_[3][3];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SINGLE_INL_H_
