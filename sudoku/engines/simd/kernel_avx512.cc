// The 9x9 kernel, compiled for avx512.

#include "sudoku/engines/simd/kernel.h"

#ifdef __x86_64__

#include "sudoku/engines/simd/prelude.h"

#define GAVOTTE_LANES 32
#define GAVOTTE_TARGET avx512

GAVOTTE_BEGIN_AVX512
#include "sudoku/engines/simd/search-inl.h"
GAVOTTE_END_TARGET

namespace gavotte::sudoku::simd {

std::unique_ptr<Kernel> NewAvx512Kernel() {
  return std::make_unique<avx512::LaneSearch>();
}

}  // namespace gavotte::sudoku::simd

#endif  // __x86_64__
