// All lanes of the 9x9 kernel share the tree of one puzzle. That is the fastest
// way through a tree that is large for every engine. Its work is measured in
// the kernel's rounds.

#include <utility>

#include "sudoku/engines/methods/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {
namespace {

class AllLanes final : public base::Method<PuzzleTask> {
 public:
  using Method::Method;

  // Shared lanes cannot keep to a budget of nodes.
  static uint64_t Share(const PuzzleTask& task, Round /*round*/) {
    const bool applies =
        task.max_solutions == 2 && task.Remaining().max_nodes == dlx::kNoLimit;
    return applies ? tuning::kRoundsOfAllLanes : 0;
  }

  // Answers only if there is at most one solution, so that the order of the
  // search cannot show.
  Outcome Advance(uint64_t rounds) override {
    simd::TaskLimits limits =
        KernelLimitsOf(task_.max_solutions, task_.Remaining());
    limits.patience = UINT32_MAX;
    limits.in_any_order = true;
    limits.rounds = rounds;
    CheckResult found;
    simd::Task search = KernelTaskOf(task_.puzzle, found);
    task_.bench.kernel->Search({&search, 1}, limits);
    task_.Charge(search.nodes);
    if (search.ending != simd::Ending::kExhausted) return Outcome::kGaveUp;
    found.count = search.count;
    task_.result = std::move(found);
    return task_.End(dlx::Stop::kExhausted);
  }
};

}  // namespace

const PuzzleMethod kAllLanes = {"all lanes", AllLanes::Share,
                                base::Start<AllLanes>};

}  // namespace gavotte::sudoku::engines
