// The two complete searches that take any problem. Branch and bound wins where
// the linear relaxation is tight, and the capped search where it is weak. If
// that leads for long or by far, branch and bound drops out.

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

bool CappedIsFarAhead(const CheapestTask& task, int64_t first_bound) {
  const auto gain = [&](int64_t bound) {
    return static_cast<double>(bound) - static_cast<double>(first_bound);
  };
  return task.capped && task.tree && task.tree->branchings() > 0 &&
         gain(task.capped->LeastCost()) >
             tuning::kLeadThatDecides * (gain(task.tree->LeastCost()) + 1);
}

class TreeRunner final : public base::Method<CheapestTask> {
 public:
  explicit TreeRunner(CheapestTask& task)
      : Method(task), first_bound_(task.least) {
    task.tree.emplace(task.instance, task.incumbents, task.watchdog());
  }

  static uint64_t Share(const CheapestTask& task, Round round) {
    if (!task.has_tree) return 0;
    const bool lags = task.blocks == Standing::kAhead || CappedLeads(task);
    return round.turn / (lags ? tuning::kLaggardsShare : 1);
  }

  Outcome Advance(uint64_t work) override {
    if ((CappedLeads(task_) &&
         work > tuning::kTurnThatDecides / tuning::kLaggardsShare) ||
        CappedIsFarAhead(task_, first_bound_)) {
      task_.tree.reset();
      task_.has_tree = false;
      task_.turn_alone = std::max(task_.turn_alone, tuning::kFirstTurnAlone);
      return Outcome::kGaveUp;
    }
    return task_.TakeTurn(*task_.tree, work);
  }

 private:
  const int64_t first_bound_;
};

class CappedRunner final : public base::Method<CheapestTask> {
 public:
  explicit CappedRunner(CheapestTask& task) : Method(task) {
    if (!task.capped)
      task.capped.emplace(task.instance, task.incumbents,
                          task.IsPart() ? tuning::kPricingRoundsOfPart
                                        : tuning::kMostPricingRounds,
                          task.watchdog());
  }

  // Most tiny problems end in a short first turn, before a linear programme
  // could be set up.
  static uint64_t OpeningShare(const CheapestTask& task, Round round) {
    const bool opens =
        !task.IsCappedAlone() && round.number == 0 &&
        task.instance.entries.size() <= tuning::kMostEntriesWithoutRelaxing;
    return opens ? tuning::kTurnBeforeRelaxing : 0;
  }

  // In the race it begins with the smaller share, since most problems end soon
  // after the root of branch and bound.
  static uint64_t Share(const CheapestTask& task, Round round) {
    if (task.IsCappedAlone()) return task.turn_alone;
    if (round.turn < std::min<uint64_t>(tuning::kPricingTurnPerEntry *
                                            task.instance.entries.size(),
                                        tuning::kTurnWorthPricing))
      return 0;
    const bool lags =
        task.blocks == Standing::kAhead ||
        (task.tree && (!task.capped || task.tree->branchings() == 0 ||
                       task.capped->LeastCost() < task.tree->LeastCost()));
    return round.turn / (lags ? tuning::kLaggardsShare : 1) /
           (1 + task.instance.items.size() / tuning::kItemsPerCappedWork);
  }

  Outcome Advance(uint64_t work) override {
    const bool is_alone = task_.IsCappedAlone();
    // Each turn repeats part of the last one's work, so they grow quickly.
    if (is_alone && work <= kNoLimit / tuning::kCheapestTurnGrowth)
      task_.turn_alone *= tuning::kCheapestTurnGrowth;
    const Stop stop = Run(&CappedSearch::Advance, work,
                          is_alone ? task_.settings.threads : 1);
    if (stop == Stop::kLimit) return Outcome::kPaused;
    // Only threads find solutions in no fixed order.
    if (IsUndecided(stop) || !is_alone) return task_.End(stop);
    return task_.End(Run(&CappedSearch::PickAmongTies, work, 1));
  }

 private:
  using Step = Stop (CappedSearch::*)(uint64_t turn, const DriverSettings&);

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
};

// Ends the race of a part that has had its turns.
class PartTimer final : public base::Method<CheapestTask> {
 public:
  using Method::Method;

  static uint64_t Share(const CheapestTask& task, Round round) {
    return task.IsPart() ? round.turn : 0;
  }

  Outcome Advance(uint64_t work) override {
    if (work > task_.last_turn) return task_.End(Stop::kBudget);
    task_.turn = work;
    return Outcome::kPaused;
  }
};

}  // namespace

const CheapestMethod kEndOfPart = {"capped search", PartTimer::Share,
                                   base::Start<PartTimer>};
const CheapestMethod kBranchAndBound = {"branch and bound", TreeRunner::Share,
                                        base::Start<TreeRunner>};
const CheapestMethod kCappedOpening = {
    "capped search", CappedRunner::OpeningShare, base::Start<CappedRunner>};
const CheapestMethod kCappedSearch = {"capped search", CappedRunner::Share,
                                      base::Start<CappedRunner>};

}  // namespace gavotte::dlx::internal
