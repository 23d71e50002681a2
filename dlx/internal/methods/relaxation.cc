// Branch and bound on the linear relaxation, in search of any solutions.
//
// It often settles a problem with multiplicities at once, and there it has long
// turns from the start. It seldom settles a plain one, such as a large Sudoku,
// and is dear there, so it joins in late.

#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Without costs the programme would be degenerate, and its solutions far from
// whole.
std::vector<int64_t> MadeUpCosts(const Instance& instance) {
  base::Random random(0);
  std::vector<int64_t> costs(instance.num_options());
  for (int64_t& cost : costs) cost = 1 + random.Below(tuning::kMadeUpCosts);
  return costs;
}

bool RelaxesEarly(const FewTask& task) {
  return task.relax_early || HasMultiplicities(task.instance);
}

class RelaxedSearch final : public base::Method<FewTask> {
 public:
  explicit RelaxedSearch(FewTask& task)
      : Method(task),
        costs_(MadeUpCosts(task.instance)),
        incumbents_(costs_, task.wanted),
        tree_(task.instance, incumbents_, task.watchdog()) {
    tree_.DoWithoutBands();
  }

  static uint64_t EarlyShare(const FewTask& task, Round round) {
    if (!RelaxesEarly(task) || !BranchAndBound::Fits(task.instance)) return 0;
    return tuning::kEarlyRelaxationShare * round.turn;
  }
  static uint64_t LateShare(const FewTask& task, Round round) {
    if (round.number < tuning::kRoundsBeforeRelaxing || RelaxesEarly(task) ||
        !BranchAndBound::Fits(task.instance))
      return 0;
    return round.turn;
  }

  // The root and the first dive are its best chance, so until it has branched a
  // turn is repeated several times.
  Outcome Advance(uint64_t work) override {
    for (uint64_t repeats = 1;; ++repeats) {
      const uint64_t before = tree_.nodes();
      const bool done = tree_.Advance(work, task_.Allow(kNoLimit));
      task_.Charge(tree_.nodes() - before);
      if (done || incumbents_.best().size() == task_.wanted) break;
      if (const std::optional<Stop> stop = task_.Check())
        return task_.End(*stop);
      if (tree_.branchings() > 0 || repeats == tuning::kTurnsForRelaxedRoot)
        return Outcome::kPaused;
    }
    FewTask::Found found;
    for (const auto& [cost, solution] : incumbents_.best())
      found.push_back(solution);
    return task_.Answer(std::move(found));
  }

 private:
  const std::vector<int64_t> costs_;
  Incumbents incumbents_;
  BranchAndBound tree_;
};

}  // namespace

const FewMethod kEarlyRelaxation = {
    "branch and bound", RelaxedSearch::EarlyShare, base::Start<RelaxedSearch>};
const FewMethod kLateRelaxation = {"branch and bound", RelaxedSearch::LateShare,
                                   base::Start<RelaxedSearch>};

}  // namespace gavotte::dlx::internal
