#include "dlx/internal/search/weighing.h"

#include <algorithm>

#include "dlx/base/random.h"
#include "dlx/internal/engines/weighted/position.h"
#include "dlx/internal/engines/weighted/searcher.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Knuth's estimate, as in probing.h, for a tree whose weights stand still.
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
       probes == 0 || (steps < tuning::StepsToWeigh(instance.entries.size()) &&
                       !watchdog.IsOutOfTime());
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

}  // namespace

std::vector<float> WeightsThatPay(const Instance& instance,
                                  long double plain_nodes,
                                  const base::Watchdog& watchdog,
                                  uint64_t& nodes) {
  if (plain_nodes < tuning::kLeastNodesToWeigh) return {};
  const std::unique_ptr<WeightedSearcher> trial = WeightedSearcher::Create();
  trial->Start(instance);
  uint64_t solutions = 0;
  bool done = false;
  while (!done &&
         trial->nodes() < tuning::StepsToWeigh(instance.entries.size())) {
    if (watchdog.Check(nodes)) return {};
    const uint64_t before = trial->nodes();
    done = trial->Count(watchdog.Allow(nodes, tuning::SolverNodesPerCheck(
                                                  instance.entries.size())),
                        solutions) == Searcher::Event::kExhausted;
    nodes += trial->nodes() - before;
  }
  std::vector<float> weights = trial->Weights();
  if (!done &&
      (solutions * tuning::kNodesPerSolutionWhenDense > trial->nodes() ||
       tuning::kWeightsSavingNeeded *
               EstimateWith(instance, weights, watchdog) >
           EstimateWith(instance, std::vector<float>(weights.size(), 1),
                        watchdog)))
    return {};
  weights.resize(instance.num_items(), 1);
  return weights;
}

}  // namespace gavotte::dlx::internal
