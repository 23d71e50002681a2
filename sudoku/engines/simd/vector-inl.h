// A vector of 16-bit lanes: the only part of the kernel that differs between
// instruction sets. Operators come from the compiler's vector extension.

#ifndef SUDOKU_ENGINES_SIMD_VECTOR_INL_H_
#define SUDOKU_ENGINES_SIMD_VECTOR_INL_H_

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

inline constexpr int kLanes = GAVOTTE_LANES;

// The alignment is spelled out because code outside the target region, which
// allocates the kernel, would assume that of its own narrower vectors.
using Vec = uint16_t
    __attribute__((vector_size(2 * kLanes), aligned(2 * kLanes), may_alias));
// Eight lanes: the unit within which every instruction set shuffles cheaply.
using Block = uint16_t __attribute__((vector_size(16), may_alias));
using LaneSet = uint32_t;

GAVOTTE_INLINE Vec Splat(uint16_t value) { return Vec{} + value; }
GAVOTTE_INLINE Vec Min(Vec a, Vec b) { return a < b ? a : b; }
GAVOTTE_INLINE Vec Max(Vec a, Vec b) { return a > b ? a : b; }
GAVOTTE_INLINE Vec Where(Vec test, Vec a) { return test != 0 ? a : Vec{}; }

// Each target provides:
//   SubtractOrZero(a, b)   a - b, or 0 where b is greater
//   Prefer(a, b)           a & b, or a where that is 0
//   InExactlyOne(a, b, c)  the bits that just one of them has
//   PowerOfTwo(a)          1 << a, for a below 16
//   NonZero(a)             the lanes that are not 0
//   Zip<bits>(a, b, low, high)  interleaves pieces of `bits`, block by block
//   Gather(blocks, i), Scatter(a, blocks, i)
//                          block k of the vector is blocks[8 * k][i]

// NOLINTBEGIN(portability-simd-intrinsics, google-readability-casting)
#if GAVOTTE_LANES == 32

GAVOTTE_INLINE Vec SubtractOrZero(Vec a, Vec b) {
  return Vec(_mm512_subs_epu16(__m512i(a), __m512i(b)));
}
GAVOTTE_INLINE Vec Prefer(Vec a, Vec b) {
  return Vec(_mm512_mask_mov_epi16(
      __m512i(a), _mm512_test_epi16_mask(__m512i(a), __m512i(b)),
      __m512i(a & b)));
}
GAVOTTE_INLINE Vec InExactlyOne(Vec a, Vec b, Vec c) {
  return Vec(
      _mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), 0x16));
}
GAVOTTE_INLINE Vec PowerOfTwo(Vec a) { return Splat(1) << a; }
GAVOTTE_INLINE LaneSet NonZero(Vec a) {
  return _mm512_test_epi16_mask(__m512i(a), __m512i(a));
}
template <int kBits>
GAVOTTE_INLINE void Zip(Vec a, Vec b, Vec& low, Vec& high) {
  // The masked forms, because GCC 12 warns about its own unmasked ones.
  const auto x = __m512i(a);
  const auto y = __m512i(b);
  low = Vec(kBits == 16   ? _mm512_unpacklo_epi16(x, y)
            : kBits == 32 ? _mm512_maskz_unpacklo_epi32(0xffff, x, y)
                          : _mm512_maskz_unpacklo_epi64(0xff, x, y));
  high = Vec(kBits == 16   ? _mm512_unpackhi_epi16(x, y)
             : kBits == 32 ? _mm512_maskz_unpackhi_epi32(0xffff, x, y)
                           : _mm512_maskz_unpackhi_epi64(0xff, x, y));
}
GAVOTTE_INLINE Vec Gather(Block* const* blocks, int i) {
  __m512i all = _mm512_maskz_broadcast_i32x4(0xffff, __m128i(blocks[0][i]));
  all = _mm512_inserti32x4(all, __m128i(blocks[8][i]), 1);
  all = _mm512_inserti32x4(all, __m128i(blocks[16][i]), 2);
  return Vec(_mm512_inserti32x4(all, __m128i(blocks[24][i]), 3));
}
GAVOTTE_INLINE void Scatter(Vec a, Block* const* blocks, int i) {
  blocks[0][i] = __builtin_shufflevector(a, a, 0, 1, 2, 3, 4, 5, 6, 7);
  blocks[8][i] = Block(_mm512_maskz_extracti32x4_epi32(0xff, __m512i(a), 1));
  blocks[16][i] = Block(_mm512_maskz_extracti32x4_epi32(0xff, __m512i(a), 2));
  blocks[24][i] = Block(_mm512_maskz_extracti32x4_epi32(0xff, __m512i(a), 3));
}

