// The methods that pass a puzzle on to the exact-cover library. Each turn
// begins afresh. The statistics name the library's own methods.

#include <utility>

#include "dlx/engine.h"
#include "sudoku/engines/methods/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {
namespace {

template <dlx::Engine kEngine, Outcome kAfterTurn = Outcome::kGaveUp>
class ByCover final : public base::Method<PuzzleTask> {
 public:
  using Method::Method;

  Outcome Advance(uint64_t work) override {
    CheckResult found = task_.bench.cover.Search(
        task_.puzzle, task_.max_solutions, kEngine, task_.Remaining(work));
    task_.Adopt(found.statistics);
    if (found.stop == dlx::Stop::kBudget && work != dlx::kNoLimit)
      return kAfterTurn;
    task_.result = std::move(found);
    return task_.End(task_.result.stop);
  }
};

uint64_t ToTheEnd(const PuzzleTask& /*task*/, Round /*round*/) {
  return dlx::kNoLimit;
}

// It is brief only to make way for all lanes.
uint64_t BriefCoverShare(const PuzzleTask& task, Round round) {
  return kAllLanes.share(task, round) > 0 ? tuning::kCoverNodesBeforeAllLanes
                                          : 0;
}

// In conflicts.
uint64_t LearningShare(const PuzzleTask& task, Round round) {
  if (task.max_solutions > 2 || !dlx::HasSatEngine()) return 0;
  return round.turn / tuning::kPropagatedNodesPerConflict;
}

}  // namespace

const PuzzleMethod kExactCover = {"exact cover", ToTheEnd,
                                  base::Start<ByCover<dlx::Engine::kAuto>>};
const PuzzleMethod kBriefCover = {"exact cover", BriefCoverShare,
                                  base::Start<ByCover<dlx::Engine::kAuto>>};
const PuzzleMethod kDancingLinks = {"exact cover", ToTheEnd,
                                    base::Start<ByCover<dlx::Engine::kLinks>>};
const PuzzleMethod kLearningAlone = {"exact cover", ToTheEnd,
                                     base::Start<ByCover<dlx::Engine::kSat>>};
const PuzzleMethod kLearningInTurns = {
    "exact cover", LearningShare,
    base::Start<ByCover<dlx::Engine::kSat, Outcome::kPaused>>};

}  // namespace gavotte::sudoku::engines
