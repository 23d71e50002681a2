// The weighted engine with restarts, so that one bad early choice cannot hold a
// search for ever. No guide is best on all problems, so two take turns.

#include <memory>

#include "dlx/internal/engines/weighted/beliefs.h"
#include "dlx/internal/engines/weighted/searcher.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

using Guide = WeightedSearcher::Guide;

template <Guide kGuide>
class Restarts final : public base::Method<FewTask> {
 public:
  explicit Restarts(FewTask& task) : Method(task) {
    searcher_->Start(task.instance);
    searcher_->Hunt(kGuide);
  }

  static uint64_t Share(const FewTask& task, Round round) {
    constexpr bool kWithBeliefs = kGuide == Guide::kBeliefs;
    if (kGuide != Guide::kRecentFailures &&
        kWithBeliefs != Beliefs::Fit(task.instance))
      return 0;
    return round.turn *
           tuning::HuntedPerTurn(round.number, kWithBeliefs, task.wanted);
  }

  Outcome Advance(uint64_t work) override {
    return task_.Search(*searcher_, work, found_);
  }

 private:
  const std::unique_ptr<WeightedSearcher> searcher_ =
      WeightedSearcher::Create();
  FewTask::Found found_;
};

template <Guide kGuide>
constexpr FewMethod RestartsCalled(std::string_view name) {
  return {name, Restarts<kGuide>::Share, base::Start<Restarts<kGuide>>};
}

}  // namespace

const FewMethod kRestarts = RestartsCalled<Guide::kRecentFailures>("restarts");
const FewMethod kBeliefs = RestartsCalled<Guide::kBeliefs>("beliefs");
const FewMethod kRestartsWithMemory =
    RestartsCalled<Guide::kAllFailures>("restarts with memory");

}  // namespace gavotte::dlx::internal
