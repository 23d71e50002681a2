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

// A ripple-carry adder.
template <unsigned kA, unsigned kB>
GAVOTTE_INLINE Number<kA + kB> operator+(const Number<kA>& a,
                                         const Number<kB>& b) {
  static_assert(kA >= kB);
  Number<kA + kB> sum;  // NOLINT(*-member-init)
  sum.bits[0] = a.bits[0] ^ b.bits[0];
  Slice carry = a.bits[0] & b.bits[0];
  GAVOTTE_UNROLL
  for (int i = 1; i < a.kBits; ++i) {
    if (i < b.kBits) {
      sum.bits[i] = Xor(a.bits[i], b.bits[i], carry);
      carry = Majority(a.bits[i], b.bits[i], carry);
    } else {
      sum.bits[i] = a.bits[i] ^ carry;
      carry &= a.bits[i];
    }
  }
  if constexpr (Number<kA + kB>::kBits > Number<kA>::kBits)
    sum.bits[a.kBits] = carry;
  return sum;
}

class SlicedChoice {
 public:
  // `open` are the lanes in which the cell is open, and `pair` those of them in
  // which it has two candidates.
  GAVOTTE_INLINE void SetCell(int box, int cell, Slice open, Slice pair) {
    weights_[box][cell] = {{open & ~pair, pair}};
  }

  // Writes the eight planes of `Frame::choice`.
  void Choose(Slice* choice) const {
    const Houses houses = AddUpHouses();
    Contest boxes;  // NOLINT(*-member-init)
    Slice cells[9][4];
    GAVOTTE_ROLLED
    for (int box = 0; box < 9; ++box) {
      Contest contest = ScoreCells(box, houses);
      boxes.scores[box] = Decide(contest);
      boxes.running[box] = NameLast(contest, cells[box]);
    }
    Decide(boxes);
    NameLast(boxes, choice + 4);
    GAVOTTE_UNROLL
    for (int bit = 0; bit < 4; ++bit) {
      choice[bit] = cells[0][bit];
      GAVOTTE_UNROLL
      for (int box = 1; box < 9; ++box) {
        choice[bit] =
            ReplaceWhere(choice[bit], cells[box][bit], boxes.running[box]);
      }
    }
  }

 private:
  using Score = Number<54>;

  struct Houses {
    Number<18> rows[3][3];     // [band][row in it]
    Number<18> columns[3][3];  // [stack][column in it]
    Number<18> boxes[9];
    Slice has_pair;
  };

  // Among the cells of a box, or the best cells of all boxes.
  struct Contest {
    Slice running[9];
    Score scores[9];
  };

  GAVOTTE_INLINE Houses AddUpHouses() const {
    Houses houses;  // NOLINT(*-member-init)
    Slice has_pair = {};
    Number<6> across[9][3];
    Number<6> down[9][3];
    GAVOTTE_ROLLED
    for (int box = 0; box < 9; ++box) {
      const Number<2>* const w = weights_[box];
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        across[box][i] = w[3 * i] + w[3 * i + 1] + w[3 * i + 2];
        down[box][i] = w[i] + w[i + 3] + w[i + 6];
        has_pair |= Or(w[i].bits[1], w[i + 3].bits[1], w[i + 6].bits[1]);
      }
      houses.boxes[box] = across[box][0] + across[box][1] + across[box][2];
    }
    GAVOTTE_ROLLED
    for (int k = 0; k < 3; ++k) {
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        houses.rows[k][i] = across[k][i] + across[3 + k][i] + across[6 + k][i];
        houses.columns[k][i] =
            down[k][i] + down[3 + (k + 2) % 3][i] + down[6 + (k + 1) % 3][i];
      }
    }
    houses.has_pair = has_pair;
    return houses;
  }

  // Where no cell is a pair the least score wins, so its bits are inverted.
  GAVOTTE_INLINE Contest ScoreCells(int box, const Houses& houses) const {
    Contest contest;  // NOLINT(*-member-init)
    const Number<18>* const columns = houses.columns[(box + box / 3) % 3];
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      const Number<36> shared = houses.boxes[box] + houses.rows[box % 3][i];
      GAVOTTE_UNROLL
      for (int cell = 3 * i; cell < 3 * i + 3; ++cell) {
        contest.scores[cell] = shared + columns[cell % 3];
        GAVOTTE_UNROLL
        for (Slice& bit : contest.scores[cell].bits) bit ^= ~houses.has_pair;
        const Slice* const weight = weights_[box][cell].bits;
        contest.running[cell] =
            OrJustFirst(weight[1], weight[0], houses.has_pair);
      }
    }
    return contest;
  }

  // Finds the greatest score bit by bit from the top: where one that is still
  // running has the bit, those without it drop out.
  static GAVOTTE_INLINE Score Decide(Contest& contest) {
    Score best;  // NOLINT(*-member-init)
    GAVOTTE_UNROLL
    for (int bit = Score::kBits - 1; bit >= 0; --bit) {
      Slice any[3] = {};
      GAVOTTE_UNROLL
      for (int i = 0; i < 9; ++i) {
        const Slice has = contest.scores[i].bits[bit];
        any[i % 3] = i < 3 ? contest.running[i] & has
                           : OrBoth(any[i % 3], contest.running[i], has);
      }
      best.bits[bit] = Or(any[0], any[1], any[2]);
      GAVOTTE_UNROLL
      for (int i = 0; i < 9; ++i) {
        contest.running[i] = AndUnlessJustFirst(
            contest.running[i], best.bits[bit], contest.scores[i].bits[bit]);
      }
    }
    return best;
  }

  // Writes the four bits of the number of the last that is still running, and
  // returns the lanes that have one.
  static GAVOTTE_INLINE Slice NameLast(const Contest& contest, Slice* name) {
    Slice bits[4] = {};
    Slice later = {};
    GAVOTTE_UNROLL
    for (int i = 8; i >= 0; --i) {
      const Slice last = contest.running[i] & ~later;
      later |= contest.running[i];
      GAVOTTE_UNROLL
      for (int bit = 0; bit < 4; ++bit) {
        if ((i >> bit & 1) != 0) bits[bit] |= last;
      }
    }
    GAVOTTE_UNROLL
    for (int bit = 0; bit < 4; ++bit) name[bit] = bits[bit];
    return later;
  }

  Number<2> weights_[9][9];  // What each cell adds to scores: [box][cell].
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICED_CHOICE_INL_H_
