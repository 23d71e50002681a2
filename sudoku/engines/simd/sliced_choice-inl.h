// The sliced kernel's choice of a cell to guess in, by the rule in kernel.h.

#ifndef SUDOKU_ENGINES_SIMD_SLICED_CHOICE_INL_H_
#define SUDOKU_ENGINES_SIMD_SLICED_CHOICE_INL_H_

#include "sudoku/engines/simd/frame-inl.h"
#include "sudoku/engines/simd/slice-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

// A number in each lane, of at most `kMost`, with the lowest bit first.
template <unsigned kMost>
struct Number {
  static constexpr int kBits = std::bit_width(kMost);
  Slice bits[kBits];
};

// a + (b << kShift), by a ripple-carry adder.
template <int kShift = 0, unsigned kA, unsigned kB>
GAVOTTE_INLINE auto Add(const Number<kA>& a, const Number<kB>& b) {
  static_assert(Number<kA>::kBits >= Number<kB>::kBits + kShift);
  Number<kA + (kB << kShift)> sum;  // NOLINT(*-member-init)
  GAVOTTE_UNROLL
  for (int i = 0; i < kShift; ++i) sum.bits[i] = a.bits[i];
  sum.bits[kShift] = a.bits[kShift] ^ b.bits[0];
  Slice carry = a.bits[kShift] & b.bits[0];
  GAVOTTE_UNROLL
  for (int i = kShift + 1; i < a.kBits; ++i) {
    if (i - kShift < b.kBits) {
      sum.bits[i] = Xor(a.bits[i], b.bits[i - kShift], carry);
      carry = Majority(a.bits[i], b.bits[i - kShift], carry);
    } else {
      sum.bits[i] = a.bits[i] ^ carry;
      carry &= a.bits[i];
    }
  }
  if constexpr (decltype(sum)::kBits > Number<kA>::kBits)
    sum.bits[a.kBits] = carry;
  return sum;
}

// The best cell of some part of the board, with the part of its score and of
// its name that tells it from the others there.
template <unsigned kMost, int kNameBits>
struct Contestant {
  Slice exists;
  Number<kMost> score;
  Slice name[8];  // Only so many bits are set.
};

// The last of those with the greatest score. Bit by bit from the top: where one
// that is still running has the bit, those without it drop out.
template <unsigned kMost, int kNameBits>
GAVOTTE_INLINE auto BestOf(const Contestant<kMost, kNameBits> (&three)[3]) {
  Contestant<kMost, kNameBits + 2> best;  // NOLINT(*-member-init)
  Slice running[3] = {three[0].exists, three[1].exists, three[2].exists};
  best.exists = Or(running[0], running[1], running[2]);
  GAVOTTE_UNROLL
  for (int bit = Number<kMost>::kBits - 1; bit >= 0; --bit) {
    Slice has[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) has[i] = running[i] & three[i].score.bits[bit];
    const Slice any = best.score.bits[bit] = Or(has[0], has[1], has[2]);
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i)
      running[i] = OrJustFirst(has[i], running[i], any);
  }
  GAVOTTE_UNROLL
  for (int bit = 0; bit < kNameBits; ++bit) {
    best.name[bit] = ReplaceWhere(
        ReplaceWhere(three[0].name[bit], three[1].name[bit], running[1]),
        three[2].name[bit], running[2]);
  }
  best.name[kNameBits] = running[1] & ~running[2];
  best.name[kNameBits + 1] = running[2];
  return best;
}

// Adds a part of the score that all the cells of a contest shared.
template <int kShift = 0, unsigned kMost, int kNameBits, unsigned kMore>
GAVOTTE_INLINE auto Add(const Contestant<kMost, kNameBits>& cell,
                        const Number<kMore>& more) {
  Contestant<kMost + (kMore << kShift), kNameBits>
      sum;  // NOLINT(*-member-init)
  sum.exists = cell.exists;
  sum.score = Add<kShift>(cell.score, more);
  GAVOTTE_UNROLL
  for (int bit = 0; bit < kNameBits; ++bit) sum.name[bit] = cell.name[bit];
  return sum;
}

