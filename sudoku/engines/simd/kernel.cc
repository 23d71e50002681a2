#include "sudoku/engines/simd/kernel.h"

namespace gavotte::sudoku::simd {

std::unique_ptr<Kernel> Kernel::Create([[maybe_unused]] base::Isa isa) {
#ifdef __x86_64__
  if (isa == base::Isa::kAvx512) return NewAvx512Kernel();
  if (isa == base::Isa::kAvx2) return NewAvx2Kernel();
#endif
  return NewBaselineKernel();
}

}  // namespace gavotte::sudoku::simd
