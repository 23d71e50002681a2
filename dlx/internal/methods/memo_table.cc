// Counting with a table of sub-problems, by search/memo_counter.h.

#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/arrangement.h"
#include "dlx/internal/search/memo_counter.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Its work is the length of its trial. It goes on for as long as the table
// saves work, and then leaves the remaining jobs to the next method.
class MemoCount final : public base::Method<CountTask> {
 public:
  using Method::Method;

  static uint64_t Share(const CountTask& task, Round round) {
    if (round.number != CountTask::kTrials || task.visit ||
        !MayMemoise(task.options) || !task.MayTryTables())
      return 0;
    return MemoTrialNodes(task.instance, task.estimated_nodes);
  }

  Outcome Advance(uint64_t work) override {
    DriverSettings settings = task_.Settings();
    // The cases of a split get tables of their own.
    if (task_.split)
      settings.limits = task_.Remaining(task_.TrialNodes(kNoLimit));
    const MemoResult memo =
        CountWithMemo(task_.instance, task_.jobs,
                      {.max_bytes = task_.options.memo_bytes,
                       .trial_nodes = work,
                       .limits = settings.limits,
                       .on_progress = settings.on_progress});
    task_.Charge(memo.nodes);
    task_.solutions += memo.solutions;
    task_.tables_save_nothing = memo.stop == Stop::kLimit;
    const bool has_lost = memo.stop == Stop::kLimit ||
                          (task_.split && memo.stop == Stop::kBudget);
    return has_lost ? Outcome::kGaveUp : task_.End(memo.stop);
  }
};

// A count cannot name a solution, but it can tell that all have been found.
// Each turn begins afresh.
class MemoProof final : public base::Method<FewTask> {
 public:
  using Method::Method;

  static uint64_t Share(const FewTask& task, Round round) {
    return task.is_block ? 0 : tuning::kMemoProofShare * round.turn;
  }

  // An item without options is in no part. The tree search has had a turn
  // before, and would have ended on such an item.
  Outcome Advance(uint64_t work) override {
    mpz_class count = 1;
    for (const Part& part :
         IndependentParts(task_.instance, /*reorder=*/true, task_.watchdog())) {
      Jobs whole;
      const MemoResult memo =
          CountWithMemo(part.instance, whole,
                        {.max_bytes = tuning::kMemoBytesToRefute,
                         .trial_nodes = MemoTrialNodes(part.instance, 0),
                         .limits = task_.Remaining(work)});
      task_.Charge(memo.nodes);
      if (memo.stop != Stop::kExhausted) {
        const bool may_yet_refute =
            memo.stop != Stop::kLimit && memo.solutions == 0;
        return may_yet_refute ? Outcome::kPaused : Outcome::kGaveUp;
      }
      count *= memo.solutions;
      if (count == 0) break;
    }
    return count == static_cast<int>(task_.solutions.size())
               ? task_.End(Stop::kExhausted)
               : Outcome::kGaveUp;
  }
};

}  // namespace

const CountMethod kMemoCount = {"memo table", MemoCount::Share,
                                base::Start<MemoCount>};
const FewMethod kMemoProof = {"memo table", MemoProof::Share,
                              base::Start<MemoProof>};

}  // namespace gavotte::dlx::internal
