// The filler, compiled for avx2.

#include "sudoku/generate/filler.h"

#ifdef __x86_64__

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "dlx/base/isa.h"
#include "sudoku/engines/methods/cover_solvers.h"

#define GAVOTTE_VECTOR_BYTES 32
#define GAVOTTE_TARGET avx2

GAVOTTE_BEGIN_AVX2
#include "sudoku/generate/filler-inl.h"
GAVOTTE_END_TARGET

namespace gavotte::sudoku::filler {

void FillWithAvx2(std::span<const Puzzle* const> puzzles,
                  const dlx::Limits& limits, std::span<CheckResult> results) {
  avx2::Filler(limits).Fill(puzzles, results);
}

}  // namespace gavotte::sudoku::filler

#endif  // __x86_64__
