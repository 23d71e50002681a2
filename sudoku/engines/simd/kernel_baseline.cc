// The 9x9 kernels, compiled for baseline.

#include "sudoku/engines/simd/kernel.h"

#include "sudoku/engines/simd/prelude.h"

#define GAVOTTE_VECTOR_BYTES 16
#define GAVOTTE_TARGET baseline

#include "sudoku/engines/simd/search-inl.h"

namespace gavotte::sudoku::simd {

std::unique_ptr<Kernel> NewBaselineKernel() {
  return std::make_unique<baseline::LaneSearch>();
}

}  // namespace gavotte::sudoku::simd
