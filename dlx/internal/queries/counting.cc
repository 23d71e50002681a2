#include "dlx/internal/queries/counting.h"

#include <optional>
#include <utility>

#include "dlx/base/table.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/arrangement.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/search/probing.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// The result includes the `earlier` work.
CountResult SearchWhole(const Instance& instance,
                        std::function<bool(const Solution&)> visit,
                        const SearchOptions& options,
                        const base::Watchdog& watchdog, int depth = 0,
                        Statistics earlier = {}) {
  const bool has_choice =
      visit ? options.engine == Engine::kAuto
            : base::RowOf(kEngines, options.engine).may_memoise;
  ProbeMeans probes =
      has_choice ? Probe(instance, tuning::kMemoTrialProbes, 0, watchdog)
                 : ProbeMeans();
  CountTask task{base::Task(watchdog, std::move(earlier)),
                 instance,
                 options,
                 std::move(visit),
                 depth,
                 CountSolutionsOf,
                 probes.nodes / options.shard.count,
                 std::move(probes.heaviest_walk),
                 Jobs(instance, options.shard)};
  TakeTurns(kCountMethods, task);
  return {std::move(task.solutions), task.stop(), task.nodes(),
          task.statistics()};
}

}  // namespace

CountResult CountSolutionsOf(const Instance& instance,
                             const SearchOptions& options,
                             const base::Watchdog& watchdog, int depth) {
  // Shards are cut from the problem as it is written, and cut across its parts.
  if (options.shard.count > 1)
    return SearchWhole(instance, nullptr, options, watchdog);
  CountResult result{.solutions = 1};
  for (const Part& part :
       IndependentParts(instance, MayMemoise(options), watchdog)) {
    if (result.solutions == 0) break;
    result.stop = watchdog.CheckTime().value_or(result.stop);
    if (result.stop != Stop::kExhausted) {
      result.solutions = 0;  // A part that is not reached may have no solution.
      result.statistics.ForgetAnswers();
      return result;
    }
    const mpz_class of_earlier_parts = std::move(result.solutions);
    result = SearchWhole(part.instance, nullptr, options, watchdog, depth,
                         std::move(result.statistics));
    result.solutions *= of_earlier_parts;
  }
  if (result.statistics.methods().empty()) result.statistics = ByForcedMoves();
  return result;
}

CountResult ListSolutionsOf(const Instance& instance,
                            std::function<bool(const Solution&)> visit,
                            const SearchOptions& options,
                            const base::Watchdog& watchdog) {
  return SearchWhole(instance, std::move(visit), options, watchdog);
}

}  // namespace gavotte::dlx::internal
