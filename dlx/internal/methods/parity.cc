// A proof that there is no solution, by search/parity.h.

#include <algorithm>

#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/parity.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

template <typename Question>
class ParityProof final : public base::Method<Question> {
 public:
  explicit ParityProof(Question& task)
      : base::Method<Question>(task), search_(task.instance) {}

  Outcome Advance(uint64_t work) override {
    Question& task = this->task_;
    for (uint64_t left = work; !search_.is_done();) {
      if (left == 0 || task.Check()) return Outcome::kPaused;
      const uint64_t nodes = search_.Advance(
          task.Allow(std::min(left, tuning::kCheapNodesPerCheck)));
      task.Charge(nodes);
      left -= nodes;
    }
    return search_.OddItems().empty() ? Outcome::kGaveUp
                                      : task.End(Stop::kExhausted);
  }

 private:
  ParitySearch search_;
};

uint64_t ParityShareOfFew(const FewTask& task, Round round) {
  if (!task.solutions.empty() || !ParitySearch::Fits(task.instance)) return 0;
  return tuning::kParityShare * round.turn;
}

uint64_t ParityShareOfCount(const CountTask& task, Round round) {
  if (round.number > CountTask::kTrials ||
      task.options.engine != Engine::kAuto ||
      !ParitySearch::Fits(task.instance))
    return 0;
  return task.TrialNodes(
      tuning::kParityNodesPerEntry * task.instance.entries.size() +
      (round.number == CountTask::kTrials ? tuning::kParityNodes : 0));
}

}  // namespace

const FewMethod kParityProof = {"parity", ParityShareOfFew,
                                base::Start<ParityProof<FewTask>>};
const CountMethod kParityCount = {"parity", ParityShareOfCount,
                                  base::Start<ParityProof<CountTask>>};

}  // namespace gavotte::dlx::internal
