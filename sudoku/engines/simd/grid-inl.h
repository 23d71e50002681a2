// From a puzzle's cells to a frame, and from a solved frame to digits.

#ifndef SUDOKU_ENGINES_SIMD_GRID_INL_H_
#define SUDOKU_ENGINES_SIMD_GRID_INL_H_

#include "sudoku/engines/simd/diagonal-inl.h"
#include "sudoku/engines/simd/frame-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

GAVOTTE_INLINE void ReadClues(const uint8_t* clues, Frame& frame) {
  GAVOTTE_UNROLL
  for (int box = 0; box < 9; ++box) {
    uint64_t word = kEmptyBox;
    GAVOTTE_UNROLL
    for (int cell = 0; cell < 9; ++cell) {
      word &= kPlacing[cell][clues[GridCell(box, cell)]];
    }
    frame.boxes[box] = word;
  }
}

// Null allows every digit everywhere.
inline void ReadMarks(const uint32_t* candidates, Marks& marks) {
  for (Frame& frame : marks.frames) std::fill_n(frame.boxes, 9, kEmptyBox);
  if (candidates == nullptr) return;
  // The generator strikes out just one mark, so most rows are passed over.
  for (int row = 0; row < 9; ++row) {
    const uint32_t* const cells = candidates + 9 * row;
    uint32_t common = kAllDigits;
    for (int column = 0; column < 9; ++column) common &= cells[column];
    if (common == kAllDigits) continue;
    GAVOTTE_UNROLL
    for (int column = 0; column < 9; ++column) {
      const int box = (column / 3 + 3 - row / 3) % 3 * 3 + row / 3;
      const int field = MarkField(row % 3 * 3 + column % 3);
      const uint64_t struck = ~cells[column] & kAllDigits;
      marks.frames[field / 6].boxes[box] ^= struck << 9 * (field % 6);
    }
  }
}

#if GAVOTTE_VECTOR_BYTES == 32

// NOLINTBEGIN(portability-simd-intrinsics, google-readability-casting)
// Here a vector has the three boxes of a band, and so the cells of one row.
GAVOTTE_INLINE void WriteDigits(const Frame& frame, uint8_t* digits) {
  // A de Bruijn sequence: times each power of two, it has other top bits.
  const Diagonal sequence = Splat(0x09af);
  const __m256i digit_of_top = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0));
  const __m256i close_up = _mm256_broadcastsi128_si256(
      _mm_setr_epi8(0, 2, 4, 8, 10, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
  GAVOTTE_UNROLL
  for (int band = 0; band < 3; ++band) {
    const uint64_t* const boxes = frame.boxes + band;
    const Diagonal words =
        FromWords(boxes[3 * ((3 - band) % 3)], boxes[3 * ((4 - band) % 3)],
                  boxes[3 * ((5 - band) % 3)]);
    const Diagonal rows = Unpack<0>(words);
    const Diagonal columns = Unpack<27>(words);
    GAVOTTE_UNROLL
    for (int i = 0; i < 3; ++i) {
      const uint64_t pick = 0x0100'0100'0100'0100 + i * 0x0202'0202'0202'0202;
      const uint64_t next_box = 0x0808'0808'0808'0808;
      const __m256i cells =
          __m256i(columns) &
          _mm256_shuffle_epi8(__m256i(rows),
                              __m256i(FromWords(pick, pick + next_box, pick)));
      const __m256i top =
          _mm256_srli_epi16(_mm256_mullo_epi16(cells, __m256i(sequence)), 12);
      const __m256i row =
          _mm256_shuffle_epi8(_mm256_shuffle_epi8(digit_of_top, top), close_up);
      // Each copy runs on into cells that a later one overwrites.
      uint8_t* const to = digits + 27 * band + 9 * i;
      const uint64_t first_six = row[0];
      const uint32_t last_three = row[2];
      std::memcpy(to, &first_six, 8);
      std::memcpy(to + 6, &last_three, band == 2 && i == 2 ? 3 : 4);
    }
  }
}
// NOLINTEND(portability-simd-intrinsics, google-readability-casting)

#else

GAVOTTE_INLINE void WriteDigits(const Frame& frame, uint8_t* digits) {
  GAVOTTE_UNROLL
  for (int box = 0; box < 9; ++box) {
    const uint64_t word = frame.boxes[box];
    GAVOTTE_UNROLL
    for (int cell = 0; cell < 9; ++cell) {
      digits[GridCell(box, cell)] =
          std::countr_zero(CandidatesOf(word, cell)) + 1;
    }
  }
}

#endif

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_GRID_INL_H_
