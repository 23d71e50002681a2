// The sliced kernel: a round on hundreds of boards at once, each in one bit of
// every vector. A variable here is one fact, such as "digit 3 may lie in this
// triad", about all the boards. So there is no shuffle and no branch.

#ifndef SUDOKU_ENGINES_SIMD_SLICED_INL_H_
#define SUDOKU_ENGINES_SIMD_SLICED_INL_H_

#include "sudoku/engines/simd/planes-inl.h"
#include "sudoku/engines/simd/sliced_choice-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

class SlicedKernel {
 public:
  struct Report {
    Slice dead;
    Slice open;     // Some cell is open.
    Slice changed;  // The round's last three visits changed the board.
  };

  // Each lane reads its frame in `from`, and writes the boxes and the choice
  // of its frame in `to`. `marks` is null, or points to each lane's `Marks`.
  Report RunRound(Block* const* from, Block* const* to, Block* const* marks) {
    board_.Load(from);
    report_ = Report();
    if (marks == nullptr) {
      Propagate</*kMarks=*/false>();
    } else {
      marks_[0].Load(marks);
      marks_[1].Load(marks, /*skip=*/1);
      Propagate</*kMarks=*/true>();
    }
    choice_.Choose(board_.choice());
    board_.Store(to);
    return report_;
  }

 private:
  // What a visit has learned of its box.
  struct Cells {
    Slice candidates[9][9];  // [digit][cell]
    Slice loose[9];          // The digit is not placed.
    Slice taken[9];          // A placed digit has the cell.
    Slice several[9];        // The cell has more than one candidate.
  };

  template <bool kMarks>
  void Propagate() {
    for (int sweep = 1; sweep < kSweepsPerRound; ++sweep) {
      for (int box = 0; box < 9; ++box) Visit<kMarks, /*kLast=*/false>(box);
    }
    for (int box = 0; box < 9; ++box) Visit<kMarks, /*kLast=*/true>(box);
  }

