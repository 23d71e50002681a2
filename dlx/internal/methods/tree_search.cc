// The plain search of one of the engines. It answers every question in the end,
// and most before any other method has had a turn.

#include <algorithm>

#include "dlx/internal/methods/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class TreeSearch final : public base::Method<FewTask> {
 public:
  using Method::Method;

  Outcome Advance(uint64_t work) override {
    return task_.Search(task_.plain, work, found_);
  }

 private:
  FewTask::Found found_;
};

// An estimate can be a thousand times too low. So while a survey of symmetries
// is still to come, the search pauses when it has shown itself long enough for
// that. It is then taken to be half done.
class TreeCount final : public base::Method<CountTask> {
 public:
  explicit TreeCount(CountTask& task)
      : Method(task), driver_(task.instance, task.jobs) {}

  static uint64_t Share(const CountTask& task, Round round) {
    if (round.number < CountTask::kFinal) return 0;
    if (task.SurveyNodes() == 0) return kNoLimit;
    const auto until = static_cast<uint64_t>(
        tuning::kTrialShare / 2 * static_cast<double>(task.SurveyNodes()));
    return std::max(until, task.nodes() * 3 / 2) - task.nodes() + 1;
  }

  Outcome Advance(uint64_t work) override {
    const Outcome outcome = task_.Search(driver_, task_.options.engine, work);
    task_.estimated_nodes =
        std::max(task_.estimated_nodes, 2.0L * task_.nodes());
    return outcome;
  }

 private:
  Driver driver_;
};

}  // namespace

const FewMethod kTreeSearch = {"tree search", base::WholeTurn,
                               base::Start<TreeSearch>};
const CountMethod kTreeCount = {"tree search", TreeCount::Share,
                                base::Start<TreeCount>};

}  // namespace gavotte::dlx::internal
