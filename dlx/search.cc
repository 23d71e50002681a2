#include "dlx/search.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/internal/queries/cheapest.h"
#include "dlx/internal/queries/conflict.h"
#include "dlx/internal/queries/counting.h"
#include "dlx/internal/search/probing.h"
#include "dlx/internal/search/root.h"
#include "dlx/solver.h"
#include "dlx/verify.h"

namespace gavotte::dlx {
namespace {

using internal::Ask;
using internal::ByForcedMoves;
using internal::Root;

absl::Status ValidateStart(const Problem& problem,
                           const SearchOptions& options) {
  if (!options.start) return absl::OkStatus();
  const auto fail = [](const auto&... words) {
    return absl::InvalidArgumentError(
        absl::StrCat("the start is not a solution: ", words...));
  };
  if (const absl::Status fault = Verify(problem, *options.start).status();
      !fault.ok()) {
    base::RethrowIfOutOfMemory(fault);
    return fail(fault.message());
  }
  std::vector<bool> chosen(problem.num_options());
  for (const OptionId option : *options.start) chosen[option] = true;
  for (const OptionId option : options.forced) {
    if (!chosen[option]) return fail("it lacks the forced option ", option);
  }
  for (const OptionId option : options.forbidden) {
    if (chosen[option]) return fail("it has the forbidden option ", option);
  }
  return absl::OkStatus();
}

int64_t CostOf(const Problem& problem, const Solution& solution) {
  int64_t cost = 0;
  for (const OptionId option : solution) cost += problem.cost(option);
  return cost;
}

// Where no open option has a cost, the first solution is the cheapest.
absl::StatusOr<CheapestResult> AnySolution(const Problem& problem,
                                           const Root& root,
                                           const SearchOptions& options,
                                           const base::Watchdog& watchdog) {
  const absl::StatusOr<FirstResult> found =
      Solver(problem).FindFirst({.limits = watchdog.Remaining(0),
                                 .forced = options.forced,
                                 .forbidden = options.forbidden});
  if (!found.ok()) return found.status();
  CheapestResult result{
      .stop = found->solution ? Stop::kExhausted : found->stop,
      .nodes = found->nodes,
      .statistics = found->statistics};
  if (found->stop != Stop::kExhausted)
    result.lower_bound = CostOf(problem, root.Settled());
  if (found->solution)
    result.solutions.push_back(
        {*found->solution, CostOf(problem, *found->solution)});
  return result;
}

// In the numbering of the root, and without what its settled options cost.
internal::CheapestRequest RequestFor(const Problem& problem, const Root& root,
                                     int64_t settled_cost,
                                     const SearchOptions& options) {
  internal::CheapestRequest request;
  const std::span<const OptionId> original = root.residual().original_options();
  for (const OptionId option : original)
    request.costs.push_back(problem.cost(option));
  if (options.start) {
    request.start.emplace();
    for (const OptionId option : *options.start) {
      if (const auto found = std::ranges::equal_range(original, option);
          !found.empty())
        request.start->push_back(
            static_cast<OptionId>(found.begin() - original.begin()));
    }
  }
  if (options.on_bounds) {
    request.on_bounds = [&options, settled_cost](int64_t least,
                                                 std::optional<int64_t> best) {
      options.on_bounds(least + settled_cost,
                        best ? std::optional(*best + settled_cost) : best);
    };
  }
  return request;
}

absl::StatusOr<CheapestResult> CheapestSolutions(const Problem& problem,
                                                 size_t how_many,
                                                 const SearchOptions& options) {
  if (absl::Status status = ValidateStart(problem, options); !status.ok())
    return status;
  const base::Watchdog watchdog(options.limits);
  const Root root(problem, options);
  if (root.is_refuted()) return CheapestResult{.statistics = ByForcedMoves()};
  if (how_many == 0) return CheapestResult{.lower_bound = INT64_MIN};
  if (how_many == 1 && options.engine == Engine::kAuto && !options.start &&
      std::ranges::all_of(
          root.residual().original_options(),
          [&](OptionId option) { return problem.cost(option) == 0; }))
    return AnySolution(problem, root, options, watchdog);
  const int64_t settled_cost = CostOf(problem, root.Settled());
  internal::CheapestRequest request =
      RequestFor(problem, root, settled_cost, options);
  request.wanted = how_many;
  request.use_symmetry = options.use_symmetry;
  request.settings = internal::SettingsOf(options, watchdog.Remaining(0));
  const internal::Cheapest found =
      FindCheapestOf(root.instance(), std::move(request));
  CheapestResult result{
      .stop = found.stop, .nodes = found.nodes, .statistics = found.statistics};
  if (found.lower_bound) result.lower_bound = *found.lower_bound + settled_cost;
  for (const Solution& part : found.solutions) {
    CostedSolution& solution = result.solutions.emplace_back();
    root.residual().Complete(part, solution.options);
    solution.cost = CostOf(problem, solution.options);
  }
  return result;
}

}  // namespace

absl::StatusOr<CountResult> CountSolutions(const Problem& problem,
                                           const SearchOptions& options) {
  return Ask<CountResult>(problem, options, /*takes_shards=*/true, [&] {
    const base::Watchdog watchdog(options.limits);
    const Root root(problem, options);
    if (root.is_refuted()) return CountResult{.statistics = ByForcedMoves()};
    return CountSolutionsOf(root.instance(), options, watchdog);
  });
}

absl::StatusOr<CountResult> ForEachSolution(
    const Problem& problem, const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options) {
  return Ask<CountResult>(problem, options, /*takes_shards=*/true, [&] {
    const base::Watchdog watchdog(options.limits);
    const Root root(problem, options);
    if (root.is_refuted()) return CountResult{.statistics = ByForcedMoves()};
    Solution whole;
    const auto visit_whole = [&](const Solution& part) {
      root.residual().Complete(part, whole);
      return visit(whole);
    };
    return ListSolutionsOf(root.instance(), visit_whole, options, watchdog);
  });
}

absl::StatusOr<CheapestResult> FindCheapest(const Problem& problem,
                                            size_t how_many,
                                            const SearchOptions& options) {
  return Ask<CheapestResult>(problem, options, /*takes_shards=*/false, [&] {
    return CheapestSolutions(problem, how_many, options);
  });
}

absl::StatusOr<Estimate> EstimateSearch(const Problem& problem,
                                        const SearchOptions& options,
                                        uint64_t probes, uint64_t seed) {
  return Ask<Estimate>(problem, options, /*takes_shards=*/false, [&] {
    const base::Watchdog watchdog(options.limits);
    const Root root(problem, options);
    if (root.is_refuted() && !root.uncoverable()) return Estimate{.probes = 1};
    const internal::ProbeMeans means =
        Probe(root.instance(), probes, seed, watchdog);
    return Estimate{means.nodes, means.solutions, means.probes, means.stop};
  });
}

Estimate EstimateSearch(const Problem& problem, uint64_t probes, uint64_t seed,
                        const Limits& limits) {
  return base::Unwrap(
      EstimateSearch(problem, SearchOptions{.limits = limits}, probes, seed));
}

absl::StatusOr<ConflictResult> FindConflict(const Problem& problem,
                                            const SearchOptions& options) {
  return Ask<ConflictResult>(problem, options, /*takes_shards=*/false, [&] {
    return internal::FindConflictOf(problem, options);
  });
}

std::optional<Item> FindUncoverableItem(const Problem& problem) {
  return Root(problem, {}).uncoverable();
}

}  // namespace gavotte::dlx
