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

// A bit for each byte of a comparison's result, with the first byte lowest.
template <typename Flags>
[[gnu::always_inline]] inline unsigned BitsOf(Flags flags) {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  return __builtin_ia32_pmovmskb128(std::bit_cast<Chars>(flags));
#else
  // The product gathers the top bit of each byte in the highest byte.
  const auto gather = [](uint64_t word) {
    return (word & 0x8080'8080'8080'8080) * 0x0002'0408'1020'4081 >> 56;
  };
  const auto [low, high] = std::bit_cast<std::array<uint64_t, 2> >(flags);
  return gather(low) | gather(high) << 8;
#endif
}

// The first byte from `at` on that passes `test` and then `accept`, or else
// `end`. `test` is applied to single bytes and to vectors of them, so it must
// combine with `|`. `accept` gets the address of each byte that passes `test`,
// once and in order, so it may keep state.
template <typename Test, typename Accept>
[[gnu::always_inline]] inline const char* FindByte(const char* at,
                                                   const char* end, Test test,
                                                   Accept accept) {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  for (; std::endian::native == std::endian::little && end - at >= 16;
       at += 16) {
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof(bytes));
    for (unsigned bits = BitsOf(test(bytes)); bits != 0; bits &= bits - 1) {
      if (const char* const found = at + std::countr_zero(bits); accept(found))
        return found;
    }
  }
  while (at != end && !(test(static_cast<uint8_t>(*at)) && accept(at))) ++at;
  return at;
}

template <typename Test>
[[gnu::always_inline]] inline const char* FindByte(const char* at,
                                                   const char* end, Test test) {
  return FindByte(at, end, test, [](const char*) { return true; });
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
