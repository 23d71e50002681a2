// The weighted engine with restarts, so that one bad early choice cannot hold a
// search for ever. No guide is best on all problems, so two take turns.

#include <algorithm>
#include <memory>
#include <string_view>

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
    uint64_t first = tuning::kFirstRestartShare;
    uint64_t most = tuning::kMostRestartShare;
    if (task.wanted > 1) {
      first = tuning::kFirstShareForTwo;
    } else if (kWithBeliefs) {
      first = tuning::kFirstBeliefShare;
      most = tuning::kMostBeliefShare;
    } else if (kGuide == Guide::kAllFailures) {
      first = tuning::kFirstMemoryShare;
    }
    constexpr int kMostDoublings = 8;
    return round.turn *
           std::min(first << std::min(round.number, kMostDoublings), most);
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
