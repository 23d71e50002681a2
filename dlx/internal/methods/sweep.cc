// Counting across a narrow frontier, by sweep/sweep.h.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/memory.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/sweep/sweep.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Its first turn is short, and ends the count on a narrow board before anything
// else has been paid for. Its second is its last.
class SweepCount final : public base::Method<CountTask> {
 public:
  explicit SweepCount(CountTask& task) : Method(task) {
    if (std::optional<std::vector<SweepStep>> steps = PlanSweep(task.instance))
      sweep_.emplace(*std::move(steps),
                     base::WithinMemoryQuota(task.options.memo_bytes));
  }

  static uint64_t Share(const CountTask& task, Round round) {
    if (!task.IsWholeCount() || !MayMemoise(task.options)) return 0;
    if (round.number == CountTask::kOpening && task.depth == 0)
      return task.TrialNodes(tuning::kOpeningSweepPerEntry *
                             task.instance.entries.size());
    return round.number == CountTask::kTrials && task.MayTryTables()
               ? task.TrialNodes(kNoLimit)
               : 0;
  }

  Outcome Advance(uint64_t work) override {
    using State = FrontierSweep::State;

    if (!sweep_) return Outcome::kGaveUp;
    const bool is_last_turn =
        std::exchange(has_had_turn_, true) || task_.depth > 0;
    for (uint64_t left = work; sweep_->state() == State::kUnderWay;) {
      if (left == 0 || task_.Check())
        return is_last_turn ? Outcome::kGaveUp : Outcome::kPaused;
      const uint64_t nodes = sweep_->Advance(
          task_.Allow(std::min(left, tuning::kCheapNodesPerCheck)));
      task_.Charge(nodes);
      task_.ReportProgress();
      left -= nodes;
    }
    if (sweep_->state() == State::kHopeless) return Outcome::kGaveUp;
    task_.solutions = sweep_->Solutions();
    return task_.End(Stop::kExhausted);
  }

 private:
  std::optional<FrontierSweep> sweep_;
  bool has_had_turn_ = false;
};

}  // namespace

const CountMethod kSweepCount = {"sweep", SweepCount::Share,
                                 base::Start<SweepCount>};

}  // namespace gavotte::dlx::internal
