// Counts and refutations that try one of each set of symmetric cases, by
// symmetry/split.h.

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/symmetry/split.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Looks for a split, and foresees what the count would then take. The methods
// that cannot use it get their trials in proportion to that.
class SymmetrySurvey final : public base::Method<CountTask> {
 public:
  using Method::Method;

  static uint64_t Share(const CountTask& task, Round round) {
    const uint64_t needed = task.SurveyNodes();
    if (round.number < CountTask::kTrials || needed == 0) return 0;
    const uint64_t nodes = task.TrialNodes(std::min(
        tuning::kMostSurveyNodes,
        tuning::kMostSurveySteps * ProblemGraph::NodesPerStep(task.instance)));
    return nodes >= needed ? nodes : 0;
  }

  Outcome Advance(uint64_t work) override {
    end_ = task_.nodes() + work;
    nodes_per_case_ = task_.estimated_nodes;
    may_pay_later_ = false;
    task_.split = SplitIfItPays(task_.instance, Reached());
    if (may_pay_later_) {
      task_.survey_steps = tuning::kSurveyGrowth *
                           (work / ProblemGraph::NodesPerStep(task_.instance));
      return Outcome::kPaused;
    }
    task_.survey_steps = 0;
    if (task_.split && task_.depth == 0 && task_.options.memo_bytes > 0)
      FollowFirstCases();
    task_.estimated_nodes = cases_ * nodes_per_case_ + upkeep_;
    return Outcome::kGaveUp;
  }

 private:
  // The options that are no longer open at a typical leaf.
  std::vector<bool> Reached() const {
    std::vector<bool> reached(task_.instance.num_options(), true);
    if (Residual leaf;
        leaf.Reduce(task_.instance, {.forced = task_.typical_path})) {
      for (const OptionId option : leaf.original_options())
        reached[option] = false;
    }
    return reached;
  }

  std::optional<Split> SplitIfItPays(const Instance& instance,
                                     const std::vector<bool>& reached) {
    const ProblemGraph graph(instance);
    const GraphAnswer group =
        graph.Search(task_.Remaining(end_ - task_.nodes()));
    task_.Charge(group.nodes);
    may_pay_later_ = group.stop == Stop::kBudget;
    if (group.stop != Stop::kExhausted) return std::nullopt;
    std::optional<Split> split = SplitByOrbits(graph, group, reached);
    if (!split) return std::nullopt;
    const auto cases = static_cast<long double>(split->cases.size());
    const long double upkeep =
        cases * (tuning::kNodesPerCase +
                 tuning::kStepsPerCase * ProblemGraph::NodesPerStep(instance));
    may_pay_later_ = nodes_per_case_ / split->gain + upkeep > nodes_per_case_;
    if (may_pay_later_) return std::nullopt;
    upkeep_ += cases_ * (group.nodes + upkeep);
    cases_ *= cases;
    nodes_per_case_ /= split->gain * cases;
    return split;
  }

  // Takes the first case at each depth to stand for all.
  void FollowFirstCases() {
    std::unique_ptr<Root> root;
    for (std::optional<Split> split = task_.split;
         split && split->cases[0].keeps_symmetry && task_.nodes() < end_;) {
      root = std::make_unique<Root>(root ? root->instance() : task_.instance,
                                    split->cases[0].assumptions);
      if (root->is_refuted()) return;
      split = SplitIfItPays(
          root->instance(),
          std::vector<bool>(root->instance().num_options(), true));
    }
  }

  uint64_t end_ = 0;            // Of its turn.
  bool may_pay_later_ = false;  // If the tree turns out to be larger.
  // The forecast, down to the depth that has been split so far.
  long double cases_ = 1;
  long double nodes_per_case_ = 0;
  long double upkeep_ = 0;
};

// Counts each case of the split by all methods again, these two among them.
class SymmetricCount final : public base::Method<CountTask> {
 public:
  using Method::Method;

