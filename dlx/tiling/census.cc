// Puts a tiling's questions to the exact-cover searches.

#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/search.h"
#include "dlx/solver.h"
#include "dlx/symmetry.h"
#include "dlx/tiling.h"
#include "dlx/tiling/areas.h"
#include "dlx/tiling/symmetries.h"
#include "dlx/tiling/validate.h"

namespace gavotte::dlx::tiling {
namespace {

// One question about one tiling. All its steps share the limits.
class Inquiry {
 public:
  Inquiry(const Tiling& tiling, const SearchOptions& options)
      : tiling_(tiling), options_(options), watchdog_(options.limits) {}

  // Calls `search` with the cover, unless the areas or the limits end it first.
  template <typename Search>
  absl::StatusOr<Census> Run(const Search& search) {
    return IfValid(tiling_, [&]() -> absl::StatusOr<Census> {
      if (PossibleHoles(tiling_, tiling_.holes)) {
        const absl::StatusOr<Cover> cover =
            MakeCover(tiling_, watchdog_.Remaining(0));
        if (IsInTime()) {
          absl::Status status = cover.ok() ? search(*cover) : cover.status();
          if (!status.ok()) return status;
        }
      }
      if (IsUndecided(census_.stop) || options_.shard.count > 1)
        census_.distinct.reset();
      return std::move(census_);
    });
  }

  absl::Status FindOne(const Cover& cover) {
    const absl::StatusOr<FirstResult> found =
        Solver(cover.problem).FindFirst(Remaining());
    if (!found.ok()) return found.status();
    if (found->solution)
      census_.examples.push_back(cover.PackingOf(*found->solution));
    census_.distinct = found->solution ? 1 : 0;
    Record(*census_.distinct, *found);
    return absl::OkStatus();
  }

  absl::Status CountShard(const Cover& cover) {
    const absl::StatusOr<CountResult> count =
        CountSolutions(cover.problem, Remaining());
    if (count.ok()) Record(count->solutions, *count);
    return count.status();
  }

  absl::Status CountAndList(const Cover& cover, const CensusOptions& wanted) {
    const std::vector<Symmetry> generators =
        FindGenerators(tiling_, cover, wanted.rotations_only, watchdog_);
    if (!IsInTime()) return absl::OkStatus();
    const absl::StatusOr<DistinctResult> count =
        CountDistinctUnder(cover.problem, generators, Remaining());
    if (!count.ok()) return count.status();
    Record(count->solutions, *count);
    census_.distinct = count->distinct;

    const auto wants_more = [&] {
      return census_.examples.size() < wanted.examples &&
             census_.examples.size() < count->distinct;
    };
    if (IsUndecided(count->stop) || !wants_more()) return absl::OkStatus();
    const auto keep = [&](const Solution& solution) {
      census_.examples.push_back(cover.PackingOf(solution));
      return wants_more();
    };
    const absl::StatusOr<CountResult> listed = ForEachDistinctSolutionUnder(
        cover.problem, generators, keep, Remaining());
    if (listed.ok()) census_.listing_stop = listed->stop;
    return listed.status();
  }

 private:
  // What a limit has cut short must not be searched.
  bool IsInTime() {
    const std::optional<Stop> stop = watchdog_.CheckTime();
    if (stop) census_.stop = *stop;
    return !stop;
  }

  template <typename Result>
  void Record(const mpz_class& packings, const Result& result) {
    census_.packings = packings;
    census_.stop = result.stop;
    census_.statistics = result.statistics;
  }

  SearchOptions Remaining() const {
    const uint64_t spent = census_.statistics.nodes();
    SearchOptions rest = options_;
    rest.limits = watchdog_.Remaining(spent);
    if (options_.on_progress)
      rest.on_progress = [this, spent](uint64_t nodes) {
        options_.on_progress(spent + nodes);
      };
    return rest;
  }

  const Tiling& tiling_;
  const SearchOptions& options_;
  const base::Watchdog watchdog_;
  Census census_ = {.distinct = 0};
};

}  // namespace

absl::StatusOr<Census> TakeCensus(const Tiling& tiling,
                                  const CensusOptions& wanted,
                                  const SearchOptions& options) {
  Inquiry inquiry(tiling, options);
  return inquiry.Run([&](const Cover& cover) {
    return options.shard.count > 1 ? inquiry.CountShard(cover)
                                   : inquiry.CountAndList(cover, wanted);
  });
}

absl::StatusOr<Census> FindPacking(const Tiling& tiling,
                                   const SearchOptions& options) {
  Inquiry inquiry(tiling, options);
  return inquiry.Run(
      [&](const Cover& cover) { return inquiry.FindOne(cover); });
}

}  // namespace gavotte::dlx::tiling