// Scores must not be negative, and the greatest must win. So where no cell is a
// pair it counts the closed cells, and elsewhere those of the cell's triads.
class SlicedChoice {
 public:
  // `open` are the lanes in which the cell is open, and `pair` those of them in
  // which it has two candidates.
  GAVOTTE_INLINE void SetCell(int box, int cell, Slice open, Slice pair) {
    open_[box][cell] = open;
    pairs_[box][cell] = pair;
  }

  // Writes the eight planes of the chosen cell's name.
  void Choose(Slice has_pair, Slice* name) const {
    const Counts counts = Count(has_pair);
    Contestant<kMostScore, 4> boxes[3][3];
    GAVOTTE_ROLLED
    for (int box = 0; box < 9; ++box)
      boxes[box / 3][box % 3] = BestOfBox(box, counts, has_pair);
    const Contestant<kMostScore, 6> diagonals[3] = {
        BestOf(boxes[0]), BestOf(boxes[1]), BestOf(boxes[2])};
    std::copy_n(BestOf(diagonals).name, 8, name);
  }

 private:
  static constexpr unsigned kMostOfLine = 9 + 4 * 3;
  static constexpr unsigned kMostScore = 2 * kMostOfLine + 2 * 9;

  struct Counts {
    Number<3> across[9][3];   // [box][row in it]
    Number<3> down[9][3];     // [box][column in it]
    Number<9> rows[3][3];     // [band][row in it]
    Number<9> columns[3][3];  // [stack][column in it]
  };

  static GAVOTTE_INLINE Number<3> Sum(Slice a, Slice b, Slice c) {
    return {{Xor(a, b, c), Majority(a, b, c)}};
  }
  static GAVOTTE_INLINE Number<9> Sum(const Number<3>& a, const Number<3>& b,
                                      const Number<3>& c) {
    return Add(Add(a, b), c);
  }

  GAVOTTE_INLINE Counts Count(Slice has_pair) const {
    Counts counts;  // NOLINT(*-member-init)
    GAVOTTE_ROLLED
    for (int box = 0; box < 9; ++box) {
      Slice cells[9];
      GAVOTTE_UNROLL
      for (int i = 0; i < 9; ++i) cells[i] = open_[box][i] ^ ~has_pair;
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        counts.across[box][i] =
            Sum(cells[3 * i], cells[3 * i + 1], cells[3 * i + 2]);
        counts.down[box][i] = Sum(cells[i], cells[i + 3], cells[i + 6]);
      }
    }
    GAVOTTE_ROLLED
    for (int k = 0; k < 3; ++k) {
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        counts.rows[k][i] = Sum(counts.across[k][i], counts.across[3 + k][i],
                                counts.across[6 + k][i]);
        counts.columns[k][i] =
            Sum(counts.down[k][i], counts.down[3 + (k + 2) % 3][i],
                counts.down[6 + (k + 1) % 3][i]);
      }
    }
    return counts;
  }

  GAVOTTE_INLINE Contestant<kMostScore, 4> BestOfBox(int box,
                                                     const Counts& counts,
                                                     Slice has_pair) const {
    const auto score_line = [has_pair](const Number<9>& line,
                                       const Number<3>& triad) {
      return Add<2>(line, Number<3>{{triad.bits[0] ^ has_pair,
                                     triad.bits[1] ^ has_pair}});
    };
    const Number<3>* const across = counts.across[box];
    Contestant<kMostOfLine, 0> cells[3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      cells[i].score =
          score_line(counts.columns[StackOf(box)][i], counts.down[box][i]);
    }
    Contestant<2 * kMostOfLine, 2> rows[3];
    GAVOTTE_UNROLL
    for (int row = 0; row < 3; ++row) {
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        cells[i].exists = OrJustFirst(pairs_[box][3 * row + i],
                                      open_[box][3 * row + i], has_pair);
      }
      rows[row] = Add(BestOf(cells),
                      score_line(counts.rows[BandOf(box)][row], across[row]));
    }
    return Add<1>(BestOf(rows), Sum(across[0], across[1], across[2]));
  }

  Slice open_[9][9];  // [box][cell]
  Slice pairs_[9][9];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICED_CHOICE_INL_H_
