// The sliced kernel: a round on hundreds of boards at once, each in one bit of
// every vector. A variable here is one fact, such as "digit 3 may lie in this
// triad", about all the boards. So there is no shuffle and no branch.

#ifndef SUDOKU_ENGINES_SIMD_SLICED_INL_H_
#define SUDOKU_ENGINES_SIMD_SLICED_INL_H_

#include "sudoku/engines/simd/planes-inl.h"
#include "sudoku/engines/simd/sliced_choice-inl.h"
#include "sudoku/engines/simd/sliced_marks-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

class SlicedKernel {
 public:
  struct Report {
    Slice dead;
    Slice open;     // Some cell is open.
    Slice changed;  // The round's last three visits changed the board.
  };

  // Each lane reads and writes its frame. `marks` may be null.
  Report RunRound(Block* const* frames, const SlicedMarks* marks) {
    board_.Load(frames);
    report_ = Report();
    has_pair_ = Slice{};
    marks_ = marks;
    if (marks == nullptr) {
      Propagate</*kMarks=*/false>();
    } else {
      Propagate</*kMarks=*/true>();
    }
    FindLostDigits();
    choice_.Choose(has_pair_, board_.choice());
    board_.Store(frames);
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
    Slice* const band = board_.word(BandOf(box));
    Slice* const stack = board_.word(3 + StackOf(box));
    Cells cells;  // NOLINT(*-member-init)
    FindCandidates<kMarks>(box, band, stack, cells);
    if constexpr (kLast) {
      InspectCells(box, cells);
    } else {
      GAVOTTE_ROLLED
      for (int cell = 0; cell < 9; ++cell) {
        cells.several[cell] = Tally(cells, cell).two;
      }
    }
    if (kLast && box >= 6) {
      ApplySingles</*kWatched=*/true>(cells, band, stack);
    } else {
      ApplySingles</*kWatched=*/false>(cells, band, stack);
    }
  }

  // `digit` is its first plane in a band or stack. Each visit moves the fields
  // on, so that those of line i are always the i-th, as on the first diagonal.
  static GAVOTTE_INLINE Slice InTriad(const Slice* digit, int line) {
    return digit[9 * line] | digit[kBackwardAt + 9 * line];
  }

  // Keeps the digit in these triads only, and moves on to the next diagonal.
  static GAVOTTE_INLINE void Restrict(Slice* digit, const Slice* triads) {
    GAVOTTE_UNROLL
    for (int step = 1; step <= 2; ++step) {
      Slice* const fields = digit + kBackwardAt * (step - 1);
      const Slice kept[3] = {fields[0] & triads[0], fields[9] & triads[1],
                             fields[18] & triads[2]};
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) fields[9 * ((i + step) % 3)] = kept[i];
    }
  }

  template <bool kMarks>
  GAVOTTE_INLINE void FindCandidates(int box, const Slice* band,
                                     const Slice* stack, Cells& cells) const {
    Slice taken[9] = {};
    GAVOTTE_ROLLED
    for (int digit = 0; digit < 9; ++digit) {
      Slice rows[3];
      Slice columns[3];
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        rows[i] = InTriad(band + digit, i);
        columns[i] = InTriad(stack + digit, i);
      }
      const Slice loose = Majority(rows[0], rows[1], rows[2]) |
                          Majority(columns[0], columns[1], columns[2]);
      cells.loose[digit] = loose;
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        Slice fits = rows[cell / 3] & columns[cell % 3];
        if constexpr (kMarks)
          fits &= ~marks_->struck(GridCell(box, 0) + GridCell(0, cell), digit);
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
    Slice has_pair = has_pair_;
    GAVOTTE_ROLLED
    for (int cell = 0; cell < 9; ++cell) {
      const AtLeast count = Tally(cells, cell);
      cells.several[cell] = count.two;
      const Slice open = count.two & ~cells.taken[cell];
      const Slice pair = open & ~count.three;
      choice_.SetCell(box, cell, open, pair);
      any_open |= open;
      has_pair |= pair;
      dead = Or(dead, ~count.one, Tally(cells, cell, cells.loose).two);
    }
    report_.dead = dead;
    report_.open = any_open;
    has_pair_ = has_pair;
  }

  // A triad keeps a digit that one of its cells keeps, unless the digit is the
  // naked single of a cell in a parallel triad.
  template <bool kWatched>
  GAVOTTE_INLINE void ApplySingles(const Cells& cells, Slice* band,
                                   Slice* stack) {
    Slice changed = report_.changed;
    GAVOTTE_ROLLED
    for (int digit = 0; digit < 9; ++digit) {
      const Slice loose = cells.loose[digit];
      Slice kept_in[6] = {};
      Slice naked_in[6] = {};
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        const Slice fits = InOrder(cells.candidates[digit][cell]);
        const Slice kept = AndNotBoth(fits, cells.taken[cell], loose);
        const Slice naked = fits & ~cells.several[cell];
        GAVOTTE_UNROLL
        for (const int triad : {cell / 3, 3 + cell % 3}) {
          kept_in[triad] = InOrder(kept_in[triad] | kept);
          naked_in[triad] = InOrder(naked_in[triad] | naked);
        }
      }
      Slice triads[6];
      GAVOTTE_UNROLL
      for (int i = 0; i < 6; ++i) {
        const Slice* const parallel = naked_in + i / 3 * 3;
        triads[i] = AndNeither(kept_in[i], parallel[(i + 1) % 3],
                               parallel[(i + 2) % 3]);
        if constexpr (kWatched) {
          const Slice before = InTriad((i < 3 ? band : stack) + digit, i % 3);
          changed = OrJustFirst(changed, before, triads[i]);
        }
      }
      Restrict(band + digit, triads);
      Restrict(stack + digit, triads + 3);
    }
    if constexpr (kWatched) report_.changed = changed;
  }

  // Finds the boards on which a band or stack has no room for some digit.
  void FindLostDigits() {
    Slice alive = ~report_.dead;
    for (int word = 0; word < 6; ++word) {
      GAVOTTE_UNROLL
      for (int digit = 0; digit < 9; ++digit) {
        const Slice* const forward = board_.word(word) + digit;
        const Slice* const backward = forward + kBackwardAt;
        alive &= Or(forward[0], forward[9], forward[18]) |
                 Or(backward[0], backward[9], backward[18]);
      }
    }
    report_.dead = ~alive;
  }

  Planes board_;
  Report report_;
  Slice has_pair_;
  SlicedChoice choice_;
  const SlicedMarks* marks_;
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICED_INL_H_
