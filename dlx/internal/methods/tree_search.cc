// The plain search of one of the engines. It answers every question in the end,
// and most before any other method has had a turn.

#include "dlx/internal/methods/table.h"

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

class TreeCount final : public base::Method<CountTask> {
 public:
  using Method::Method;

  static uint64_t Share(const CountTask& /*task*/, Round round) {
    return round.number == CountTask::kFinal ? round.turn : 0;
  }

  Outcome Advance(uint64_t /*work*/) override {
    return task_.SearchRest(task_.instance, task_.options.engine);
  }
};

}  // namespace

const FewMethod kTreeSearch = {"tree search", base::WholeTurn,
                               base::Start<TreeSearch>};
const CountMethod kTreeCount = {"tree search", TreeCount::Share,
                                base::Start<TreeCount>};

}  // namespace gavotte::dlx::internal
