// The vector of the single kernel, which holds three numbers for each box of
// one diagonal. This file has all that differs between instruction sets there.
//
//            64 bits        64 bits        64 bits       64 bits
//       |  0  1  2  -  |  0  1  2  -  |  0  1  2  -  |  -  -  -  -  |
//        box in band 0  box in band 1  box in band 2     unused
//
// Each number has 16 bits, and is a set of digits or a score.

#ifndef SUDOKU_ENGINES_SIMD_DIAGONAL_INL_H_
#define SUDOKU_ENGINES_SIMD_DIAGONAL_INL_H_

#include "sudoku/engines/simd/frame-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

// Each target provides a `Diagonal` with the operators & | ^ ~ + and -, and:
//   FromWords(a, b, c)    the vector with these three boxes
//   ShiftWords<bits>(a)   shifts each box to the left, or right if negative
//   Turn<n>(a)            in each box, number i becomes number i + n
//   TurnBoxes<n>(a)       box k becomes box k + n
//   IsZero(a)             all bits set in the numbers that are 0
//   SubtractOrZero(a, b)  a - b, or 0 where b is greater
//   Max(a, b)
//   First(a)              the first number
//   Intersect(a, b)       whether they have a bit in common
// Indices wrap around at three.

// NOLINTBEGIN(portability-simd-intrinsics, google-readability-casting)
#if GAVOTTE_VECTOR_BYTES == 32

using Diagonal = int16_t __attribute__((vector_size(32)));
using Words = uint64_t __attribute__((vector_size(32)));

GAVOTTE_INLINE Diagonal FromWords(uint64_t a, uint64_t b, uint64_t c) {
  return Diagonal(Words{a, b, c, 0});
}
template <int kBits>
GAVOTTE_INLINE Diagonal ShiftWords(Diagonal a) {
  if constexpr (kBits < 0)
    return Diagonal(Words(a) >> -kBits);
  else
    return Diagonal(Words(a) << kBits);
}
template <int kBy>
GAVOTTE_INLINE Diagonal Turn(Diagonal a) {
  constexpr int kA = kBy % 3, kB = (kBy + 1) % 3, kC = (kBy + 2) % 3;
  return __builtin_shufflevector(a, a, kA, kB, kC, 3, 4 + kA, 4 + kB, 4 + kC, 7,
                                 8 + kA, 8 + kB, 8 + kC, 11, 12, 13, 14, 15);
}
template <int kBy>
GAVOTTE_INLINE Diagonal TurnBoxes(Diagonal a) {
  return Diagonal(__builtin_shufflevector(Words(a), Words(a), kBy % 3,
                                          (kBy + 1) % 3, (kBy + 2) % 3, 3));
}
GAVOTTE_INLINE Diagonal IsZero(Diagonal a) {
  return Diagonal(_mm256_cmpeq_epi16(__m256i(a), __m256i{}));
}
GAVOTTE_INLINE Diagonal SubtractOrZero(Diagonal a, Diagonal b) {
  return Diagonal(_mm256_subs_epu16(__m256i(a), __m256i(b)));
}
GAVOTTE_INLINE Diagonal Max(Diagonal a, Diagonal b) { return a > b ? a : b; }
GAVOTTE_INLINE int First(Diagonal a) { return a[0]; }
GAVOTTE_INLINE bool Intersect(Diagonal a, Diagonal b) {
  return _mm256_testz_si256(__m256i(a), __m256i(b)) == 0;
}

#else

// Compilers split wider vectors badly, so it is done by hand.
using Half = int16_t __attribute__((vector_size(16)));
using Words = uint64_t __attribute__((vector_size(16)));
struct Diagonal {
  Half low, high;
};

#define GAVOTTE_BY_HALVES(op)                                   \
  GAVOTTE_INLINE Diagonal operator op(Diagonal a, Diagonal b) { \
    return {a.low op b.low, a.high op b.high};                  \
  }
GAVOTTE_BY_HALVES(&)
GAVOTTE_BY_HALVES(|)
GAVOTTE_BY_HALVES(^)
GAVOTTE_BY_HALVES(+)
GAVOTTE_BY_HALVES(-)
#undef GAVOTTE_BY_HALVES
GAVOTTE_INLINE Diagonal operator~(Diagonal a) { return {~a.low, ~a.high}; }

