// From a puzzle's cells to a frame, and from a solved frame to digits.

#ifndef SUDOKU_ENGINES_SIMD_GRID_INL_H_
#define SUDOKU_ENGINES_SIMD_GRID_INL_H_

#include "sudoku/engines/simd/diagonal-inl.h"
#include "sudoku/engines/simd/frame-inl.h"
#include "sudoku/engines/simd/slice-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

#if GAVOTTE_VECTOR_BYTES == 32

// Here a vector has the three boxes of a band, and so the cells of one row, or
// it has the configurations of the three stacks.

// NOLINTBEGIN(portability-simd-intrinsics, google-readability-casting)

// The triads of the three boxes of a band, from the configurations in the
// places of their stacks. `kLine` gives each box that triad three times.
template <int kBand, int kLine = -1>
GAVOTTE_INLINE Diagonal TriadsOf(const Configurations& all) {
  // For each direction and stack, the bytes of its three fields.
  static constexpr auto kPicks = [] {
    std::array<std::array<uint64_t, 4>, 2> picks = {};
    for (int i = 0; i < 9; ++i) {
      const int stack = i / 3;
      const Triad triad =
          Triad::Of((stack + 3 - kBand) % 3, kLine < 0 ? i % 3 : kLine);
      for (int way = 0; const int at : {triad.forward_at, triad.backward_at}) {
        const uint64_t number = 4 * (stack % 2) + at / 9 % 3;
        picks[way++][stack] |= (0x0100 + 0x0202 * number) << 16 * (i % 3);
      }
    }
    return picks;
  }();
  const auto* const picks = reinterpret_cast<const __m256i_u*>(kPicks.data());
  return Diagonal(
      _mm256_shuffle_epi8(__m256i(all.forward), _mm256_loadu_si256(picks)) |
      _mm256_shuffle_epi8(__m256i(all.backward),
                          _mm256_loadu_si256(picks + 1)));
}

// Writes the digits of the row's nine `cells`, and spoils `kMore` after them.
template <int kMore>
GAVOTTE_INLINE void WriteRow(Diagonal cells, uint8_t* digits) {
  // A de Bruijn sequence: times each power of two, it has other top bits.
  const __m256i top = _mm256_srli_epi16(__m256i(cells * Splat(0x09af)), 12);
  const __m256i digit_of_top = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0));
  const __m256i close_up = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, 2, 4, 8, 10, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
  const __m256i row =
      _mm256_shuffle_epi8(_mm256_shuffle_epi8(digit_of_top, top), close_up);
  const uint64_t first_six = row[0];
  const uint32_t last_three = row[2];
  std::memcpy(digits, &first_six, 8);
  std::memcpy(digits + 6, &last_three, 3 + kMore);
}

template <int kBand>
GAVOTTE_INLINE void WriteBand(const Configurations& bands,
                              const Configurations& stacks, uint8_t* digits) {
  const Diagonal columns = TriadsOf<kBand>(stacks);
  const Configurations band = {
      Diagonal(_mm256_permute4x64_epi64(__m256i(bands.forward), 0x55 * kBand)),
      Diagonal(
          _mm256_permute4x64_epi64(__m256i(bands.backward), 0x55 * kBand))};
  WriteRow<1>(columns & TriadsOf<kBand, 0>(band), digits);
  WriteRow<1>(columns & TriadsOf<kBand, 1>(band), digits + 9);
  WriteRow<(kBand < 2)>(columns & TriadsOf<kBand, 2>(band), digits + 18);
}

GAVOTTE_INLINE void WriteDigits(const Frame& frame, uint8_t* digits) {
  const Configurations bands = Unpack(frame, 0);
  const Configurations stacks = Unpack(frame, 3);
  WriteBand<0>(bands, stacks, digits);
  WriteBand<1>(bands, stacks, digits + 27);
  WriteBand<2>(bands, stacks, digits + 54);
}
// NOLINTEND(portability-simd-intrinsics, google-readability-casting)

#else

GAVOTTE_INLINE void WriteDigits(const Frame& frame, uint8_t* digits) {
  const Frame solved = frame;  // No digit that is written can change a copy.
  GAVOTTE_UNROLL
  for (int box = 0; box < 9; ++box) {
    GAVOTTE_UNROLL
    for (int cell = 0; cell < 9; ++cell) {
      digits[GridCell(box, cell)] =
          std::countr_zero(CandidatesOf(solved, kSites[NameOf(box, cell)])) + 1;
    }
  }
}

#endif

GAVOTTE_INLINE void ReadClues(const uint8_t* clues, Frame& frame) {
  // What a clue strikes from its band and its stack: [diagonal][cell][digit].
  struct alignas(16) Struck {
    uint64_t words[2];
  };
  static constexpr auto kStruck = [] {
    std::array<std::array<std::array<Struck, 10>, 9>, 3> struck = {};
    for (int i = 0; i < 27; ++i) {
      const Site& site = kSites[NameOf(i / 9 * 3, i % 9)];
      for (int digit = 0; digit < 9; ++digit) {
        struck[i / 9][i % 9][digit + 1] = {site.elsewhere[0] << digit,
                                           site.elsewhere[1] << digit};
      }
    }
    return struck;
  }();
  Block boxes[9];
  GAVOTTE_UNROLL
  for (int box = 0; box < 9; ++box) {
    boxes[box] = Block{};
    GAVOTTE_UNROLL
    for (int cell = 0; cell < 9; ++cell) {
      const int digit = clues[GridCell(box, cell)];
      boxes[box] = InOrder(boxes[box] |
                           std::bit_cast<Block>(kStruck[box / 3][cell][digit]));
    }
  }
  GAVOTTE_UNROLL
  for (int k = 0; k < 3; ++k) {
    frame.words[k] =
        kAllConfigurations & ~(boxes[k] | boxes[3 + k] | boxes[6 + k])[0];
    frame.words[3 + k] =
        kAllConfigurations &
        ~(boxes[k] | boxes[3 + (k + 2) % 3] | boxes[6 + (k + 1) % 3])[1];
  }
}

// Splits the boards that lack a digit in a cell over two frames: those with the
// digit in that row of its box stay, and `other` gets the rest.
GAVOTTE_INLINE void Exclude(int grid_cell, int digit, Frame& frame,
                            Frame& other) {
  static constexpr auto kNames = [] {
    std::array<uint8_t, kCells> names = {};
    for (int i = 0; i < kCells; ++i)
      names[GridCell(i / 9, i % 9)] = NameOf(i / 9, i % 9);
    return names;
  }();
  const Site& site = kSites[kNames[grid_cell]];
  const uint64_t everywhere = kDigitOne << (digit - 1);
  const uint64_t other_rows = site.elsewhere[0] << (digit - 1);
  const uint64_t other_columns = site.elsewhere[1] << (digit - 1);
  std::copy_n(frame.words, 6, other.words);
  other.words[site.words[0]] &= ~everywhere | other_rows;
  frame.words[site.words[0]] &= ~other_rows;
  frame.words[site.words[1]] &= ~everywhere | other_columns;
}

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_GRID_INL_H_
