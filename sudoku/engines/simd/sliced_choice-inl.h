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
  void Choose(Slice* choice) {
    Slice has_pair = {};
    for (int box = 0; box < 9; ++box) {
      GAVOTTE_UNROLL
      for (const Number<2>& weight : weights_[box]) has_pair |= weight.bits[1];
    }
    Score(has_pair);

    // The greatest score is found bit by bit from the top: where a cell in the
    // running has the bit, those without it drop out.
    Slice top = AnyRunningWith(kScoreBits - 1);
    for (int bit = kScoreBits - 1; bit > 0; --bit) {
      Slice next[3] = {};
      for (int box = 0; box < 9; ++box) {
        GAVOTTE_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
          Slice& running = running_[box][cell];
          running = AndUnlessJustFirst(running, top, scores_[bit][box][cell]);
          next[cell % 3] =
              OrBoth(next[cell % 3], running, scores_[bit - 1][box][cell]);
        }
      }
      top = Or(next[0], next[1], next[2]);
    }
    NameLastRunning(top, choice);
  }

 private:
  static constexpr int kScoreBits = Number<54>::kBits;

  // Where no cell is a pair the least score wins, so its bits are inverted.
  GAVOTTE_INLINE void Score(Slice has_pair) {
    Number<6> across[9][3];
    Number<6> down[9][3];
    for (int box = 0; box < 9; ++box) {
      const Number<2>* const w = weights_[box];
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        across[box][i] = w[3 * i] + w[3 * i + 1] + w[3 * i + 2];
        down[box][i] = w[i] + w[i + 3] + w[i + 6];
      }
    }
    Number<18> rows[3][3];
    Number<18> columns[3][3];
    for (int k = 0; k < 3; ++k) {
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) {
        rows[k][i] = across[k][i] + across[3 + k][i] + across[6 + k][i];
        columns[k][i] =
            down[k][i] + down[3 + (k + 2) % 3][i] + down[6 + (k + 1) % 3][i];
      }
    }
    for (int box = 0; box < 9; ++box) {
      const Number<18> own = across[box][0] + across[box][1] + across[box][2];
      const Number<18>* const stack = columns[(box + box / 3) % 3];
      for (int i = 0; i < 3; ++i) {
        const Number<36> shared = own + rows[box % 3][i];
        GAVOTTE_UNROLL
        for (int j = 0; j < 3; ++j) {
          const int cell = 3 * i + j;
          const Number<54> score = shared + stack[j];
          GAVOTTE_UNROLL
          for (int bit = 0; bit < kScoreBits; ++bit) {
            scores_[bit][box][cell] = score.bits[bit] ^ ~has_pair;
          }
          const Number<2>& weight = weights_[box][cell];
          running_[box][cell] =
              OrJustFirst(weight.bits[1], weight.bits[0], has_pair);
        }
      }
    }
  }

  GAVOTTE_INLINE Slice AnyRunningWith(int bit) const {
    Slice any = {};
    for (int box = 0; box < 9; ++box) {
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        any = OrBoth(any, running_[box][cell], scores_[bit][box][cell]);
      }
    }
    return any;
  }

  // `top` is the lowest bit of the greatest score.
  GAVOTTE_INLINE void NameLastRunning(Slice top, Slice* choice) const {
    Slice name[8] = {};
    for (int box = 0; box < 9; ++box) {
      Slice here = {};
      GAVOTTE_UNROLL
      for (int cell = 0; cell < 9; ++cell) {
        const Slice wins =
            AndUnlessJustFirst(running_[box][cell], top, scores_[0][box][cell]);
        here |= wins;
        Overwrite(wins, cell, name);
      }
      Overwrite(here, box, name + 4);
    }
    GAVOTTE_UNROLL
    for (int bit = 0; bit < 8; ++bit) choice[bit] = name[bit];
  }

  static GAVOTTE_INLINE void Overwrite(Slice lanes, int number, Slice* bits) {
    GAVOTTE_UNROLL
    for (int bit = 0; bit < 4; ++bit) {
      bits[bit] =
          (number >> bit & 1) != 0 ? bits[bit] | lanes : bits[bit] & ~lanes;
    }
  }

  Number<2> weights_[9][9];  // What each cell adds to scores: [box][cell].
  Slice running_[9][9];
  Slice scores_[kScoreBits][9][9];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICED_CHOICE_INL_H_