GAVOTTE_INLINE Diagonal FromWords(uint64_t a, uint64_t b, uint64_t c) {
  return {Half(Words{a, b}), Half(Words{c, 0})};
}
template <int kBits>
GAVOTTE_INLINE Diagonal ShiftWords(Diagonal a) {
  if constexpr (kBits < 0) {
    return {Half(Words(a.low) >> -kBits), Half(Words(a.high) >> -kBits)};
  } else {
    return {Half(Words(a.low) << kBits), Half(Words(a.high) << kBits)};
  }
}
template <int kBy>
GAVOTTE_INLINE Diagonal Turn(Diagonal a) {
  constexpr int kA = kBy % 3, kB = (kBy + 1) % 3, kC = (kBy + 2) % 3;
  return {__builtin_shufflevector(a.low, a.low, kA, kB, kC, 3, 4 + kA, 4 + kB,
                                  4 + kC, 7),
          __builtin_shufflevector(a.high, a.high, kA, kB, kC, 3, 4, 5, 6, 7)};
}
template <int kBy>
GAVOTTE_INLINE Diagonal TurnBoxes(Diagonal a) {
  const auto low = Words(a.low);
  const auto high = Words(a.high);
  return {Half(__builtin_shufflevector(low, high, kBy % 3, (kBy + 1) % 3)),
          Half(__builtin_shufflevector(low, high, (kBy + 2) % 3, 3))};
}
GAVOTTE_INLINE Diagonal IsZero(Diagonal a) { return {a.low == 0, a.high == 0}; }
GAVOTTE_INLINE Diagonal Max(Diagonal a, Diagonal b) {
  return {a.low > b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}
GAVOTTE_INLINE Diagonal SubtractOrZero(Diagonal a, Diagonal b) {
#ifdef __x86_64__
  return {Half(_mm_subs_epu16(__m128i(a.low), __m128i(b.low))),
          Half(_mm_subs_epu16(__m128i(a.high), __m128i(b.high)))};
#else
  using Unsigned = uint16_t __attribute__((vector_size(16)));
  return (a - b) & Diagonal{Unsigned(a.low) > Unsigned(b.low),
                            Unsigned(a.high) > Unsigned(b.high)};
#endif
}
GAVOTTE_INLINE int First(Diagonal a) { return a.low[0]; }
GAVOTTE_INLINE bool Intersect(Diagonal a, Diagonal b) {
  const auto both = Words((a.low & b.low) | (a.high & b.high));
  return (both[0] | both[1]) != 0;
}

#endif
// NOLINTEND(portability-simd-intrinsics, google-readability-casting)

GAVOTTE_INLINE Diagonal EachBox(uint64_t word) {
  return FromWords(word, word, word);
}
// Leaves the unused numbers 0.
GAVOTTE_INLINE Diagonal Splat(uint16_t number) {
  return EachBox(number * uint64_t{0x1'0001'0001});
}

// Moves a field of nine bits within each box, and clears the rest.
template <int kFrom, int kTo>
GAVOTTE_INLINE Diagonal MoveField(Diagonal a) {
  return ShiftWords<kTo - kFrom>(a) & EachBox(uint64_t{0x1ff} << kTo);
}

// Those of three bands or stacks, with one in the place of each box.
struct Configurations {
  Diagonal forward;
  Diagonal backward;
};

// Makes numbers of the three fields from bit `kAt` on.
template <int kAt>
GAVOTTE_INLINE Diagonal UnpackFields(Diagonal words) {
  return MoveField<kAt, 0>(words) | MoveField<kAt + 9, 16>(words) |
         MoveField<kAt + 18, 32>(words);
}

template <int kAt>
GAVOTTE_INLINE Diagonal PackFields(Diagonal a) {
  return MoveField<0, kAt>(a) | MoveField<16, kAt + 9>(a) |
         MoveField<32, kAt + 18>(a);
}

// From three words of a frame. Both ways touch a fourth, which is not used.
GAVOTTE_INLINE Configurations Unpack(const Frame& frame, int first_word) {
  Diagonal words;
  std::memcpy(&words, reinterpret_cast<const char*>(&frame) + 8 * first_word,
              sizeof(words));
  return {UnpackFields<0>(words), UnpackFields<kBackwardAt>(words)};
}

GAVOTTE_INLINE void Pack(const Configurations& three, Frame& frame,
                         int first_word) {
  const Diagonal words =
      PackFields<0>(three.forward) | PackFields<kBackwardAt>(three.backward);
  std::memcpy(reinterpret_cast<char*>(&frame) + 8 * first_word, &words,
              sizeof(words));
}

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_DIAGONAL_INL_H_
