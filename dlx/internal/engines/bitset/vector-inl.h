// The only part of the bitset engine that differs between instruction sets.

#ifndef DLX_INTERNAL_ENGINES_BITSET_VECTOR_INL_H_
#define DLX_INTERNAL_ENGINES_BITSET_VECTOR_INL_H_

namespace gavotte::dlx::internal::GAVOTTE_TARGET {

inline constexpr int kBytes = GAVOTTE_VECTOR_BYTES;
inline constexpr int kShorts = kBytes / 2;
inline constexpr int kWords = kBytes / 8;
// Loops take as many vectors at a time as make up the widest one.
inline constexpr int kAbreast = kVectorBytes / kBytes;

using Bytes = uint8_t __attribute__((vector_size(kBytes), may_alias));
using HalfBytes = uint8_t __attribute__((vector_size(kShorts), may_alias));
using Shorts = int16_t __attribute__((vector_size(kBytes), may_alias));
using Words = uint64_t __attribute__((vector_size(kBytes), may_alias));

template <typename Vector, typename Element>
GAVOTTE_INLINE Vector& At(Element* aligned) {
  return *reinterpret_cast<Vector*>(aligned);
}
template <typename Vector, typename Element>
GAVOTTE_INLINE const Vector& At(const Element* aligned) {
  return *reinterpret_cast<const Vector*>(aligned);
}

// 63 for no bit. `std::countr_zero` would branch on that case.
GAVOTTE_INLINE int LowestBit(uint64_t bits) {
  return __builtin_ctzll(bits | uint64_t{1} << 63);
}

GAVOTTE_INLINE uint64_t UnionOf(Words a) {
  uint64_t all = 0;
  GAVOTTE_UNROLL
  for (int lane = 0; lane < kWords; ++lane) all |= a[lane];
  return all;
}

// Each target provides:
//   NonZeroWords(a)      a bit for each word that is not 0
//   LeastOf(a)           the least lane
//   LanesWith(a, value)  a bit for each lane that has the value

// NOLINTBEGIN(portability-simd-intrinsics, google-readability-casting)
#if GAVOTTE_VECTOR_BYTES > 16

GAVOTTE_INLINE int16_t LeastOfHalves(__m256i a) {
  const __m128i half =
      _mm_min_epi16(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
  const __m128i as_unsigned = _mm_xor_si128(half, _mm_set1_epi16(INT16_MIN));
  return static_cast<int16_t>(_mm_cvtsi128_si32(_mm_minpos_epu16(as_unsigned)) ^
                              0x8000);
}

#endif
#if GAVOTTE_VECTOR_BYTES == 64

GAVOTTE_INLINE uint32_t NonZeroWords(Words a) {
  return _mm512_test_epi64_mask(__m512i(a), __m512i(a));
}
GAVOTTE_INLINE int16_t LeastOf(Shorts a) {
  return LeastOfHalves(
      _mm256_min_epi16(_mm512_maskz_extracti64x4_epi64(0xff, __m512i(a), 0),
                       _mm512_maskz_extracti64x4_epi64(0xff, __m512i(a), 1)));
}
GAVOTTE_INLINE uint32_t LanesWith(Shorts a, int16_t value) {
  return _mm512_cmpeq_epi16_mask(__m512i(a), _mm512_set1_epi16(value));
}

#elif GAVOTTE_VECTOR_BYTES == 32

GAVOTTE_INLINE uint32_t NonZeroWords(Words a) {
  return 15 ^ _mm256_movemask_pd(__m256d(a == 0));
}
GAVOTTE_INLINE int16_t LeastOf(Shorts a) { return LeastOfHalves(__m256i(a)); }
GAVOTTE_INLINE uint32_t LanesWith(Shorts a, int16_t value) {
  // `pext` would do too, but takes hundreds of cycles on AMD before Zen 3.
  const auto equal = __m256i(a == value);
  return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(equal),
                                           _mm256_extracti128_si256(equal, 1)));
}

#else

GAVOTTE_INLINE uint32_t NonZeroWords(Words a) {
  return (a[0] != 0 ? 1 : 0) | (a[1] != 0 ? 2 : 0);
}
GAVOTTE_INLINE int16_t LeastOf(Shorts a) {
  int16_t least = a[0];
  for (int lane = 1; lane < kShorts; ++lane)
    least = std::min<int16_t>(least, a[lane]);
  return least;
}
GAVOTTE_INLINE uint32_t LanesWith(Shorts a, int16_t value) {
  if (NonZeroWords(Words(a == value)) == 0) return 0;
  uint32_t lanes = 0;
  for (int lane = 0; lane < kShorts; ++lane)
    lanes |= (a[lane] == value ? 1 : 0) << lane;
  return lanes;
}

#endif
// NOLINTEND(portability-simd-intrinsics, google-readability-casting)

}  // namespace gavotte::dlx::internal::GAVOTTE_TARGET

#endif  // DLX_INTERNAL_ENGINES_BITSET_VECTOR_INL_H_
