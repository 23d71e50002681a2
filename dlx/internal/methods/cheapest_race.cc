// The two complete searches for the cheapest solutions.
//
// Branch and bound wins where the linear relaxation is tight, and the capped
// search where it is weak. The one with the better bound gets most of each
// round. The race runs on one thread, so it goes alike on every run. If the
// capped search leads for long or by far, it goes on alone and on all threads.

#include <algorithm>
#include <optional>

#include "dlx/internal/methods/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

bool CappedLeads(const CheapestTask& task) {
  return task.capped && task.tree &&
         task.tree->branchings() >= tuning::kBranchingsBeforeJudging &&
         task.capped->LeastCost() > task.tree->LeastCost();
}

bool CappedIsFarAhead(const CheapestTask& task) {
  const auto gain = [&](int64_t bound) {
    return static_cast<double>(bound) - static_cast<double>(task.least);
  };
  return task.capped && task.tree && task.tree->branchings() > 0 &&
         gain(task.capped->LeastCost()) >
             tuning::kLeadThatDecides * (gain(task.tree->LeastCost()) + 1);
}

class TreeRunner final : public base::Method<CheapestTask> {
 public:
  explicit TreeRunner(CheapestTask& task) : Method(task) {
    task.tree.emplace(task.instance, task.incumbents, task.watchdog());
  }

  static uint64_t Share(const CheapestTask& task, Round round) {
    if (!task.is_race) return 0;
    return round.turn / (CappedLeads(task) ? tuning::kLaggardsShare : 1);
  }

  Outcome Advance(uint64_t work) override {
    if ((CappedLeads(task_) &&
         work > tuning::kTurnThatDecides / tuning::kLaggardsShare) ||
        CappedIsFarAhead(task_))
      return DropOut();
    BranchAndBound& tree = *task_.tree;
    for (uint64_t left = work; left > 0;) {
      const uint64_t slice = std::min(left, tuning::kWorkPerReport);
      left -= slice;
      const uint64_t before = tree.nodes();
      const bool done = tree.Advance(slice, task_.Allow(kNoLimit));
      task_.Charge(tree.nodes() - before);
      if (done) return task_.End(Stop::kExhausted);
      if (const std::optional<Stop> stop = task_.Check())
        return task_.End(*stop);
      task_.Report(task_.nodes());
    }
    return Outcome::kPaused;
  }

 private:
  Outcome DropOut() {
    task_.least = std::max(task_.least, task_.tree->LeastCost());
    task_.tree.reset();
    task_.is_race = false;
    task_.first_turn_alone =
        std::max(task_.first_turn_alone, tuning::kFirstTurnAlone);
    return Outcome::kGaveUp;
  }
};

class CappedRunner final : public base::Method<CheapestTask> {
 public:
  explicit CappedRunner(CheapestTask& task) : Method(task) {
    if (!task.capped)
      task.capped.emplace(task.instance, task.incumbents, task.watchdog());
  }

  // Most tiny problems end in a short first turn, before a linear programme
  // could be set up.
  static uint64_t OpeningShare(const CheapestTask& task, Round round) {
    const bool opens =
        task.is_race && round.number == 0 &&
        task.instance.entries.size() <= tuning::kMostEntriesWithoutRelaxing;
    return opens ? tuning::kTurnBeforeRelaxing : 0;
  }

  // In the race it begins with the smaller share, since most problems end soon
  // after the root of branch and bound.
  static uint64_t Share(const CheapestTask& task, Round round) {
    if (!task.is_race) return task.first_turn_alone;
    if (round.turn < std::min<uint64_t>(tuning::kPricingTurnPerEntry *
                                            task.instance.entries.size(),
                                        tuning::kTurnWorthPricing))
      return 0;
    const bool lags = !task.capped || task.tree->branchings() == 0 ||
                      task.capped->LeastCost() < task.tree->LeastCost();
    return round.turn / (lags ? tuning::kLaggardsShare : 1) /
           (1 + task.instance.items.size() / tuning::kItemsPerCappedWork);
  }

  Outcome Advance(uint64_t work) override {
    const Stop stop =
        task_.is_race ? Run(&CappedSearch::Advance, work, 1) : RunAlone(work);
    if (stop == Stop::kLimit) return Outcome::kPaused;
    // Only threads find solutions in no fixed order.
    if (IsUndecided(stop) || task_.is_race) return task_.End(stop);
    return task_.End(Run(&CappedSearch::PickAmongTies, work, 1));
  }

 private:
  using Step = Stop (CappedSearch::*)(uint64_t turn, const DriverSettings&);

  // Each turn repeats part of the last one's work, so they grow quickly.
  Stop RunAlone(uint64_t first_turn) {
    turn_alone_ =
        std::max(first_turn, turn_alone_ * tuning::kCheapestTurnGrowth);
    return Run(&CappedSearch::Advance, turn_alone_, task_.settings.threads);
  }

  Stop Run(Step step, uint64_t turn, int threads) {
    CappedSearch& search = *task_.capped;
    const uint64_t before = search.nodes();
    const Stop stop =
        (search.*step)(turn, {.engine = task_.settings.engine,
                              .threads = threads,
                              .limits = task_.Remaining(),
                              .on_progress = [this, before](uint64_t nodes) {
                                task_.Report(task_.nodes() + nodes - before);
                              }});
    task_.Charge(search.nodes() - before);
    return stop;
  }

  uint64_t turn_alone_ = 0;
};

}  // namespace

const CheapestMethod kBranchAndBound = {"branch and bound", TreeRunner::Share,
                                        base::Start<TreeRunner>};
const CheapestMethod kCappedOpening = {
    "capped search", CappedRunner::OpeningShare, base::Start<CappedRunner>};
const CheapestMethod kCappedSearch = {"capped search", CappedRunner::Share,
                                      base::Start<CappedRunner>};

}  // namespace gavotte::dlx::internal
