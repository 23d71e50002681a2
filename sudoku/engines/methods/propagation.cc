// Constraint propagation on sets of digits, with derived sums and failure
// weights. engines/propagation/ has its parts.

#include <utility>

#include "sudoku/constraints/rule_set.h"
#include "sudoku/engines/methods/table.h"
#include "sudoku/engines/propagation/search.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::engines {
namespace {

propagation::Search StartPropagation(const PuzzleTask& task) {
  Workbench& bench = task.bench;
  if (!bench.network || bench.rules != task.puzzle.rules) {
    bench.network.reset();
    bench.rules = task.puzzle.rules;
    bench.network.emplace(internal::RuleSet::Of(bench.rules).model());
  }
  return {*bench.network, task.puzzle, task.max_solutions};
}

class Propagation final : public base::Method<PuzzleTask> {
 public:
  explicit Propagation(PuzzleTask& task)
      : Method(task), search_(StartPropagation(task)) {}

  Outcome Advance(uint64_t work) override {
    // The search holds its own count of nodes against the limits.
    CheckResult& found = search_.result();
    found.nodes = task_.nodes();
    const bool ended = search_.Advance(work, task_.watchdog());
    task_.Charge(found.nodes - task_.nodes());
    if (!ended) {
      task_.result = found;
      return Outcome::kPaused;
    }
    task_.result = std::move(found);
    return task_.End(task_.result.stop);
  }

 private:
  propagation::Search search_;
};

// It has one turn.
class BriefPropagation final : public base::Method<PuzzleTask> {
 public:
  using Method::Method;

  static uint64_t Share(const PuzzleTask& task, Round /*round*/) {
    if (task.max_solutions > 2) return 0;
    return tuning::PropagatedBeforeCover(task.puzzle.rules.size());
  }

  Outcome Advance(uint64_t work) override {
    const base::Watchdog briefly(task_.Remaining(work));
    propagation::Search search = StartPropagation(task_);
    search.Advance(dlx::kNoLimit, briefly);
    task_.result = std::move(search.result());
    task_.Charge(task_.result.nodes);
    const dlx::Stop stop = task_.result.stop;
    return stop == dlx::Stop::kBudget ? Outcome::kGaveUp : task_.End(stop);
  }
};

}  // namespace

const PuzzleMethod kPropagation = {"propagation", base::WholeTurn,
                                   base::Start<Propagation>};
const PuzzleMethod kBriefPropagation = {"propagation", BriefPropagation::Share,
                                        base::Start<BriefPropagation>};

}  // namespace gavotte::sudoku::engines
