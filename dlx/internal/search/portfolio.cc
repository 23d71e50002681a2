#include "dlx/internal/search/portfolio.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "dlx/base/table.h"
#include "dlx/internal/engines/sat.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/engines/weighted/searcher.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Each method keeps its own solutions, and the first to have enough, or to have
// all there are, gives the result. The turns return whether that has happened,
// or a limit has been reached.
class Portfolio {
 public:
  Portfolio(const Instance& instance, size_t wanted,
            const base::Watchdog& watchdog)
      : instance_(instance), wanted_(wanted), watchdog_(watchdog) {}

  FewSolutions Run(Searcher& plain, Engine engine) && {
    const Learning learning = base::RowOf(kEngines, engine).learning;
    if (engine == Engine::kWeighted) {
      Hunt(kNoLimit);
    } else if (learning == Learning::kInTurns) {
      TakeTurns(plain);
    } else if (learning == Learning::kNever || !Learn(kNoLimit)) {
      Search(plain, kNoLimit, found_plainly_);
    }
    return std::move(result_);
  }

 private:
  using Found = std::vector<std::vector<OptionId>>;
  using Event = Searcher::Event;

  void TakeTurns(Searcher& plain) {
    const uint64_t first = tuning::FirstSearchTurn(instance_.items.size());
    for (uint64_t turn = first;; turn *= 2) {
      if (Search(plain, turn, found_plainly_) ||
          Hunt(tuning::kHuntedPerTurn * turn))
        return;
      if (Relax(turn) || Memoise(turn / tuning::kNodesPerMemoNode)) return;
      if (Learn(turn / tuning::kNodesPerConflict)) return;
    }
  }

  bool End(Stop stop, Found found) {
    result_.stop = stop;
    result_.solutions = std::move(found);
    return true;
  }

  bool MustStop() {
    const std::optional<Stop> stop = watchdog_.Check(result_.nodes);
    return stop &&
           End(*stop, found_plainly_.size() >= hunted_.size() ? found_plainly_
                                                              : hunted_);
  }

  bool Search(Searcher& searcher, uint64_t turn, Found& found) {
    // The first step makes no node, and tells whether there is anything to do.
    for (uint64_t until = searcher.nodes(),
                  end = until + std::min(turn, kNoLimit - until);
         ;) {
      const uint64_t before = searcher.nodes();
      const Event event = searcher.Next(until - std::min(until, before));
      result_.nodes += searcher.nodes() - before;
      if (event == Event::kExhausted)
        return End(Stop::kExhausted, std::move(found));
      if (event == Event::kSolution) {
        const std::span<const OptionId> chosen = searcher.Chosen();
        found.emplace_back(chosen.begin(), chosen.end());
        if (found.size() == wanted_) return End(Stop::kLimit, std::move(found));
        continue;
      }
      if (MustStop()) return true;
      if (searcher.nodes() >= end) return false;
      until = searcher.nodes() +
              watchdog_.Allow(result_.nodes, tuning::kSolverNodesPerCheck);
    }
  }

  bool Hunt(uint64_t turn) {
    if (!hunter_) {
      hunter_ = WeightedSearcher::Create();
      hunter_->Start(instance_);
      hunter_->Hunt();
    }
    return Search(*hunter_, turn, hunted_);
  }

  bool Relax(uint64_t turn) {
    if (!BranchAndBound::Fits(instance_)) return false;
    if (!tree_) {
      no_costs_.resize(instance_.num_options());
      tree_.emplace(instance_, incumbents_.emplace(no_costs_, wanted_),
                    watchdog_);
    }
    const uint64_t before = tree_->nodes();
    const bool done =
        tree_->Advance(turn, watchdog_.Allow(result_.nodes, kNoLimit));
    result_.nodes += tree_->nodes() - before;
    if (!done) return MustStop();
    Found found;
    for (const auto& [cost, solution] : incumbents_->best())
      found.push_back(solution);
    const Stop stop = found.size() == wanted_ ? Stop::kLimit : Stop::kExhausted;
    return End(stop, std::move(found));
  }

  // A count cannot name a solution, but it can tell that all have been found.
  bool Memoise(uint64_t turn) {
    if (!may_memoise_) return false;
    Limits limits = watchdog_.Remaining(result_.nodes);
    limits.max_nodes = std::min(limits.max_nodes, turn);
    const MemoResult memo = CountWithMemo(
        instance_, {{}},
        {.max_bytes = tuning::kMemoBytesToRefute, .limits = limits});
    result_.nodes += memo.nodes;
    may_memoise_ = memo.solutions < wanted_;
    for (Found* found : {&found_plainly_, &hunted_}) {
      if (memo.stop == Stop::kExhausted && memo.solutions == found->size())
        return End(Stop::kExhausted, std::move(*found));
    }
    return MustStop();
  }

  // Returns false also if there is no SAT engine for this instance.
  bool Learn(uint64_t conflicts) {
    if (!std::exchange(tried_sat_, true)) {
      sat_ =
          SatSearch::Create(instance_,
                            conflicts == kNoLimit ? tuning::kMostClauses
                                                  : tuning::kMostClausesInTurns,
                            watchdog_);
    }
    for (std::vector<OptionId> chosen; sat_;) {
      if (MustStop()) return true;
      const uint64_t before = sat_->conflicts();
      const Event event = sat_->Next(watchdog_.Allow(result_.nodes, conflicts),
                                     watchdog_, chosen);
      result_.nodes += sat_->conflicts() - before;
      if (event == Event::kExhausted)
        return End(Stop::kExhausted, std::move(learnt_));
      if (event == Event::kPaused && conflicts != kNoLimit) break;
      if (event == Event::kSolution) learnt_.push_back(chosen);
      if (learnt_.size() == wanted_)
        return End(Stop::kLimit, std::move(learnt_));
    }
    return false;
  }

  const Instance& instance_;
  const size_t wanted_;
  const base::Watchdog& watchdog_;
  FewSolutions result_;

  Found found_plainly_;
  std::unique_ptr<WeightedSearcher> hunter_;
  Found hunted_;
  std::vector<int64_t> no_costs_;
  std::optional<Incumbents> incumbents_;
  std::optional<BranchAndBound> tree_;
  bool may_memoise_ = true;
  bool tried_sat_ = false;
  std::unique_ptr<SatSearch> sat_;
  Found learnt_;
};

}  // namespace

FewSolutions FindFew(const Instance& instance, Searcher& plain, size_t wanted,
                     Engine engine, const base::Watchdog& watchdog) {
  return Portfolio(instance, wanted, watchdog).Run(plain, engine);
}

}  // namespace gavotte::dlx::internal
