// Turns the frames of all lanes on their side, and back.
//
//             bit 0  bit 1  bit 2 ...                 lane 0  lane 1 ...
//   frame A     a0     a1     a2             plane 0    a0      b0
//   frame B     b0     b1     b2      <->    plane 1    a1      b1
//   ...                                      plane 2    a2      b2
//
// The bytes are transposed first, in blocks of 16 by 16, and then the bits, in
// blocks of 8 by 8. In between, plane 8 * n + g has byte n of the lanes g,
// g + 8, g + 16 and so on.

#ifndef SUDOKU_ENGINES_SIMD_PLANES_INL_H_
#define SUDOKU_ENGINES_SIMD_PLANES_INL_H_

#include "sudoku/engines/simd/frame-inl.h"
#include "sudoku/engines/simd/slice-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

// Interleaving the two halves of a matrix four times transposes it. After the
// first time the two halves of the result never meet, which spares registers.
// This does the other three times for one half.
GAVOTTE_INLINE void FinishZipping(Slice (&rows)[8]) {
  GAVOTTE_UNROLL
  for (int time = 0; time < 3; ++time) {
    Slice zipped[8];
    GAVOTTE_UNROLL
    for (int i = 0; i < 4; ++i) {
      zipped[2 * i] = ZipLow(rows[i], rows[i + 4]);
      zipped[2 * i + 1] = ZipHigh(rows[i], rows[i + 4]);
    }
    GAVOTTE_UNROLL
    for (int i = 0; i < 8; ++i) rows[i] = zipped[i];
  }
}

// Exchanges the high `kWidth` bits of each field of `a` with the low ones of
// `b`.
template <int kWidth>
GAVOTTE_INLINE void SwapBits(Slice& a, Slice& b) {
  constexpr uint64_t kLow = ~uint64_t{0} / ((1 << kWidth) + 1);
#ifdef GAVOTTE_HAS_TERNARY_LOGIC
  const Slice lows = ReplaceWhere(b << kWidth, a, Slice{} + kLow);
  b = ReplaceWhere(b, a >> kWidth, Slice{} + kLow);
  a = lows;
#else
  const Slice change = (a >> kWidth ^ b) & kLow;
  a ^= change << kWidth;
  b ^= change;
#endif
}

// Transposes the 8x8 bits that eight planes have at each byte.
GAVOTTE_INLINE void TransposeBits(Slice* planes) {
  Slice rows[8];
  GAVOTTE_UNROLL
  for (int i = 0; i < 8; ++i) rows[i] = planes[i];
  GAVOTTE_UNROLL
  for (int i = 0; i < 4; ++i) SwapBits<4>(rows[i], rows[i + 4]);
  GAVOTTE_UNROLL
  for (int i = 0; i < 4; ++i)
    SwapBits<2>(rows[i + (i & 2)], rows[i + (i & 2) + 2]);
  GAVOTTE_UNROLL
  for (int i = 0; i < 8; i += 2) SwapBits<1>(rows[i], rows[i + 1]);
  GAVOTTE_UNROLL
  for (int i = 0; i < 8; ++i) planes[i] = rows[i];
}

class Planes {
 public:
  // Plane 9 * field + digit of a frame's word, where the digits count from 0.
  Slice* word(int word) { return words_[word]; }
  // The eight planes of the chosen cell's name.
  Slice* choice() { return words_[0] + kChoiceAt; }

  void Load(Block* const* frames) {
    for (int group = 0; group < 8; ++group) {
      for (int block = 0; block < 3; ++block)
        LoadBytes(frames + group, block, &words_[2 * block][group]);
    }
    TransposeWords();
  }

  // Leaves the planes in disorder.
  void Store(Block* const* frames) {
    TransposeWords();
    TransposeBits(choice());
    for (int group = 0; group < 8; ++group) {
      for (int block = 0; block < 3; ++block)
        StoreBytes(&words_[2 * block][group], frames + group, block);
    }
  }

 private:
  // Configurations take only the first seven bytes of a word.
  static constexpr int kBytes = 7;
  static constexpr int kStride = 64;

  void TransposeWords() {
    for (Slice* const word : words_) {
      for (int byte = 0; byte < kBytes; ++byte) TransposeBits(word + 8 * byte);
    }
  }

  // One block, of two words, from every eighth lane.
  static GAVOTTE_INLINE void LoadBytes(Block* const* frames, int block,
                                       Slice* planes) {
    // Keeps the compiler from holding the pointers in vector registers, where
    // fetching them would compete with the shuffles.
    asm volatile("" : "+r"(frames));
    Slice words[2][8];
    GAVOTTE_UNROLL
    for (int i = 0; i < 8; ++i) {
      const Slice a = Gather(frames + 8 * i, block);
      const Slice b = Gather(frames + 8 * (i + 8), block);
      words[0][i] = ZipLow(a, b);
      words[1][i] = ZipHigh(a, b);
    }
    GAVOTTE_UNROLL
    for (int word = 0; word < 2; ++word) {
      FinishZipping(words[word]);
      GAVOTTE_UNROLL
      for (int byte = 0; byte < kBytes; ++byte) {
        planes[kStride * word + 8 * byte] = words[word][byte];
      }
    }
  }

  // The reverse.
  static GAVOTTE_INLINE void StoreBytes(const Slice* planes,
                                        Block* const* frames, int block) {
    asm volatile("" : "+r"(frames));
    GAVOTTE_UNROLL
    for (int half = 0; half < 2; ++half) {
      Slice rows[8];
      GAVOTTE_UNROLL
      for (int byte = 0; byte < 8; ++byte) {
        const Slice a = planes[8 * byte];
        const Slice b = planes[kStride + 8 * byte];
        rows[byte] = half == 0 ? ZipLow(a, b) : ZipHigh(a, b);
      }
      FinishZipping(rows);
      GAVOTTE_UNROLL
      for (int i = 0; i < 8; ++i)
        Scatter(rows[i], frames + 8 * (8 * half + i), block);
    }
  }

  Slice words_[6][kStride] = {};
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_PLANES_INL_H_
