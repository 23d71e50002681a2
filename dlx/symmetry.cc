#include "dlx/symmetry.h"

#include <algorithm>
#include <numeric>

#include "absl/strings/str_cat.h"
#include "dlx/base/scheduler.h"
#include "dlx/internal/queries/distinct.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/symmetry/columns.h"
#include "dlx/internal/symmetry/graph_group.h"

namespace gavotte::dlx {
namespace {

absl::Status ValidateSymmetries(const Problem& problem,
                                absl::Span<const Symmetry> generators,
                                const SearchOptions& options) {
  const internal::Instance& instance =
      internal::ProblemData::Of(problem).instance;
  Symmetry identity(problem.num_options());
  std::iota(identity.begin(), identity.end(), 0);
  const auto sorted = [](auto list) {
    std::ranges::sort(list);
    return list;
  };
  const std::vector<int32_t> kinds = internal::KindsOfOptions(problem, options);
  const std::vector<internal::ItemColumn> columns =
      sorted(internal::ColumnsOf(instance));
  for (size_t number = 0; number < generators.size(); ++number) {
    const Symmetry& images = generators[number];
    const auto fail = [number](const char* why) {
      return absl::InvalidArgumentError(
          absl::StrCat("generator ", number, " is no symmetry: ", why));
    };
    if (sorted(images) != identity)
      return fail("it is not a permutation of the options");
    if (!std::ranges::equal(kinds, images, {}, {},
                            [&](OptionId image) { return kinds[image]; }))
      return fail(
          "it changes a cost, or which options are forced or forbidden");
    if (sorted(internal::ColumnsOf(instance, images)) != columns)
      return fail(
          "it does not take each item to one with the same bounds and colours");
  }
  return absl::OkStatus();
}

// Like `internal::Ask`, once the group is known to be valid.
template <typename Result, typename Search>
absl::StatusOr<Result> AskUnder(const Problem& problem,
                                internal::Generators generators,
                                const SearchOptions& options,
                                const Search& search) {
  if (!generators && !CanFindSymmetries())
    return absl::UnimplementedError(
        "this build has no nauty, so it cannot find symmetries");
  return internal::Ask<Result>(problem, options, /*takes_shards=*/false,
                               [&]() -> absl::StatusOr<Result> {
                                 if (generators) {
                                   if (absl::Status status = ValidateSymmetries(
                                           problem, *generators, options);
                                       !status.ok())
                                     return status;
                                 }
                                 return search(generators);
                               });
}

}  // namespace

bool CanFindSymmetries() { return internal::HasNauty(); }

absl::StatusOr<SymmetriesResult> FindSymmetries(const Problem& problem,
                                                const SearchOptions& options) {
  return AskUnder<SymmetriesResult>(
      problem, std::nullopt, options, [&](internal::Generators /*all*/) {
        const base::Watchdog watchdog(options.limits);
        base::Task task(watchdog);
        internal::GraphGroup group(problem, options);
        SymmetriesResult result;
        result.stop = group.FindGenerators(task, result.generators);
        result.order = group.order();
        result.nodes = task.nodes();
        result.statistics =
            Statistics(base::SoleTurn("symmetry", result.nodes, result.stop));
        return result;
      });
}

absl::StatusOr<DistinctResult> CountDistinct(const Problem& problem,
                                             const SearchOptions& options) {
  return AskUnder<DistinctResult>(
      problem, std::nullopt, options, [&](internal::Generators all) {
        return internal::CountDistinctOf(problem, all, options);
      });
}

absl::StatusOr<DistinctResult> CountDistinctUnder(
    const Problem& problem, absl::Span<const Symmetry> generators,
    const SearchOptions& options) {
  return AskUnder<DistinctResult>(
      problem, generators, options, [&](internal::Generators given) {
        return internal::CountDistinctOf(problem, given, options);
      });
}

absl::StatusOr<CountResult> ForEachDistinctSolution(
    const Problem& problem, const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options) {
  return AskUnder<CountResult>(
      problem, std::nullopt, options, [&](internal::Generators all) {
        return internal::ListDistinctOf(problem, all, visit, options);
      });
}

absl::StatusOr<CountResult> ForEachDistinctSolutionUnder(
    const Problem& problem, absl::Span<const Symmetry> generators,
    const std::function<bool(const Solution&)>& visit,
    const SearchOptions& options) {
  return AskUnder<CountResult>(
      problem, generators, options, [&](internal::Generators given) {
        return internal::ListDistinctOf(problem, given, visit, options);
      });
}

}  // namespace gavotte::dlx
