#include "dlx/internal/optimise/cheapest.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "dlx/base/watchdog.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/optimise/capped_search.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Returns the divisor. Bounds can then be rounded up to whole steps of it.
int64_t DivideByCommonFactor(std::vector<int64_t>& costs) {
  int64_t factor = 0;
  for (size_t i = 0; i < costs.size() && factor != 1; ++i)
    factor = std::gcd(factor, costs[i]);
  if (factor <= 1) return 1;
  for (int64_t& cost : costs) cost /= factor;
  return factor;
}

class Race {
 public:
  Race(const Instance& instance, CheapestRequest request)
      : instance_(instance),
        request_(std::move(request)),
        factor_(DivideByCommonFactor(request_.costs)),
        watchdog_(request_.settings.limits),
        incumbents_(request_.costs, request_.wanted),
        first_turn_(tuning::FirstCheapestTurn(instance.entries.size())) {
    for (const int64_t cost : request_.costs)
      (cost < 0 ? least_ : most_) += cost;
    if (request_.start) incumbents_.Offer(*request_.start);
  }

  Cheapest Run() {
    Stop stop = Stop::kLimit;
    if (request_.settings.engine == Engine::kAuto &&
        BranchAndBound::Fits(instance_))
      stop = TakeTurns();
    if (stop == Stop::kLimit) stop = FinishCapped();
    Cheapest result{.stop = stop, .nodes = Nodes()};
    for (const auto& [cost, solution] : incumbents_.best())
      result.solutions.push_back(solution);
    if (IsUndecided(stop)) {
      result.lower_bound = LowerBound();
    } else {
      result.lower_bound = BestCost();
    }
    return result;
  }

 private:
  // Returns `kLimit` once the capped search should go on alone.
  Stop TakeTurns() {
    Stop stop = Stop::kLimit;
    if (instance_.entries.size() <= tuning::kMostEntriesWithoutRelaxing)
      stop = AdvanceCapped(tuning::kTurnBeforeRelaxing, 1);
    for (uint64_t turn = tuning::kFirstTurnOfRace; stop == Stop::kLimit;
         turn *= 2) {
      if ((CappedLeads() && turn > tuning::kTurnThatDecides) ||
          CappedIsFarAhead()) {
        least_ = std::max(least_, tree_->LeastCost());
        tree_nodes_ = tree_->nodes();
        tree_.reset();
        first_turn_ = std::max(first_turn_, tuning::kFirstTurnAlone);
        break;
      }
      stop = AdvanceTree(turn / (CappedLeads() ? tuning::kLaggardsShare : 1));
      if (stop == Stop::kLimit &&
          turn >= tuning::TurnWorthPricing(instance_.entries.size()))
        stop = AdvanceCapped(CappedShare(turn), 1);
    }
    return stop;
  }

  bool CappedLeads() const {
    return capped_ && tree_ &&
           tree_->branchings() >= tuning::kBranchingsBeforeJudging &&
           capped_->LeastCost() > tree_->LeastCost();
  }
  bool CappedIsFarAhead() const {
    return capped_ && tree_ && tree_->branchings() > 0 &&
           static_cast<double>(capped_->LeastCost()) -
                   static_cast<double>(least_) >
               tuning::kLeadThatDecides *
                   (static_cast<double>(tree_->LeastCost()) -
                    static_cast<double>(least_) + 1);
  }
  // It begins as a laggard, since most problems end soon after the root.
  uint64_t CappedShare(uint64_t turn) const {
    const bool lags = !capped_ || tree_->branchings() == 0 ||
                      capped_->LeastCost() < tree_->LeastCost();
    return turn / (lags ? tuning::kLaggardsShare : 1) /
           tuning::WorkPerCappedNode(instance_.num_items());
  }

  Stop FinishCapped() {
    Stop stop = Stop::kLimit;
    for (uint64_t turn = first_turn_; stop == Stop::kLimit;
         turn *= tuning::kCheapestTurnGrowth)
      stop = AdvanceCapped(turn, request_.settings.threads);
    return IsUndecided(stop) ? stop
                             : capped_->PickAmongTies(first_turn_, Settings(1));
  }

  Stop AdvanceTree(uint64_t turn) {
    if (!tree_) tree_.emplace(instance_, incumbents_, watchdog_);
    for (uint64_t left = turn; left > 0;) {
      const uint64_t work = std::min(left, tuning::kWorkPerReport);
      left -= work;
      if (tree_->Advance(work, watchdog_.Allow(Nodes(), kNoLimit)))
        return Stop::kExhausted;
      if (const auto stop = watchdog_.Check(Nodes())) return *stop;
      Report(Nodes());
    }
    return Stop::kLimit;
  }

  Stop AdvanceCapped(uint64_t turn, int threads) {
    if (!capped_) capped_.emplace(instance_, incumbents_, watchdog_);
    return capped_->Advance(turn, Settings(threads));
  }

  DriverSettings Settings(int threads) {
    return {
        .engine = request_.settings.engine,
        .threads = threads,
        .limits = watchdog_.Remaining(Nodes()),
        .on_progress = [this](uint64_t nodes) { Report(TreeNodes() + nodes); }};
  }

  void Report(uint64_t nodes) const {
    if (request_.on_bounds) request_.on_bounds(LowerBound(), BestCost());
    if (request_.settings.on_progress) request_.settings.on_progress(nodes);
  }

  std::optional<int64_t> BestCost() const {
    if (incumbents_.best().empty()) return std::nullopt;
    return incumbents_.best().begin()->first * factor_;
  }

  int64_t LowerBound() const {
    int64_t least = least_;
    if (tree_) least = std::max(least, tree_->LeastCost());
    if (capped_) least = std::max(least, capped_->LeastCost());
    return std::min(std::min(least, most_) * factor_,
                    BestCost().value_or(kAnyCost));
  }

  uint64_t TreeNodes() const { return tree_ ? tree_->nodes() : tree_nodes_; }
  uint64_t Nodes() const {
    return TreeNodes() + (capped_ ? capped_->nodes() : 0);
  }

  const Instance& instance_;
  CheapestRequest request_;
  const int64_t factor_;
  const base::Watchdog watchdog_;
  Incumbents incumbents_;
  uint64_t first_turn_;
  // Every solution that is not an incumbent costs something in this range.
  int64_t least_ = 0;
  int64_t most_ = 0;
  std::optional<BranchAndBound> tree_;
  uint64_t tree_nodes_ = 0;  // Once it has dropped out.
  std::optional<CappedSearch> capped_;
};

}  // namespace

Cheapest FindCheapestOf(const Instance& instance, CheapestRequest request) {
  return Race(instance, std::move(request)).Run();
}

}  // namespace gavotte::dlx::internal
