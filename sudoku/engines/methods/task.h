// The question that the Sudoku methods answer: the solutions of one puzzle.

#ifndef SUDOKU_ENGINES_METHODS_TASK_H_
#define SUDOKU_ENGINES_METHODS_TASK_H_

#include <cstdint>
#include <memory>
#include <optional>

#include "absl/time/time.h"
#include "dlx/base/scheduler.h"
#include "sudoku/checker.h"
#include "sudoku/engines/methods/cover_solvers.h"
#include "sudoku/engines/propagation/network.h"
#include "sudoku/engines/simd/kernel.h"

namespace gavotte::sudoku::engines {

using base::Outcome;
using base::Round;

// What is dear to build, and so is kept from one puzzle to the next.
struct Workbench {
  CoverSolvers cover;
  Rules rules;  // Those of the network, which points into them.
  std::optional<propagation::Network> network;
  std::unique_ptr<simd::Kernel> kernel;  // Only a `KernelSearcher` has one.
};

struct PuzzleTask : base::Task {
  // Runs the methods, and returns all of a result but its verdict and time.
  CheckResult Run(base::MethodTable<PuzzleTask> methods) &&;

  const Puzzle& puzzle;
  const uint64_t max_solutions;
  Workbench& bench;
  // Methods set its count, solutions and status.
  CheckResult result;
};

// The kernel puts the solutions into `result`.
inline simd::Task KernelTaskOf(const Puzzle& puzzle, CheckResult& result) {
  return {puzzle.clues.data(),
          puzzle.candidates.empty() ? nullptr : puzzle.candidates.data(),
          {&result.solution, &result.other_solution}};
}

inline simd::TaskLimits KernelLimitsOf(uint64_t max_solutions,
                                       const dlx::Limits& limits) {
  return {.solutions = max_solutions,
          .nodes = limits.max_nodes,
          .seconds = absl::ToDoubleSeconds(limits.timeout),
          .cancel = limits.cancel,
          .poll = limits.poll};
}

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_METHODS_TASK_H_
