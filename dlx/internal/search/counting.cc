#include "dlx/internal/search/counting.h"

#include <utility>
#include <vector>

#include "dlx/base/big.h"
#include "dlx/base/table.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/search/arrangement.h"
#include "dlx/internal/search/driver.h"
#include "dlx/internal/search/jobs.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/search/probing.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/search/weighing.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

bool MayMemoise(const SearchOptions& options) {
  return options.memo_bytes > 0 &&
         base::RowOf(kEngines, options.engine).may_memoise;
}

// Tries the memo table, and gives what that leaves to the engines. Adds to the
// nodes of `result`, and multiplies its count.
void CountPart(Instance instance, const SearchOptions& options,
               const base::Watchdog& watchdog, CountResult& result) {
  DriverSettings settings = SettingsOf(options, {});
  if (options.on_progress)
    settings.on_progress = [&](uint64_t nodes) {
      options.on_progress(result.nodes + nodes);
    };
  const long double plain_nodes =
      base::RowOf(kEngines, options.engine).may_memoise
          ? Probe(instance, tuning::kMemoTrialProbes, 0, watchdog).nodes /
                options.shard.count
          : 0;
  Jobs jobs(instance, options.shard);
  MemoResult memo{.stop = Stop::kLimit};
  if (MayMemoise(options)) {
    memo = CountWithMemo(instance, jobs,
                         {.max_bytes = options.memo_bytes,
                          .trial_nodes = MemoTrialNodes(instance, plain_nodes),
                          .limits = watchdog.Remaining(result.nodes),
                          .on_progress = settings.on_progress});
  }
  result.nodes += memo.nodes;
  result.stop = memo.stop;
  if (memo.stop == Stop::kLimit) {
    if (options.engine == Engine::kAuto)
      instance.weights =
          WeightsThatPay(instance, plain_nodes, watchdog, result.nodes);
    if (!instance.weights.empty()) settings.engine = Engine::kWeighted;
    settings.limits = watchdog.Remaining(result.nodes);
    const DriverResult rest = Drive(instance, jobs, settings);
    memo.solutions += base::Big(rest.solutions);
    result.nodes += rest.nodes;
    result.stop = rest.stop;
  }
  result.solutions *= memo.solutions;
}

}  // namespace

CountResult CountSolutionsOf(const Instance& instance,
                             const SearchOptions& options,
                             const base::Watchdog& watchdog) {
  CountResult result{.solutions = 1};
  // Shards are cut from the problem as it is written, and cut across its parts.
  if (options.shard.count > 1) {
    CountPart(instance, options, watchdog, result);
    return result;
  }
  for (Part& part : IndependentParts(instance, MayMemoise(options), watchdog)) {
    if (result.solutions != 0)
      result.stop = watchdog.CheckTime().value_or(result.stop);
    // A part that is not reached may have no solution.
    if (result.stop != Stop::kExhausted) result.solutions = 0;
    if (result.solutions == 0) break;
    CountPart(std::move(part.instance), options, watchdog, result);
  }
  return result;
}

}  // namespace gavotte::dlx::internal
