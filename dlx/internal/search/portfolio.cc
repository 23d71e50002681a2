#include "dlx/internal/search/portfolio.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "dlx/base/random.h"
#include "dlx/base/table.h"
#include "dlx/internal/engines/sat.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/engines/weighted/beliefs.h"
#include "dlx/internal/engines/weighted/searcher.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/search/arrangement.h"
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

  FewSolutions Run(Searcher& plain, Engine engine, bool relax_early) && {
    const Learning learning = base::RowOf(kEngines, engine).learning;
    if (engine == Engine::kWeighted) {
      const uint64_t turn = tuning::FirstSearchTurn(instance_.items.size());
      int round = 0;
      while (!Hunt(round, turn)) ++round;
    } else if (learning == Learning::kInTurns) {
      TakeTurns(plain, relax_early);
    } else if (learning == Learning::kNever || !Learn(kNoLimit)) {
      Search(plain, kNoLimit, found_plainly_);
    }
    return std::move(result_);
  }

 private:
  using Found = std::vector<std::vector<OptionId>>;
  using Event = Searcher::Event;
  using Guide = WeightedSearcher::Guide;

  struct Hunter {
    Guide guide;
    std::unique_ptr<WeightedSearcher> searcher;
    Found found;
  };

  // The relaxation often settles a problem with multiplicities at once. It
  // seldom settles a plain one, such as a large Sudoku, and is dear there.
  void TakeTurns(Searcher& plain, bool relax_early) {
    relax_early |= std::ranges::any_of(
        instance_.items, [](ItemBounds item) { return item.room > 1; });
    uint64_t turn = tuning::FirstSearchTurn(instance_.items.size());
    for (int round = 0;; ++round, turn *= 2) {
      const uint64_t long_turn = tuning::kLongTurn * turn;
      if (Search(plain, turn, found_plainly_) ||
          (relax_early && Relax(long_turn)) || Hunt(round, turn) ||
          Memoise(tuning::kLongTurn * long_turn) ||
          (round >= tuning::RoundsBeforeLearning(instance_.entries.size()) &&
           Learn(turn / tuning::kNodesPerConflict)) ||
          (!relax_early && round >= tuning::kRoundsBeforeRelaxing &&
           Relax(turn)))
        return;
    }
  }

  bool End(Stop stop, Found found) {
    result_.stop = stop;
    result_.solutions = std::move(found);
    return true;
  }

  bool MustStop() {
    const std::optional<Stop> stop = watchdog_.Check(result_.nodes);
    return stop && End(*stop, MostFound());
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
              watchdog_.Allow(result_.nodes, tuning::SolverNodesPerCheck(
                                                 instance_.entries.size()));
    }
  }

  // No guide is best on all problems, so two hunts take turns.
  bool Hunt(int round, uint64_t turn) {
    for (auto& [guide, searcher, found] : hunts_) {
      if (!searcher) {
        if (guide == Guide::kBeliefs && !Beliefs::Fit(instance_))
          guide = Guide::kAllFailures;
        searcher = WeightedSearcher::Create();
        searcher->Start(instance_);
        searcher->Hunt(guide);
      }
      const uint64_t share =
          tuning::HuntedPerTurn(round, guide == Guide::kBeliefs, wanted_);
      if (Search(*searcher, share * turn, found)) return true;
    }
    return false;
  }

  Found& MostFound() {
    Found* most = &found_plainly_;
    for (auto& [guide, searcher, found] : hunts_)
      most = found.size() > most->size() ? &found : most;
    return *most;
  }

  bool Relax(uint64_t turn) {
    if (!BranchAndBound::Fits(instance_)) return false;
    if (!tree_) {
      // Without costs the programme would be degenerate, and its solutions far
      // from whole.
      base::Random random(0);
      for (OptionId option = 0; option < instance_.num_options(); ++option)
        costs_.push_back(1 + random.Below(tuning::kMadeUpCosts));
      tree_.emplace(instance_, incumbents_.emplace(costs_, wanted_), watchdog_);
      tree_->DoWithoutBands();
    }
    // The root and the first dive are its best chance, so they get longer.
    for (uint64_t slice = 1; incumbents_->best().size() < wanted_; ++slice) {
      const uint64_t before = tree_->nodes();
      const bool done =
          tree_->Advance(turn, watchdog_.Allow(result_.nodes, kNoLimit));
      result_.nodes += tree_->nodes() - before;
      if (done || incumbents_->best().size() == wanted_) break;
      if (MustStop()) return true;
      if (tree_->branchings() > 0 || slice == tuning::kLongTurn) return false;
    }
    Found found;
    for (const auto& [cost, solution] : incumbents_->best())
      found.push_back(solution);
    const Stop stop = found.size() == wanted_ ? Stop::kLimit : Stop::kExhausted;
    return End(stop, std::move(found));
  }

  // A count cannot name a solution, but it can tell that all have been found.
  // It ends early, and for good, where the table saves no work.
  bool Memoise(uint64_t turn) {
    if (!may_memoise_) return false;
    // An item without options is in no part, but the first turn has seen to
    // that.
    mpz_class count = 1;
    for (const Part& part :
         IndependentParts(instance_, /*reorder=*/true, watchdog_)) {
      Limits limits = watchdog_.Remaining(result_.nodes);
      limits.max_nodes = std::min(limits.max_nodes, turn);
      Jobs whole;
      const MemoResult memo =
          CountWithMemo(part.instance, whole,
                        {.max_bytes = tuning::kMemoBytesToRefute,
                         .trial_nodes = MemoTrialNodes(part.instance, 0),
                         .limits = limits});
      result_.nodes += memo.nodes;
      if (memo.stop != Stop::kExhausted) {
        may_memoise_ = memo.stop != Stop::kLimit && memo.solutions == 0;
        return MustStop();
      }
      count *= memo.solutions;
      if (count == 0) break;
    }
    may_memoise_ = false;
    return count == static_cast<int>(MostFound().size()) &&
           End(Stop::kExhausted, MostFound());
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
  std::array<Hunter, 2> hunts_ = {
      {{Guide::kRecentFailures}, {Guide::kBeliefs}}};
  std::vector<int64_t> costs_;
  std::optional<Incumbents> incumbents_;
  std::optional<BranchAndBound> tree_;
  bool may_memoise_ = true;
  bool tried_sat_ = false;
  std::unique_ptr<SatSearch> sat_;
  Found learnt_;
};

}  // namespace

FewSolutions FindFew(const Instance& instance, Searcher& plain, size_t wanted,
                     Engine engine, const base::Watchdog& watchdog,
                     bool relax_early) {
  return Portfolio(instance, wanted, watchdog).Run(plain, engine, relax_early);
}

}  // namespace gavotte::dlx::internal
