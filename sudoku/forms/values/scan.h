// Searches in text, sixteen bytes at a time. Compilers turn their own vector
// type into SSE2 or NEON.

#ifndef SUDOKU_FORMS_VALUES_SCAN_H_
#define SUDOKU_FORMS_VALUES_SCAN_H_

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace gavotte::sudoku::forms {

// The first byte from `at` on that passes the test, or else `end`. The test is
// applied to single bytes and to vectors of them, so it must combine with `|`.
template <typename Test>
[[gnu::always_inline]] inline const char* FindByte(const char* at,
                                                   const char* end, Test test) {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  for (; std::endian::native == std::endian::little && end - at >= 16;
       at += 16) {
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof(bytes));
#ifdef __SSE2__
    using Chars = char __attribute__((vector_size(16)));
    const unsigned found =
        __builtin_ia32_pmovmskb128(std::bit_cast<Chars>(test(bytes)));
    if (found != 0) return at + std::countr_zero(found);
#else
    const auto [low, high] =
        std::bit_cast<std::array<uint64_t, 2> >(test(bytes));
    if (low != 0) return at + std::countr_zero(low) / 8;
    if (high != 0) return at + 8 + std::countr_zero(high) / 8;
#endif
  }
  while (at != end && !test(static_cast<uint8_t>(*at))) ++at;
  return at;
}

inline size_t CountByte(std::string_view text, char wanted) {
  // Counters of one byte vectorise far better than wider ones.
  constexpr size_t kStep = 240;
  size_t count = 0;
  for (size_t start = 0; start < text.size(); start += kStep) {
    uint8_t part = 0;
    for (const char c : text.substr(start, kStep)) part += c == wanted ? 1 : 0;
    count += part;
  }
  return count;
}

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_SCAN_H_
