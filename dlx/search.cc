#include "dlx/search.h"

#include <algorithm>
#include <utility>

#include "dlx/base/table.h"
#include "dlx/base/threads.h"
#include "dlx/internal/engines/bitset/bit_matrix.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/optimise/cheapest.h"
#include "dlx/internal/search/driver.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/search/probing.h"
#include "dlx/internal/search/residual.h"
#include "dlx/internal/search/sharding.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx {
namespace {

using internal::Assumptions;
using internal::Instance;

// A problem after its forced moves.
class Root {
 public:
  explicit Root(const Problem& problem) {
    const auto& data = internal::ProblemData::Of(problem);
    residual_.Reduce(data.instance, {.forbidden = data.idle_options});
    const internal::Propagation found =
        internal::Propagate(residual_.instance());
    if (found.starved_item >= 0) {
      uncoverable_ = residual_.OriginalItem(found.starved_item);
    } else if (!found.forced.empty()) {
      residual_.Reduce(data.instance,
                       residual_.Widen({.forced = found.forced}));
    }
  }

  const internal::Residual& residual() const { return residual_; }
  const Instance& instance() const { return residual_.instance(); }
  std::optional<Item> uncoverable() const { return uncoverable_; }

  std::vector<Assumptions> Jobs(Shard shard) const {
    if (uncoverable_) return {};
    return internal::ShardJobs(instance(), shard.number - 1, shard.count);
  }

 private:
  internal::Residual residual_;
  std::optional<Item> uncoverable_;
};

absl::Status ValidateOptions(const SearchOptions& options) {
  if (options.shard.number < 1 || options.shard.number > options.shard.count) {
    return absl::InvalidArgumentError(
        "a shard's number must be from 1 to the count of shards");
  }
  return options.threads < 0
             ? absl::InvalidArgumentError("the number of threads is negative")
             : absl::OkStatus();
}

internal::DriverSettings SettingsOf(const SearchOptions& options,
                                    const Limits& limits) {
  return {
      .engine = options.engine,
      .threads = options.threads > 0 ? options.threads : base::AvailableCores(),
      .limits = limits,
      .on_progress = options.on_progress};
}

// How long the memo table may run before it must be saving work.
uint64_t TrialNodes(const Instance& instance, Shard shard,
                    const base::Watchdog& watchdog) {
  namespace tuning = internal::tuning;
  const long double nodes =
      internal::Probe(instance, tuning::kMemoTrialProbes, 0, watchdog).nodes /
      shard.count;
  return tuning::kMemoTrialNodesPerItem * instance.items.size() +
         static_cast<uint64_t>(std::clamp<long double>(
             nodes / tuning::kMemoTrialShare, tuning::kShortestMemoTrial,
             tuning::kLongestMemoTrial));
}

}  // namespace

absl::StatusOr<CountResult> CountSolutions(const Problem& problem,
                                           const SearchOptions& options) {
  if (absl::Status status = ValidateOptions(options); !status.ok())
    return status;
  const base::Watchdog watchdog(options.limits);
  const Root root(problem);
  internal::MemoResult memo{.rest = root.Jobs(options.shard)};
  if (options.memo_bytes > 0 &&
      base::RowOf(internal::kEngines, options.engine).may_memoise &&
      internal::BitMatrix::Fits(root.instance())) {
    memo = internal::CountWithMemo(
        root.instance(), memo.rest,
        {.max_bytes = options.memo_bytes,
         .trial_nodes = TrialNodes(root.instance(), options.shard, watchdog),
         .limits = watchdog.Remaining(0),
         .on_progress = options.on_progress});
  }
  if (memo.stop != Stop::kExhausted || memo.rest.empty())
    return CountResult{memo.solutions, memo.stop, memo.nodes};
  const internal::DriverResult rest =
      Drive(root.instance(), std::move(memo.rest),
            SettingsOf(options, watchdog.Remaining(memo.nodes)));
  return CountResult{memo.solutions + rest.solutions, rest.stop,
                     memo.nodes + rest.nodes};
}

absl::StatusOr<CountResult> ForEachSolution(
    const Problem& problem, const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options) {
  if (absl::Status status = ValidateOptions(options); !status.ok())
    return status;
  const Root root(problem);
  internal::DriverSettings settings = SettingsOf(options, options.limits);
  Solution whole;
  settings.on_solution = [&](const Solution& part) {
    root.residual().Complete(part, whole);
    return visit(whole);
  };
  const internal::DriverResult result =
      Drive(root.instance(), root.Jobs(options.shard), settings);
  return CountResult{result.solutions, result.stop, result.nodes};
}

absl::StatusOr<CheapestResult> FindCheapest(const Problem& problem,
                                            size_t how_many,
                                            const SearchOptions& options) {
  if (absl::Status status = ValidateOptions(options); !status.ok())
    return status;
  if (options.shard.count != 1) {
    return absl::InvalidArgumentError(
        "the search for the cheapest solutions has no shards");
  }
  const Root root(problem);
  if (root.uncoverable() || how_many == 0) return CheapestResult();
  std::vector<int64_t> costs;
  for (const OptionId option : root.residual().original_options())
    costs.push_back(problem.cost(option));
  const internal::Cheapest found = FindCheapestOf(
      root.instance(), costs, how_many, SettingsOf(options, options.limits));
  CheapestResult result{.stop = found.stop, .nodes = found.nodes};
  for (const auto& [cost, part] : found.solutions) {
    CostedSolution& solution = result.solutions.emplace_back();
    root.residual().Complete(part, solution.options);
    for (const OptionId option : solution.options)
      solution.cost += problem.cost(option);
  }
  return result;
}

Estimate EstimateSearch(const Problem& problem, uint64_t probes, uint64_t seed,
                        const Limits& limits) {
  const internal::ProbeMeans means =
      Probe(Root(problem).instance(), probes, seed, base::Watchdog(limits));
  return {means.nodes, means.solutions, means.probes};
}

std::optional<Item> FindUncoverableItem(const Problem& problem) {
  return Root(problem).uncoverable();
}

}  // namespace gavotte::dlx
