#include "sudoku/engines/methods/cover_solvers.h"

#include "dlx/base/memory.h"
#include "sudoku/encoder.h"
#include "sudoku/internal/encoding.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {
namespace {

// To count beyond two, it leaves the solver's enumeration under way.
absl::StatusOr<dlx::UniquenessResult> FindWitnesses(dlx::Solver& solver,
                                                    const dlx::Query& query,
                                                    uint64_t max_solutions) {
  if (max_solutions == 2) return solver.CheckUniqueness(query);
  dlx::UniquenessResult found;
  if (max_solutions == 1) {
    const absl::StatusOr<dlx::FirstResult> first = solver.FindFirst(query);
    if (!first.ok()) return first.status();
    if (first->solution) found.witnesses.push_back(*first->solution);
    found.stop = first->stop;
    found.nodes = first->nodes;
    found.statistics = first->statistics;
    return found;
  }
  if (absl::Status status = solver.Start(query); !status.ok()) return status;
  while (const dlx::Solution* solution =
             found.witnesses.size() < 2 ? solver.Next() : nullptr)
    found.witnesses.push_back(*solution);
  return found;
}

}  // namespace

CheckResult DecodeResult(const absl::StatusOr<dlx::UniquenessResult>& found,
                         const Rules& rules) {
  base::RethrowIfOutOfMemory(found.status());
  if (!found.ok()) return {.stop = dlx::Stop::kError, .status = found.status()};
  CheckResult result{.stop = found->stop,
                     .count = found->witnesses.size(),
                     .nodes = found->nodes,
                     .statistics = found->statistics};
  if (result.count >= 1)
    result.solution = DecodeSolution(rules, found->witnesses[0]);
  if (result.count >= 2)
    result.other_solution = DecodeSolution(rules, found->witnesses[1]);
  return result;
}

CheckResult CoverSolvers::Search(const Puzzle& puzzle, uint64_t max_solutions,
                                 dlx::Engine engine,
                                 const dlx::Limits& limits) {
  const base::Watchdog watchdog(limits);
  dlx::Solver* const built = SolverFor(puzzle.rules, watchdog);
  if (built == nullptr)
    return {.stop = watchdog.Check(0).value_or(dlx::Stop::kDeadline)};
  dlx::Solver& solver = *built;
  dlx::Query query = EncodeClues(puzzle);
  query.engine = engine;
  query.limits = watchdog.Remaining(0);
  CheckResult result =
      DecodeResult(FindWitnesses(solver, query, max_solutions), puzzle.rules);
  if (max_solutions <= 2 || !result.status.ok()) return result;
  result.count += solver.Skip(max_solutions - result.count);
  result.stop = solver.stop();
  result.nodes = solver.nodes();
  result.statistics = solver.statistics();
  return result;
}

dlx::Solver* CoverSolvers::SolverFor(const Rules& rules,
                                     const base::Watchdog& watchdog) {
  for (auto& [known, solver] : solvers_) {
    if (known == rules) return &solver;
  }
  std::optional<dlx::Problem> problem =
      internal::EncodeInTime({rules, Grid(rules.num_cells())}, watchdog);
  if (!problem) return nullptr;
  if (solvers_.size() == tuning::kSolversKept) solvers_.erase(solvers_.begin());
  return &solvers_.emplace_back(rules, dlx::Solver(*std::move(problem))).second;
}

}  // namespace gavotte::sudoku::engines