  // Faults never heal, so it is enough that the last sweep looks for them.
  template <bool kMarks, bool kLast>
  __attribute__((noinline)) void Visit(int box) {
    Cells cells;  // NOLINT(*-member-init)
    FindCandidates<kMarks>(box, cells);
    if constexpr (kLast) {
      InspectCells(box, cells);
    } else {
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        cells.several[cell] = Tally(cells, cell).two;
      }
    }
    ApplySingles<kLast>(box, cells);
  }

  // The digit in the three triads from `own` on, as far as the other two boxes
  // of their band or stack allow it there.
  static GAVOTTE_INLINE void Narrow(const Slice* own, const Slice* a,
                                    const Slice* b, Slice (&triads)[3]) {
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      const int p = 9 * ((i + 1) % 3);
      const int q = 9 * ((i + 2) % 3);
      triads[i] = own[9 * i] & OrBoth(a[p] & b[q], a[q], b[p]);
    }
  }

  template <bool kMarks>
  GAVOTTE_INLINE void FindCandidates(int box, Cells& cells) {
    // The other two boxes of its band, and of its stack.
    static constexpr uint8_t kNeighbours[9][4] = {
        {3, 6, 5, 7}, {4, 7, 3, 8}, {5, 8, 4, 6}, {0, 6, 1, 8}, {1, 7, 2, 6},
        {2, 8, 0, 7}, {0, 3, 2, 4}, {1, 4, 0, 5}, {2, 5, 1, 3}};
    const Slice* const own = board_.box(box);
    const Slice* others[4];
    GAVOTTE_UNROLL
    for (int i = 0; i < 4; ++i) others[i] = board_.box(kNeighbours[box][i]);
    Slice taken[9] = {};
    GAVOTTE_ROLLED
    for (int digit = 0; digit < 9; ++digit) {
      Slice rows[3];
      Slice columns[3];
      const int down = 27 + digit;
      Narrow(own + digit, others[0] + digit, others[1] + digit, rows);
      Narrow(own + down, others[2] + down, others[3] + down, columns);
      const Slice loose = Majority(rows[0], rows[1], rows[2]) |
                          Majority(columns[0], columns[1], columns[2]);
      cells.loose[digit] = loose;
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        Slice fits = rows[cell / 3] & columns[cell % 3];
        if constexpr (kMarks) {
          const int field = MarkField(cell);
          fits &= marks_[field / 6].box(box)[9 * (field % 6) + digit];
        }
        cells.candidates[digit][cell] = fits;
        taken[cell] = OrJustFirst(taken[cell], fits, loose);
      }
    }
    GAVOTTE_UNROLL
    for (int cell = 0; cell < 9; ++cell) cells.taken[cell] = taken[cell];
  }

  // The lanes in which a cell has at least so many candidates.
  struct AtLeast {
    Slice one, two, three;
  };

  // Counts in threes, which suits ternary logic. Each digit is left out in its
  // lanes of `ignored`, if that is given.
  static GAVOTTE_INLINE AtLeast Tally(const Cells& cells, int cell,
                                      const Slice* ignored = nullptr) {
    Slice digits[9];
    GAVOTTE_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
      digits[digit] = cells.candidates[digit][cell];
      if (ignored != nullptr) digits[digit] &= ~ignored[digit];
    }
    Slice one[3];
    Slice two[3];
    Slice odd[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      const Slice* const three = digits + 3 * i;
      one[i] = Or(three[0], three[1], three[2]);
      two[i] = Majority(three[0], three[1], three[2]);
      odd[i] = Xor(three[0], three[1], three[2]);
    }
    const Slice twice = Or(two[0], two[1], two[2]);
    const Slice spread = Majority(one[0], one[1], one[2]);
    // Three are one from each group, or two from a group and one more.
    const Slice one_more = Or(odd[0], odd[1], odd[2]) | spread;
    return {.one = Or(one[0], one[1], one[2]),
            .two = twice | spread,
            .three = OrBoth(one[0] & one[1] & one[2], twice, one_more)};
  }

  GAVOTTE_INLINE void InspectCells(int box, Cells& cells) {
    Slice dead = report_.dead;
    Slice any_open = report_.open;
    GAVOTTE_ROLLED
    for (int cell = 0; cell < 9; ++cell) {
      const AtLeast count = Tally(cells, cell);
      cells.several[cell] = count.two;
      const Slice open = count.two & ~cells.taken[cell];
      choice_.SetCell(box, cell, open, open & ~count.three);
      any_open |= open;
      dead = Or(dead, ~count.one, Tally(cells, cell, cells.loose).two);
    }
    report_.dead = dead;
    report_.open = any_open;
  }

  // A triad keeps a digit that one of its cells keeps, unless the digit is the
  // naked single of a cell in a parallel triad.
  template <bool kLast>
  GAVOTTE_INLINE void ApplySingles(int box, const Cells& cells) {
    Slice* const own = board_.box(box);
    Slice dead = report_.dead;
    // Only the last diagonal's changes count.
    Slice changed = box > 6 ? report_.changed : Slice{};
    GAVOTTE_ROLLED
    for (int digit = 0; digit < 9; ++digit) {
      Slice kept[9];
      Slice naked[9];
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        const Slice fits = cells.candidates[digit][cell];
        naked[cell] = fits & ~cells.several[cell];
        kept[cell] = AndNotBoth(fits, cells.taken[cell], cells.loose[digit]);
      }
      Slice kept_in[6];
      Slice naked_in[6];
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        kept_in[i] = Or(kept[3 * i], kept[3 * i + 1], kept[3 * i + 2]);
        kept_in[3 + i] = Or(kept[i], kept[i + 3], kept[i + 6]);
        naked_in[i] = Or(naked[3 * i], naked[3 * i + 1], naked[3 * i + 2]);
        naked_in[3 + i] = Or(naked[i], naked[i + 3], naked[i + 6]);
      }
      Slice triads[6];
      GAVOTTE_UNROLL
      for (int i = 0; i < 6; ++i) {
        const Slice* const parallel = naked_in + i / 3 * 3;
        triads[i] = AndNeither(kept_in[i], parallel[(i + 1) % 3],
                               parallel[(i + 2) % 3]);
        if constexpr (kLast)
          changed = OrDifferent(changed, triads[i], own[9 * i + digit]);
        own[9 * i + digit] = triads[i];
      }
      if constexpr (kLast) {
        dead |= ~(Or(triads[0], triads[1], triads[2]) &
                  Or(triads[3], triads[4], triads[5]));
      }
    }
    if constexpr (kLast) {
      report_.dead = dead;
      report_.changed = changed;
    }
  }

  Planes board_;
  Report report_;
  SlicedChoice choice_;
  Planes marks_[2];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICED_INL_H_
