// What each `Variant` asks of the generator.

#ifndef SUDOKU_GENERATE_VARIANTS_H_
#define SUDOKU_GENERATE_VARIANTS_H_

#include <string_view>

#include "sudoku/generate.h"

namespace gavotte::sudoku {

// The `Rule::type` of a KenKen's cages.
inline constexpr std::string_view kArithmeticCages = "arithmetic_cages";

inline bool InventsCages(Variant variant) {
  return variant == Variant::kKiller || variant == Variant::kKenKen;
}

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_VARIANTS_H_
