// The 9x9 kernels, compiled for avx2.

#include "sudoku/engines/simd/kernel.h"

#ifdef __x86_64__

#include "sudoku/engines/simd/prelude.h"

#define GAVOTTE_VECTOR_BYTES 32
#define GAVOTTE_TARGET avx2

GAVOTTE_BEGIN_AVX2
#include "sudoku/engines/simd/search-inl.h"
GAVOTTE_END_TARGET

namespace gavotte::sudoku::simd {

std::unique_ptr<Kernel> NewAvx2Kernel() {
  return std::make_unique<avx2::LaneSearch>();
}

}  // namespace gavotte::sudoku::simd

#endif  // __x86_64__