#else

GAVOTTE_INLINE Vec Prefer(Vec a, Vec b) { return a & (b | Vec((a & b) == 0)); }
GAVOTTE_INLINE Vec InExactlyOne(Vec a, Vec b, Vec c) {
  return (a ^ b ^ c) & ~(a & b);
}
GAVOTTE_INLINE Vec PowerOfTwo(Vec a) {
  return (1 + (a & 1)) * (1 + 3 * (a >> 1 & 1)) * (1 + 15 * (a >> 2 & 1)) *
         (1 + 255 * (a >> 3));
}

#endif
#if GAVOTTE_LANES == 16

GAVOTTE_INLINE Vec SubtractOrZero(Vec a, Vec b) {
  return Vec(_mm256_subs_epu16(__m256i(a), __m256i(b)));
}
GAVOTTE_INLINE LaneSet NonZero(Vec a) {
  return _pext_u32(~_mm256_movemask_epi8(__m256i(a == 0)), 0x55555555);
}
template <int kBits>
GAVOTTE_INLINE void Zip(Vec a, Vec b, Vec& low, Vec& high) {
  const auto x = __m256i(a);
  const auto y = __m256i(b);
  low = Vec(kBits == 16   ? _mm256_unpacklo_epi16(x, y)
            : kBits == 32 ? _mm256_unpacklo_epi32(x, y)
                          : _mm256_unpacklo_epi64(x, y));
  high = Vec(kBits == 16   ? _mm256_unpackhi_epi16(x, y)
             : kBits == 32 ? _mm256_unpackhi_epi32(x, y)
                           : _mm256_unpackhi_epi64(x, y));
}
GAVOTTE_INLINE Vec Gather(Block* const* blocks, int i) {
  return Vec(_mm256_set_m128i(__m128i(blocks[8][i]), __m128i(blocks[0][i])));
}
GAVOTTE_INLINE void Scatter(Vec a, Block* const* blocks, int i) {
  blocks[0][i] = Block(_mm256_castsi256_si128(__m256i(a)));
  blocks[8][i] = Block(_mm256_extracti128_si256(__m256i(a), 1));
}

#elif GAVOTTE_LANES == 8

GAVOTTE_INLINE Vec SubtractOrZero(Vec a, Vec b) {
#ifdef __x86_64__
  return Vec(_mm_subs_epu16(__m128i(a), __m128i(b)));
#else
  return Max(a, b) - b;
#endif
}
GAVOTTE_INLINE LaneSet NonZero(Vec a) {
  LaneSet lanes = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    lanes |= LaneSet{a[lane] != 0} << lane;
  }
  return lanes;
}
template <int kBits>
GAVOTTE_INLINE void Zip(Vec a, Vec b, Vec& low, Vec& high) {
  if constexpr (kBits == 16) {
    low = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    high = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  } else if constexpr (kBits == 32) {
    low = __builtin_shufflevector(a, b, 0, 1, 8, 9, 2, 3, 10, 11);
    high = __builtin_shufflevector(a, b, 4, 5, 12, 13, 6, 7, 14, 15);
  } else {
    low = __builtin_shufflevector(a, b, 0, 1, 2, 3, 8, 9, 10, 11);
    high = __builtin_shufflevector(a, b, 4, 5, 6, 7, 12, 13, 14, 15);
  }
}
GAVOTTE_INLINE Vec Gather(Block* const* blocks, int i) { return blocks[0][i]; }
GAVOTTE_INLINE void Scatter(Vec a, Block* const* blocks, int i) {
  blocks[0][i] = a;
}

#endif
// NOLINTEND(portability-simd-intrinsics, google-readability-casting)

// Transposes the 8x8 matrix in each block of eight vectors.
GAVOTTE_INLINE void Transpose(Vec (&rows)[8]) {
  Vec pairs[8];
  Vec quads[8];
  GAVOTTE_UNROLL
  for (int i = 0; i < 8; i += 2) {
    Zip<16>(rows[i], rows[i + 1], pairs[i], pairs[i + 1]);
  }
  GAVOTTE_UNROLL
  for (int i = 0; i < 4; ++i) {
    const int from = i / 2 * 4 + i % 2;
    Zip<32>(pairs[from], pairs[from + 2], quads[2 * i], quads[2 * i + 1]);
  }
  GAVOTTE_UNROLL
  for (int i = 0; i < 4; ++i) {
    Zip<64>(quads[i], quads[i + 4], rows[2 * i], rows[2 * i + 1]);
  }
}

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_VECTOR_INL_H_
