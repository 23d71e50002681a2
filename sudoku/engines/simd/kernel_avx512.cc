// The 9x9 kernels, compiled for avx512. They use its ternary logic and its 32
// registers, but only 256 bits of each: wider slices overflow the first-level
// cache, and are slower.

#include "sudoku/engines/simd/kernel.h"

#ifdef __x86_64__

#include "sudoku/engines/simd/prelude.h"

#define GAVOTTE_VECTOR_BYTES 32
#define GAVOTTE_HAS_TERNARY_LOGIC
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
