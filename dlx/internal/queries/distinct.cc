#include "dlx/internal/queries/distinct.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "dlx/base/assert.h"
#include "dlx/base/memory.h"
#include "dlx/internal/queries/counting.h"
#include "dlx/internal/queries/representatives.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/symmetry/graph_group.h"
#include "dlx/internal/symmetry/kept_solutions.h"
#include "dlx/internal/symmetry/listed_group.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class DistinctSearch {
 public:
  DistinctSearch(const Problem& problem, Generators generators,
                 const SearchOptions& options)
      : problem_(problem),
        given_(generators),
        options_(options),
        // Without the memo table, these still need memory.
        most_bytes_(base::WithinMemoryQuota(options.memo_bytes > 0
                                                ? options.memo_bytes
                                                : SearchOptions().memo_bytes)),
        watchdog_(options.limits),
        task_(watchdog_) {}

  DistinctResult Count() && {
    DistinctResult result;
    result.solutions = CountOf(Root(problem_, options_));
    if (result.solutions > 0 && IsOnTrack() && FindGroup())
      result.distinct = graph_ ? CountClasses(result.solutions)
                               : CountByBurnside(result.solutions);
    if (result.solutions > 0 && result.distinct == 0) result.distinct = 1;
    Close(result);
    return result;
  }

  CountResult List(const std::function<bool(const Solution&)>& visit) && {
    CountResult result;
    const auto take = [&](const Solution& solution, const mpz_class& /*size*/) {
      ++result.solutions;
      return visit(solution);
    };
    if (FindGroup()) {
      stop_ =
          ForEachClass(problem_, options_,
                       graph_ ? static_cast<const Group&>(*graph_) : listed_,
                       most_bytes_, take, task_);
    }
    Close(result);
    return result;
  }

 private:
  bool IsOnTrack() const { return stop_ == Stop::kExhausted; }

  template <typename Result>
  void Close(Result& result) {
    task_.CloseTurn("symmetry", task_.End(stop_));
    result.stop = stop_;
    result.nodes = task_.nodes();
    result.statistics = task_.statistics();
    if (result.statistics.answered_by().empty() && !IsUndecided(stop_))
      result.statistics.Add(ByForcedMoves());
  }

  mpz_class CountOf(const Root& root) {
    if (root.is_refuted()) return 0;
    SearchOptions options{.engine = options_.engine,
                          .threads = options_.threads,
                          .limits = task_.Remaining(),
                          .memo_bytes = options_.memo_bytes,
                          .use_symmetry = options_.use_symmetry};
    if (options_.on_progress)
      options.on_progress = [this](uint64_t nodes) {
        options_.on_progress(task_.nodes() + nodes);
      };
    const CountResult count = CountSolutionsOf(root.instance(), options,
                                               base::Watchdog(options.limits));
    task_.Adopt(count.statistics);
    stop_ = count.stop;
    return count.solutions;
  }

  // Keeps `graph_` only for a group that is too large to list.
  bool FindGroup() {
    std::vector<Symmetry> found;
    if (!given_) {
      stop_ = graph_.emplace(problem_, options_).FindGenerators(task_, found);
      if (!IsOnTrack()) return false;
      const mpz_class bytes =
          graph_->order() * ListedGroup::BytesPerMember(problem_.num_options());
      if (graph_->order() > 1 &&
          bytes > static_cast<int32_t>(std::min<size_t>(
                      tuning::kMostBytesToListGroup, most_bytes_)))
        return true;
      graph_.reset();
    }
    stop_ = listed_.Generate(problem_.num_options(), given_.value_or(found),
                             most_bytes_, watchdog_);
    return IsOnTrack();
  }

  // The classes number as many as the solutions that a symmetry keeps, on
  // average. So none has to be listed.
  mpz_class CountByBurnside(const mpz_class& solutions) {
    std::vector<ListedGroup::ConjugacyClass> classes;
    stop_ = listed_.FindConjugacyClasses(watchdog_, classes);
    Residual residual;
    residual.Reduce(ProblemData::Of(problem_).instance,
                    AssumptionsOf(problem_, options_));
    const std::span<const OptionId> live = residual.original_options();
    mpz_class sum = solutions;
    std::vector<OptionId> images(live.size());
    for (size_t i = 1; i < classes.size() && IsOnTrack(); ++i) {
      stop_ = watchdog_.CheckTime().value_or(stop_);
      if (!IsOnTrack()) break;
      std::ranges::transform(live, images.begin(), [&](OptionId option) {
        return static_cast<OptionId>(
            std::ranges::lower_bound(live, (*classes[i].member)[option]) -
            live.begin());
      });
      sum += classes[i].size *
             CountOf(
                 Root(KeptSolutions(residual.instance(), images).instance, {}));
    }
    GAVOTTE_ASSERT(!IsOnTrack() || sum % listed_.order() == 0);
    return sum / listed_.order();
  }

  // Ends as soon as the classes so far account for all solutions.
  mpz_class CountClasses(mpz_class unseen) {
    mpz_class classes;
    const auto take = [&](const Solution& /*solution*/, const mpz_class& size) {
      ++classes;
      unseen -= size;
      return unseen > 0;
    };
    stop_ = ForEachClass(problem_, options_, *graph_, most_bytes_, take, task_);
    GAVOTTE_ASSERT(IsUndecided(stop_) || unseen == 0);
    if (stop_ == Stop::kLimit) stop_ = Stop::kExhausted;
    return classes;
  }

  const Problem& problem_;
  const Generators given_;
  const SearchOptions& options_;
  const size_t most_bytes_;
  const base::Watchdog watchdog_;
  base::Task task_;
  Stop stop_ = Stop::kExhausted;
  std::optional<GraphGroup> graph_;
  ListedGroup listed_;
};

}  // namespace

DistinctResult CountDistinctOf(const Problem& problem, Generators generators,
                               const SearchOptions& options) {
  return DistinctSearch(problem, generators, options).Count();
}

CountResult ListDistinctOf(const Problem& problem, Generators generators,
                           const std::function<bool(const Solution&)>& visit,
                           const SearchOptions& options) {
  return DistinctSearch(problem, generators, options).List(visit);
}

}  // namespace gavotte::dlx::internal
