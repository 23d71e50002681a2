// A slice is a vector with one bit for each lane. This file has all that
// differs between instruction sets in the sliced kernel.

#ifndef SUDOKU_ENGINES_SIMD_SLICE_INL_H_
#define SUDOKU_ENGINES_SIMD_SLICE_INL_H_

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

inline constexpr int kSliceBytes = GAVOTTE_VECTOR_BYTES;
inline constexpr int kSliceWords = kSliceBytes / 8;
inline constexpr int kLanes = 8 * kSliceBytes;
static_assert(size_t{kLanes} <= kMostLanes);

// The alignment is spelled out because code outside the target region, which
// allocates the kernel, would assume that of its own narrower vectors.
using Slice =
    uint64_t __attribute__((vector_size(kSliceBytes), aligned(kSliceBytes)));
// The unit within which every instruction set shuffles cheaply.
using Block = uint64_t __attribute__((vector_size(16), may_alias));

// NOLINTBEGIN(portability-simd-intrinsics, google-readability-casting)

// Defines a function of the slices `a`, `b` and `c`. AVX-512 has one
// instruction for each such function, which takes its truth table.
#ifdef GAVOTTE_HAS_TERNARY_LOGIC
#define GAVOTTE_TERNARY(name, formula)                                         \
  GAVOTTE_INLINE Slice name(Slice x, Slice y, Slice z) {                       \
    constexpr int a = 0xf0, b = 0xcc, c = 0xaa;                                \
    return Slice(_mm256_ternarylogic_epi64(__m256i(x), __m256i(y), __m256i(z), \
                                           (formula) & 0xff));                 \
  }
#else
#define GAVOTTE_TERNARY(name, formula) \
  GAVOTTE_INLINE Slice name(Slice a, Slice b, Slice c) { return formula; }
#endif

GAVOTTE_TERNARY(Or, a | b | c)
GAVOTTE_TERNARY(Xor, a ^ b ^ c)
GAVOTTE_TERNARY(Majority, (a & b) | (c & (a | b)))
GAVOTTE_TERNARY(OrBoth, a | (b & c))
GAVOTTE_TERNARY(OrJustFirst, a | (b & ~c))
GAVOTTE_TERNARY(AndNeither, a & ~(b | c))
GAVOTTE_TERNARY(AndNotBoth, a & ~(b & c))
GAVOTTE_TERNARY(ReplaceWhere, (a & ~c) | (b & c))
#undef GAVOTTE_TERNARY

// Has the compiler compute a vector at this point. It would otherwise put off
// the terms of long sums, and spill them where there are only 16 registers.
template <typename Vector>
GAVOTTE_INLINE Vector InOrder(Vector a) {
#ifdef GAVOTTE_HAS_TERNARY_LOGIC
  // Sums of slices must stay open, so that it can take two terms at once.
  if constexpr (sizeof(Vector) == sizeof(Slice)) return a;
#endif
#ifdef __x86_64__
  asm volatile("" : "+x"(a));
#endif
  return a;
}

// Each target provides:
//   ZipLow(a, b), ZipHigh(a, b)
//       Interleave the bytes of the low or high halves of each block.
//   Gather(frames, i), Scatter(a, frames, i)
//       Block k of the vector is block i of the frame of lane 128 * k.
#if GAVOTTE_VECTOR_BYTES == 32

GAVOTTE_INLINE Slice ZipLow(Slice a, Slice b) {
  return Slice(_mm256_unpacklo_epi8(__m256i(a), __m256i(b)));
}
GAVOTTE_INLINE Slice ZipHigh(Slice a, Slice b) {
  return Slice(_mm256_unpackhi_epi8(__m256i(a), __m256i(b)));
}
GAVOTTE_INLINE Slice Gather(Block* const* frames, int i) {
  return Slice(
      _mm256_set_m128i(__m128i(frames[128][i]), __m128i(frames[0][i])));
}
GAVOTTE_INLINE void Scatter(Slice a, Block* const* frames, int i) {
  frames[0][i] = Block(_mm256_castsi256_si128(__m256i(a)));
  frames[128][i] = Block(_mm256_extracti128_si256(__m256i(a), 1));
}

#else

using SliceBytes = uint8_t __attribute__((vector_size(16)));
GAVOTTE_INLINE Slice ZipLow(Slice a, Slice b) {
  return Slice(__builtin_shufflevector(SliceBytes(a), SliceBytes(b), 0, 16, 1,
                                       17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7,
                                       23));
}
GAVOTTE_INLINE Slice ZipHigh(Slice a, Slice b) {
  return Slice(__builtin_shufflevector(SliceBytes(a), SliceBytes(b), 8, 24, 9,
                                       25, 10, 26, 11, 27, 12, 28, 13, 29, 14,
                                       30, 15, 31));
}
GAVOTTE_INLINE Slice Gather(Block* const* frames, int i) {
  return frames[0][i];
}
GAVOTTE_INLINE void Scatter(Slice a, Block* const* frames, int i) {
  frames[0][i] = a;
}

#endif
// NOLINTEND(portability-simd-intrinsics, google-readability-casting)

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SLICE_INL_H_
