// Sudoku by reduction to exact cover (Knuth, The Art of Computer Programming,
// section 7.2.2.1). sudoku/encoder.h gives the model, and any engine of dlx/
// searches it. This serves every size and rule.

#ifndef SUDOKU_ENGINES_METHODS_COVER_SOLVERS_H_
#define SUDOKU_ENGINES_METHODS_COVER_SOLVERS_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/base/watchdog.h"
#include "dlx/solver.h"
#include "sudoku/checker.h"

namespace gavotte::sudoku::engines {

// Keeps the models of the latest few sets of rules.
class CoverSolvers {
 public:
  // Fills in all of the result but its verdict and time.
  CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                     dlx::Engine engine, const dlx::Limits& limits);

 private:
  // Null if time runs out first.
  dlx::Solver* SolverFor(const Rules& rules, const base::Watchdog& watchdog);

  std::vector<std::pair<Rules, dlx::Solver>> solvers_;
};

// A valid puzzle makes a valid query, so a failure is a fault within an engine.
// It becomes `Stop::kError`, and is never taken for a limit that ran out.
CheckResult DecodeResult(const absl::StatusOr<dlx::UniquenessResult>& found,
                         const Rules& rules);

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_METHODS_COVER_SOLVERS_H_
