#include "dlx/internal/methods/inner_search.h"

#include <algorithm>

#include "dlx/internal/optimise/subproblem.h"

namespace gavotte::dlx::internal {

InnerSearch::InnerSearch(base::Task& outer, const Instance& instance,
                         bool is_block)
    : outer_(outer),
      task_{base::Task(outer.watchdog()),
            instance,
            /*wanted=*/1,
            searchers_.Start(instance, Engine::kAuto),
            /*relax_early=*/false,
            /*use_symmetry=*/false,
            /*count_case=*/nullptr,
            is_block},
      turns_(task_.Schedule(Engine::kAuto)) {}

bool InnerSearch::Advance(int64_t& credit) {
  task_.Charge(outer_.nodes() - task_.nodes());
  while (credit > 0) {
    const bool has_ended = !turns_.Next();
    const uint64_t nodes = task_.nodes() - outer_.nodes();
    outer_.Charge(nodes);
    // A few pivots or conflicts may fill a turn.
    credit -= static_cast<int64_t>(
        has_ended ? nodes : std::max(nodes, turns_.round().turn));
    if (has_ended) return true;
  }
  return false;
}

std::optional<Solution> InnerSearch::solution() const {
  // What another library may have found is never taken on trust.
  if (task_.solutions.empty() ||
      !IsSolution(task_.instance, task_.solutions[0]))
    return std::nullopt;
  return task_.solutions[0];
}

}  // namespace gavotte::dlx::internal
