// Gives the search for the cheapest solutions one to begin with, by the methods
// that look for any.

#include <optional>
#include <utility>

#include "dlx/internal/methods/inner_search.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class FirstSolution final : public base::Method<CheapestTask> {
 public:
  explicit FirstSolution(CheapestTask& task)
      : Method(task), search_(task, task.instance, /*is_block=*/false) {}

  static uint64_t Share(const CheapestTask& task, Round round) {
    if (!task.TakesAllMethods() || !task.incumbents.best().empty()) return 0;
    // Most problems with a tight relaxation have a solution before then.
    if (task.has_tree && round.turn < tuning::kFirstSolutionTurnPerEntry *
                                          task.instance.entries.size())
      return 0;
    return task.TurnIn(round);
  }

  Outcome Advance(uint64_t work) override {
    credit_ += AsCredit(work / tuning::kFirstSolutionShare + 1);
    if (!search_.Advance(credit_)) return Outcome::kPaused;
    if (search_.stop() != Stop::kLimit) return task_.End(search_.stop());
    if (std::optional<Solution> found = search_.solution())
      task_.incumbents.Offer(*std::move(found));
    task_.Report(task_.nodes());
    return Outcome::kGaveUp;
  }

 private:
  InnerSearch search_;
  int64_t credit_ = 0;
};

}  // namespace

const CheapestMethod kFirstSolution = {"first solution", FirstSolution::Share,
                                       base::Start<FirstSolution>};

}  // namespace gavotte::dlx::internal
