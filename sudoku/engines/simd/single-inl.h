// The single kernel: a round on one board, which stays in four vectors.
//
// From those, each diagonal of boxes gets a vector of row triads and one of
// column triads. Turning the columns lines each of them up with each row, so
// three vectors hold the candidates of the diagonal's 27 cells:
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

// The cells of a diagonal with the columns turned so often, as `number(box,
// cell)` gives them.
template <typename Function>
GAVOTTE_INLINE Diagonal FromCells(int diagonal, int turns, Function number) {
  uint64_t words[3] = {};
  GAVOTTE_UNROLL
  for (int i = 0; i < 9; ++i) {
    const int band = i / 3;
    const int row = i % 3;
    const uint64_t value =
        number(3 * diagonal + band, 3 * row + (row + turns) % 3);
    words[band] |= value << 16 * row;
  }
  return FromWords(words[0], words[1], words[2]);
}

// Pencil marks, which a frame cannot express, as the single kernel reads them.
struct SingleMarks {
  void Set(const uint32_t* candidates) {
    GAVOTTE_UNROLL
    for (int i = 0; i < 9; ++i) {
      cells[i / 3][i % 3] =
          FromCells(i / 3, i % 3, [candidates](int box, int cell) {
            return candidates[GridCell(box, cell)] & kAllDigits;
          });
    }
  }

  Diagonal cells[3][3];  // [diagonal][turns of the columns]
};

template <bool kMarks>
class SingleKernel {
 public:
  // Runs rounds until there is something to do for the search. It writes the
  // frame unless the board is dead, and the choice in it if it stalled.
  static __attribute__((noinline)) Outcome Run(Frame& frame,
                                               const SingleMarks& marks) {
    SingleKernel board(frame, marks);
    Report report;
    do {
      GAVOTTE_ROLLED
      for (int sweep = 1; sweep < kSweepsPerRound; ++sweep) board.Sweep();
      report = board.Sweep();
      if (HasDigit(report.faults | board.LostDigits())) return Outcome::kDead;
    } while (HasDigit(report.changes) && HasDigit(report.open));
    Pack(board.bands_, frame, 0);
    Pack(board.stacks_, frame, 3);
    if (!HasDigit(report.open)) return Outcome::kSolved;
    frame.words[0] |= board.Choose() << kChoiceAt;
    return Outcome::kStalled;
  }

 private:
  // Each has the bit of some digit set if there is any such thing.
  struct Report {
    Diagonal faults = {};
    Diagonal open = {};
    Diagonal changes = {};  // On the last diagonal.
  };

  GAVOTTE_INLINE SingleKernel(const Frame& frame, const SingleMarks& marks)
      : bands_(Unpack(frame, 0)), stacks_(Unpack(frame, 3)), marks_(marks) {}

  static GAVOTTE_INLINE bool HasDigit(Diagonal a) {
    return Intersect(a, Splat(kAllDigits));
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

  // Those for which a band or stack has no room.
  GAVOTTE_INLINE Diagonal LostDigits() const {
    const Diagonal rows = bands_.forward | bands_.backward;
    const Diagonal columns = stacks_.forward | stacks_.backward;
    return ~((rows | InOthers(rows)) & (columns | InOthers(columns)));
  }

  // Keeps the digits in these triads only, and moves on to the next diagonal:
  // the configurations of line i are always the i-th, as on the first.
  static GAVOTTE_INLINE Configurations Restrict(const Configurations& all,
                                                Diagonal triads) {
    return {Turn<2>(all.forward & triads), Turn<1>(all.backward & triads)};
  }

  // Visits the three boxes of diagonal `d`.
  GAVOTTE_INLINE void Visit(int d, Report& report) {
    const Diagonal rows = bands_.forward | bands_.backward;
    const Diagonal columns = stacks_.forward | stacks_.backward;
    const Diagonal loose = InSeveral(rows) | InSeveral(columns);

    const Diagonal turned[3] = {columns, Turn<1>(columns), Turn<2>(columns)};
    Diagonal kept[3];
    Diagonal naked[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      Diagonal cell = rows & turned[i];
      if constexpr (kMarks) cell = cell & marks_.cells[d][i];
      const Diagonal placed = cell & ~loose;
      kept[i] = placed | (cell & IsZero(placed));
      naked[i] = IfSingle(cell);
      others_[d][i] = DropLowest(kept[i]);
      report.faults = report.faults | IsZero(cell) | (others_[d][i] & ~loose);
      report.open = report.open | others_[d][i];
    }
    const Diagonal new_rows = RowsOf(kept) & ~InOthers(RowsOf(naked));
    const Diagonal new_columns = ColumnsOf(kept) & ~InOthers(ColumnsOf(naked));
    report.changes = (new_rows ^ rows) | (new_columns ^ columns);
    bands_ = Restrict(bands_, new_rows);
    // The next diagonal has these stacks one band higher.
    const auto [forward, backward] = Restrict(stacks_, new_columns);
    stacks_ = {TurnBoxes<1>(forward), TurnBoxes<1>(backward)};
  }

  // By the rule in kernel.h.
  GAVOTTE_INLINE uint64_t Choose() const {
    Diagonal closed[3][3];
    Diagonal across[3];
    Diagonal down[3];
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) {
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) closed[d][i] = IsZero(others_[d][i]);
      // All bits set is -1.
      across[d] = Splat(3) + closed[d][0] + closed[d][1] + closed[d][2];
      down[d] = Splat(3) + closed[d][0] + Turn<2>(closed[d][1]) +
                Turn<1>(closed[d][2]);
    }
    const Diagonal rows = across[0] + across[1] + across[2];
    const Diagonal first_columns =
        down[0] + TurnBoxes<2>(down[1]) + TurnBoxes<1>(down[2]);
    const Diagonal columns[3] = {first_columns, TurnBoxes<1>(first_columns),
                                 TurnBoxes<2>(first_columns)};

    // The greatest key wins. It has the score, which is made positive and
    // higher for every pair than for any other cell, and then the cell's name.
    Diagonal best = {};
    GAVOTTE_UNROLL
    for (int d = 0; d < 3; ++d) {
      const Diagonal box = across[d] + Turn<1>(across[d]) + Turn<2>(across[d]);
      const Diagonal lines[3] = {columns[d], Turn<1>(columns[d]),
                                 Turn<2>(columns[d])};
      const Diagonal triads[3] = {down[d], Turn<1>(down[d]), Turn<2>(down[d])};
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        const Diagonal pair = IsZero(DropLowest(others_[d][i]));
        const Diagonal reach = rows + box + box + lines[i];
        const Diagonal score = (reach ^ Splat(63) ^ (pair & Splat(127))) -
                               ShiftWords<2>(across[d] + triads[i]);
        best = Max(best, (ShiftWords<8>(score) | FromCells(d, i, NameOf)) &
                             ~closed[d][i]);
      }
    }
    best = Max(best, Max(Turn<1>(best), Turn<2>(best)));
    return First(Max(best, Max(TurnBoxes<1>(best), TurnBoxes<2>(best)))) & 0xff;
  }

  Configurations bands_;
  Configurations stacks_;  // Each in the place of its box on the diagonal.
  const SingleMarks& marks_;
  // Each cell's candidates but the lowest, at its last visit.
  Diagonal others_[3][3];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SINGLE_INL_H_
