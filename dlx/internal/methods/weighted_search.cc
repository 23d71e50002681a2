// A long count or list that branches by failure weights, if those pay.
//
// A short weighted search learns the weights. Random probes then estimate the
// tree with them and without them. The plain engines have much cheaper nodes,
// so the weights must make it many times smaller.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/engines/weighted/position.h"
#include "dlx/internal/engines/weighted/searcher.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

uint64_t TrialNodes(const Instance& instance) {
  return std::min<uint64_t>(tuning::kLongestWeightsTrial,
                            tuning::kWeightsTrialEntries /
                                std::max<size_t>(instance.entries.size(), 1));
}

// Knuth's estimate, as in search/probing.h, for a tree whose weights stand
// still.
long double EstimateWith(const Instance& instance, std::vector<float> weights,
                         const base::Watchdog& watchdog) {
  for (float& weight : weights) weight = 1 / weight;
  const std::unique_ptr<Position> position = Position::For(instance);
  const Choice root = position->Reset(instance);
  base::Random random(0);
  std::vector<OptionId> options;
  long double total = 0;
  uint64_t probes = 0;
  for (uint64_t steps = 0;
       probes == 0 || (steps < TrialNodes(instance) && !watchdog.IsOutOfTime());
       ++probes, ++steps) {
    position->Save();
    long double width = 1;
    for (Choice choice = root;; ++steps) {
      uint64_t left = kNoLimit;
      choice = position->Force(choice, kAnyPenalty, left);
      steps += kNoLimit - left;
      total += width * (kNoLimit - left + 1);
      if (choice.degree == 0 || choice.degree == Choice::kSolved) break;
      position->List(position->Heaviest(weights), SIZE_MAX, options);
      width = std::min(width * options.size(), 1e4000L);
      choice = position->Take(
          options[random.Below(static_cast<int>(options.size()))], kAnyPenalty);
    }
    position->Restore();
  }
  return total / probes;
}

// Its work is the length of its trial.
class WeightedSearch final : public base::Method<CountTask> {
 public:
  using Method::Method;

  static uint64_t Share(const CountTask& task, Round round) {
    const bool is_long = task.estimated_nodes >= tuning::kLeastNodesToWeigh;
    const bool is_due = round.number == CountTask::kFinal &&
                        task.options.engine == Engine::kAuto &&
                        (is_long || !task.instance.weights.empty());
    return is_due ? TrialNodes(task.instance) : 0;
  }

  Outcome Advance(uint64_t work) override {
    // A case has the weights of the whole, whose trial stands for it.
    if (task_.instance.weights.empty()) {
      std::vector<float> weights = WeightsThatPay(work);
      if (weights.empty()) return Outcome::kGaveUp;
      task_.weighted.emplace(task_.instance).weights = std::move(weights);
    }
    if (task_.split) return Outcome::kGaveUp;
    Driver driver(task_.weighted ? *task_.weighted : task_.instance,
                  task_.jobs);
    return task_.Search(driver, Engine::kWeighted, kNoLimit);
  }

 private:
  // One for each item, or none.
  std::vector<float> WeightsThatPay(uint64_t trial_nodes) {
    const Instance& instance = task_.instance;
    const std::unique_ptr<WeightedSearcher> trial = WeightedSearcher::Create();
    trial->Start(instance);
    uint64_t solutions = 0;
    bool done = false;
    while (!done && trial->nodes() < trial_nodes) {
      if (task_.Check()) return {};
      const uint64_t before = trial->nodes();
      const uint64_t allowed =
          task_.Allow(tuning::SolverNodesPerCheck(instance.entries.size()));
      done = trial->Count(allowed, solutions) == Searcher::Event::kExhausted;
      task_.Charge(trial->nodes() - before);
    }
    std::vector<float> weights = trial->Weights();
    if (!done &&
        (solutions * tuning::kNodesPerSolutionWhenDense > trial->nodes() ||
         !ShrinkTheTree(weights)))
      return {};
    weights.resize(instance.num_items(), 1);
    return weights;
  }

  bool ShrinkTheTree(const std::vector<float>& weights) const {
    const std::vector<float> equal(weights.size(), 1);
    return tuning::kWeightsSavingNeeded *
               EstimateWith(task_.instance, weights, task_.watchdog()) <=
           EstimateWith(task_.instance, equal, task_.watchdog());
  }
};

}  // namespace

const CountMethod kWeightedSearch = {"weighted search", WeightedSearch::Share,
                                     base::Start<WeightedSearch>};

}  // namespace gavotte::dlx::internal
