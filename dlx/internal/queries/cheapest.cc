#include "dlx/internal/queries/cheapest.h"

#include <numeric>

#include "dlx/base/watchdog.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Returns the divisor. Bounds can then be rounded up to whole steps of it.
int64_t DivideByCommonFactor(std::vector<int64_t>& costs) {
  int64_t factor = 0;
  for (size_t i = 0; i < costs.size() && factor != 1; ++i)
    factor = std::gcd(factor, costs[i]);
  if (factor <= 1) return 1;
  for (int64_t& cost : costs) cost /= factor;
  return factor;
}

}  // namespace

Cheapest FindCheapestOf(const Instance& instance, CheapestRequest request) {
  const int64_t factor = DivideByCommonFactor(request.costs);
  const auto restored = [factor](std::optional<int64_t> cost) {
    return cost ? std::optional(*cost * factor) : cost;
  };
  const auto on_bounds = [&](int64_t least, std::optional<int64_t> best) {
    if (request.on_bounds) request.on_bounds(least * factor, restored(best));
  };
  const base::Watchdog watchdog(request.settings.limits);
  CheapestTask task{base::Task(watchdog), instance, request.settings, on_bounds,
                    Incumbents(request.costs, request.wanted)};
  for (const int64_t cost : request.costs)
    (cost < 0 ? task.least : task.most) += cost;
  if (request.start) task.incumbents.Offer(*request.start);
  task.is_race = request.settings.engine == Engine::kAuto &&
                 BranchAndBound::Fits(instance);
  task.first_turn_alone =
      tuning::kFirstCheapestTurn +
      tuning::kCheapestTurnPerEntry * instance.entries.size();

  TakeTurns(kCheapestMethods, task, tuning::kFirstTurnOfRace);

  Cheapest result{
      .stop = task.stop(),
      .nodes = task.nodes(),
      .lower_bound = restored(IsUndecided(task.stop()) ? task.LowerBound()
                                                       : task.BestCost()),
      .statistics = task.statistics()};
  for (const auto& [cost, solution] : task.incumbents.best())
    result.solutions.push_back(solution);
  return result;
}

}  // namespace gavotte::dlx::internal
