// The filler, compiled for baseline.

#include "sudoku/generate/filler.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "dlx/base/isa.h"
#include "sudoku/engines/methods/cover_solvers.h"

#define GAVOTTE_VECTOR_BYTES 16
#define GAVOTTE_TARGET baseline

#include "sudoku/generate/filler-inl.h"

namespace gavotte::sudoku {

void FillClassicGrids(std::span<const Puzzle* const> puzzles,
                      const dlx::Limits& limits,
                      std::vector<CheckResult>& results,
                      [[maybe_unused]] base::Isa isa) {
  results.assign(puzzles.size(), {});
#ifdef __x86_64__
  if (isa >= base::Isa::kAvx2)
    return filler::FillWithAvx2(puzzles, limits, results);
#endif
  filler::baseline::Filler(limits).Fill(puzzles, results);
}

}  // namespace gavotte::sudoku
