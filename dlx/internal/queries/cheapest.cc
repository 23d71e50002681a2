#include "dlx/internal/queries/cheapest.h"

#include <numeric>

#include "dlx/base/watchdog.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/search/root.h"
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

void Race(CheapestTask& task) {
  for (const int64_t cost : task.incumbents.costs())
    (cost < 0 ? task.least : task.most) += cost;
  task.has_tree = task.settings.engine == Engine::kAuto &&
                  BranchAndBound::Fits(task.instance);
  task.turn_alone =
      tuning::kFirstCheapestTurn +
      tuning::kCheapestTurnPerEntry * task.instance.entries.size();
  TakeTurns(
      kCheapestMethods, task,
      task.IsPart() ? tuning::kFirstTurnOfPart : tuning::kFirstTurnOfRace);
}

PartAnswer SolvePart(const CheapestTask& whole, const PartQuestion& part,
                     const Limits& limits) {
  const Root root(whole.instance, part.assumptions);
  PartAnswer answer{.work = whole.instance.entries.size() /
                            tuning::kEntriesReducedPerNode};
  if (root.is_refuted()) return answer;
  std::vector<int64_t> costs;
  for (const OptionId option : root.residual().original_options())
    costs.push_back(whole.incumbents.costs()[option]);
  const int64_t settled_cost = whole.incumbents.CostOf(root.Settled());
  const base::Watchdog watchdog(limits);
  const DriverSettings settings;
  CheapestTask task{
      base::Task(watchdog),
      root.instance(),
      settings,
      /*on_bounds=*/nullptr,
      Incumbents(costs, 1,
                 part.most == kAnyCost ? kAnyCost : part.most - settled_cost),
      /*solve_part=*/nullptr,
      /*use_symmetry=*/false,
      part.last_turn};
  Race(task);
  if (task.BestCost())
    root.residual().Complete(task.incumbents.best().begin()->second,
                             answer.best.emplace());
  answer.is_settled = !IsUndecided(task.stop());
  answer.least_cost = settled_cost + task.LowerBound();
  answer.nodes = task.nodes();
  answer.work += tuning::kWorkOfLastTurn * task.turn;
  return answer;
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
  CheapestTask task{base::Task(watchdog),
                    instance,
                    request.settings,
                    on_bounds,
                    Incumbents(request.costs, request.wanted),
                    SolvePart,
                    request.use_symmetry};
  if (request.start) task.incumbents.Offer(*request.start);
  Race(task);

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
