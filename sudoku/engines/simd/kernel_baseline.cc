// The 9x9 kernel, compiled for baseline.

#include "sudoku/engines/simd/kernel.h"

#include "sudoku/engines/simd/prelude.h"

#define GAVOTTE_LANES 8
#define GAVOTTE_TARGET baseline

#include "sudoku/engines/simd/search-inl.h"

namespace gavotte::sudoku::simd {

std::unique_ptr<Kernel> NewBaselineKernel() {
  return std::make_unique<baseline::LaneSearch>();
}

}  // namespace gavotte::sudoku::simd
