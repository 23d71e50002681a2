// Improves the best solution by freeing some of its options, and solving the
// rest exactly (large neighbourhood search; Shaw, 1998). It raises no
// lower bound.

#include <algorithm>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/optimise/neighbourhoods.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class NeighbourhoodSearch final : public base::Method<CheapestTask> {
 public:
  explicit NeighbourhoodSearch(CheapestTask& task)
      : Method(task), neighbourhoods_(task.instance, task.incumbents.costs()) {}

  static uint64_t Share(const CheapestTask& task, Round round) {
    if (!task.TakesAllMethods() || task.incumbents.best().empty() ||
        task.TurnIn(round) < tuning::kTurnWorthNeighbourhoods)
      return 0;
    return task.TurnIn(round) >> std::min(task.turns_since_neighbour_won,
                                          tuning::kMostNeighbourHalvings);
  }

  Outcome Advance(uint64_t work) override {
    ++task_.turns_since_neighbour_won;
    for (credit_ += AsCredit(work); credit_ > 0 && !task_.Check();) {
      if (task_.incumbents.best().begin()->first < current_.first)
        current_ = *task_.incumbents.best().begin();
      if (current_.first <= task_.LowerBound()) {
        // The capped search on its threads must pick among the ties itself.
        const bool is_answer =
            task_.incumbents.wanted() == 1 && !task_.IsCappedAlone();
        return is_answer ? task_.End(Stop::kExhausted) : Outcome::kGaveUp;
      }
      SearchBatch();
    }
    return Outcome::kPaused;
  }

 private:
  // While improvements are rare, a large batch wastes nothing.
  void SearchBatch() {
    const auto [cost, start] = current_;
    std::vector<PartQuestion> parts(std::clamp(
        fruitless_ / 4, tuning::kFewestPartsAtOnce, tuning::kMostPartsAtOnce));
    for (PartQuestion& part : parts) {
      const bool may_tie = random_.OneIn(2);
      part = {neighbourhoods_.Pick(start, static_cast<size_t>(size_), may_tie,
                                   random_),
              may_tie ? cost : cost - 1, last_turn_};
    }
    double settled = 0;
    for (const PartAnswer& answer : task_.Solve(parts)) {
      credit_ -= AsCredit(answer.work + 1);
      settled += answer.is_settled ? 1 : 0;
      if (!answer.best) continue;
      const Solution merged = WithChanges(current_.second, start, *answer.best);
      MoveTo(*answer.best);
      if (IsSolution(task_.instance, merged)) MoveTo(merged);
    }

    size_ *= 1 + tuning::kNeighbourhoodGrowth *
                     (settled / static_cast<double>(parts.size()) -
                      tuning::kSettledShare);
    constexpr double kMostFreed = 0.8;
    size_ = std::clamp(size_, 2.0,
                       2 + kMostFreed * static_cast<double>(start.size()));
    fruitless_ += parts.size();
    if (current_.first < cost) {
      task_.turns_since_neighbour_won = 0;
      fruitless_ = 0;
    } else if (fruitless_ >= tuning::kFruitlessParts) {
      last_turn_ += std::min(last_turn_, kNoLimit - last_turn_);
      fruitless_ = 0;
      credit_ = std::min<int64_t>(credit_, 0);
    }
  }

  void MoveTo(const Solution& solution) {
    const int64_t cost = task_.incumbents.CostOf(solution);
    if (cost <= current_.first) current_ = {cost, solution};
    task_.incumbents.OfferIfBetter(solution);
  }

  const Neighbourhoods neighbourhoods_;
  Incumbents::Costed current_ = {kAnyCost, {}};  // As cheap as the best.
  base::Random random_{0};
  double size_ = tuning::kFirstNeighbourhood;
  uint64_t last_turn_ = tuning::kLastTurnOfPart;
  size_t fruitless_ = 0;
  int64_t credit_ = 0;
};

}  // namespace

const CheapestMethod kNeighbourhoodSearch = {"neighbourhood search",
                                             NeighbourhoodSearch::Share,
                                             base::Start<NeighbourhoodSearch>};

}  // namespace gavotte::dlx::internal