  static uint64_t Share(const CountTask& task, Round round) {
    return round.number >= CountTask::kFinal && task.split ? round.turn : 0;
  }

  Outcome Advance(uint64_t /*work*/) override {
    SearchOptions options{
        .threads = task_.options.threads,
        .memo_bytes = task_.tables_save_nothing ? 0 : task_.options.memo_bytes,
        .on_progress = task_.Settings().on_progress};
    mpz_class sum;
    Stop stop = Stop::kExhausted;
    for (const WeightedCase& one : task_.split->cases) {
      stop = task_.Check().value_or(stop);
      if (stop != Stop::kExhausted) break;
      task_.Charge(1);
      const Root root(task_.weighted ? *task_.weighted : task_.instance,
                      one.assumptions);
      if (root.is_refuted()) continue;
      options.use_symmetry = one.keeps_symmetry;
      const CountResult count =
          task_.count_case(root.instance(), options,
                           base::Watchdog(task_.Remaining()), task_.depth + 1);
      task_.Adopt(count.statistics);
      sum += one.weight * count.solutions;
      stop = count.stop;
    }
    // What other methods have found is a lower bound too.
    sum /= task_.split->divisor;
    if (sum > task_.solutions) task_.solutions = sum;
    return task_.End(stop);
  }
};

// A count cannot name a solution, but it can tell that all have been found.
// Each turn begins afresh, which only a large group makes up for.
class SymmetryProof final : public base::Method<FewTask> {
 public:
  using Method::Method;

  static uint64_t Share(const FewTask& task, Round round) {
    const uint64_t nodes =
        round.turn * (task.generators.empty() ? tuning::kGroupSearchShare
                                              : tuning::kSymmetryProofShare);
    const bool is_due = task.use_symmetry && HasNauty() &&
                        round.number >= tuning::kRoundsBeforeSymmetry &&
                        nodes >= tuning::kFewestSurveySteps *
                                     ProblemGraph::NodesPerStep(task.instance);
    return is_due ? nodes : 0;
  }

  Outcome Advance(uint64_t work) override {
    if (task_.generators.empty()) {
      const ProblemGraph graph(task_.instance);
      const GraphAnswer group = graph.Search(task_.Remaining(work));
      task_.Charge(group.nodes);
      if (group.stop == Stop::kBudget) return Outcome::kPaused;
      if (group.stop != Stop::kExhausted ||
          group.order < tuning::kLeastOrderToRefute)
        return Outcome::kGaveUp;
      for (const std::vector<int>& generator : group.generators)
        task_.generators.push_back(graph.OptionImages(generator));
      if (task_.generators.empty()) return Outcome::kGaveUp;
      work = work / tuning::kGroupSearchShare * tuning::kSymmetryProofShare;
    }
    if (count_.stop != Stop::kExhausted) {
      const Root root(task_.instance, {});
      if (root.is_refuted()) return Outcome::kGaveUp;
      count_ =
          task_.count_case(root.instance(), {.threads = 1, .memo_bytes = 0},
                           base::Watchdog(task_.Remaining(work)), 0);
      task_.Charge(count_.nodes);
    }
    if (count_.solutions >= static_cast<int>(task_.wanted))
      return Outcome::kGaveUp;
    return count_.stop == Stop::kExhausted &&
                   count_.solutions == static_cast<int>(task_.solutions.size())
               ? task_.End(Stop::kExhausted)
               : Outcome::kPaused;
  }

 private:
  CountResult count_{.stop = Stop::kBudget};
};

}  // namespace

const CountMethod kSymmetrySurvey = {"symmetry", SymmetrySurvey::Share,
                                     base::Start<SymmetrySurvey>};
const CountMethod kSymmetricCount = {"symmetry", SymmetricCount::Share,
                                     base::Start<SymmetricCount>};
const FewMethod kSymmetryProof = {"symmetry", SymmetryProof::Share,
                                  base::Start<SymmetryProof>};

}  // namespace gavotte::dlx::internal
