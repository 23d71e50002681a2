// The search for the cheapest solutions, as a task for the methods of table.h.
//
// The complete searches race on one thread, so that every run goes alike. One
// whose bound lags gets a small share. Once all its rivals have dropped out,
// the capped search goes on alone and on all threads. Other methods pick out
// parts of the problem, each of which has a short race of its own.

#ifndef DLX_INTERNAL_METHODS_CHEAPEST_TASK_H_
#define DLX_INTERNAL_METHODS_CHEAPEST_TASK_H_

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "dlx/base/scheduler.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/optimise/capped_search.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/search/driver.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

struct CheapestTask;

// Asks for the cheapest solution under some assumptions.
struct PartQuestion {
  Assumptions assumptions;
  int64_t most = kAnyCost;  // No dearer solution is of interest.
  uint64_t last_turn = 0;   // Its race has no round with longer turns.
};

struct PartAnswer {
  std::optional<Solution> best;    // The cheapest that was found.
  bool is_settled = true;          // No other is both cheaper and of interest.
  int64_t least_cost = INT64_MIN;  // Otherwise, a lower bound.
  uint64_t nodes = 0;
  uint64_t work = 0;  // In the unit of turns.
};

using PartSolver = PartAnswer (*)(const CheapestTask& whole,
                                  const PartQuestion& part,
                                  const Limits& limits);

// How the bound of branch and price compares with those of the others.
enum class Standing : uint8_t { kAbsent, kBehind, kLevel, kAhead };

// All methods offer their solutions to `incumbents`.
struct CheapestTask : base::Task {
  bool IsPart() const { return solve_part == nullptr; }
  bool TakesAllMethods() const {
    return !IsPart() && settings.engine == Engine::kAuto;
  }
  // Whether the capped search has no rival. Once it has had a turn that way, it
  // gets none again.
  bool IsCappedAlone() const {
    return !IsPart() && !has_tree && blocks == Standing::kAbsent && !has_cases;
  }
  // The turn of a method that runs beside the complete searches.
  uint64_t TurnIn(base::Round round) const {
    return IsCappedAlone() ? turn_alone : round.turn;
  }

  // Both are in the costs of `incumbents`.
  std::optional<int64_t> BestCost() const;
  int64_t LowerBound() const;
  // Tells the caller of the bounds, and that there have been so many nodes.
  void Report(uint64_t nodes) const;

  // A turn of `BranchAndBound` or `BranchAndPrice`.
  template <typename Search>
  base::Outcome TakeTurn(Search& search, uint64_t work);
  // Solves them on all threads, and offers the solutions that improve. The
  // answers do not depend on the threads.
  std::vector<PartAnswer> Solve(std::span<const PartQuestion> parts);

  const Instance& instance;  // It comes from a `Residual`.
  // Only the engine, threads and progress count.
  const DriverSettings& settings;
  const std::function<void(int64_t lower_bound,
                           std::optional<int64_t> best_cost)>
      on_bounds;
  Incumbents incumbents;
  const PartSolver solve_part;  // Null in the task of a part.
  const bool use_symmetry;
  const uint64_t last_turn = kNoLimit;
  uint64_t turn = 0;  // Of the present round. It is kept only for a part.
  // Every solution that is not an incumbent costs something in this range.
  int64_t least = 0;
  int64_t most = 0;

  std::optional<BranchAndBound> tree;
  std::optional<CappedSearch> capped;
  // The rivals of the capped search that are in the race.
  bool has_tree = false;
  bool has_cases = false;
  Standing blocks = Standing::kAbsent;
  uint64_t turn_alone = 0;            // The next one.
  int turns_since_neighbour_won = 2;  // So that it begins with a small share.
};

template <typename Search>
base::Outcome CheapestTask::TakeTurn(Search& search, uint64_t work) {
  for (uint64_t left = work; left > 0;) {
    const uint64_t slice = std::min(left, tuning::kWorkPerReport);
    left -= slice;
    const uint64_t before = search.nodes();
    const bool done = search.Advance(slice, Allow(kNoLimit));
    Charge(Allow(search.nodes() - before));
    if (done) return End(Stop::kExhausted);
    least = std::max(least, search.LeastCost());
    if (const std::optional<Stop> stop = Check()) return End(*stop);
    Report(nodes());
  }
  return base::Outcome::kPaused;
}

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_METHODS_CHEAPEST_TASK_H_
