// The cheapest solution of a problem with many symmetries that keep the costs,
// such as a covering design. A case that a short race does not settle is split
// by orbital branching. Once it has no symmetry left, its race grows longer.

#include <algorithm>
#include <deque>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/symmetry/orbital_branching.h"
#include "dlx/internal/symmetry/partition.h"
#include "dlx/internal/symmetry/problem_graph.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Options of different costs are of different kinds. So are options that are
// the same in every way, whose many exchanges would gain little.
std::vector<int32_t> KindsByCost(const Instance& instance,
                                 std::span<const int64_t> costs) {
  std::map<std::pair<int64_t, uint64_t>, int32_t> copies;
  std::map<std::pair<int64_t, int32_t>, int32_t> numbers;
  std::vector<int32_t> kinds;
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    uint64_t hash = 0;
    for (const auto [item, colour] : instance.option(option))
      hash += base::Mix(base::Mix(IndexOf(item) + 1) +
                        static_cast<uint64_t>(colour));
    kinds.push_back(
        numbers
            .try_emplace({costs[option], copies[{costs[option], hash}]++},
                         numbers.size())
            .first->second);
  }
  return kinds;
}

class SymmetricCases final : public base::Method<CheapestTask> {
 public:
  explicit SymmetricCases(CheapestTask& task)
      : Method(task),
        kinds_(KindsByCost(task.instance, task.incumbents.costs())) {}

  static uint64_t Share(const CheapestTask& task, Round round) {
    if (!task.TakesAllMethods() || task.incumbents.wanted() > 1 ||
        !task.use_symmetry || !HasNauty() || task.instance.num_options() == 0)
      return 0;
    if (task.has_cases)
      return round.turn /
             (task.blocks == Standing::kAhead ? tuning::kLaggardsShare : 1);
    const bool is_due = task.IsCappedAlone() ||
                        round.turn >= tuning::kTurnWorthSymmetry +
                                          tuning::kSymmetryTurnPerEntry *
                                              task.instance.entries.size();
    return is_due ? task.TurnIn(round) : 0;
  }

  Outcome Advance(uint64_t work) override {
    if (!task_.has_cases) {
      const Stop stop = Branch({.last_turn = tuning::kLastTurnOfPart},
                               tuning::kLeastOrderToRefute,
                               std::min(work, tuning::kMostSurveyNodes));
      task_.has_cases = !cases_.empty();
      const bool tries_again = stop == Stop::kBudget &&
                               work < tuning::kMostSurveyNodes &&
                               !task_.IsCappedAlone();
      if (!task_.has_cases)
        return tries_again ? Outcome::kPaused : Outcome::kGaveUp;
    }
    for (credit_ += AsCredit(work); credit_ > 0 && !task_.Check();) {
      SolveBatch();
      if (cases_.empty()) return task_.End(Stop::kExhausted);
      task_.least = std::max(
          task_.least,
          std::ranges::min_element(cases_, {}, &Case::least_cost)->least_cost);
    }
    return Outcome::kPaused;
  }

 private:
  struct Case {
    Assumptions assumptions;
    uint64_t last_turn = 0;
    int64_t least_cost = INT64_MIN;
    bool may_branch = true;
  };

  void SolveBatch() {
    std::vector<Case> batch;
    std::vector<PartQuestion> parts;
    for (; !cases_.empty() && batch.size() < tuning::kCasesAtOnce;
         cases_.pop_back()) {
      const Case& one = batch.emplace_back(std::move(cases_.back()));
      parts.push_back(
          {one.assumptions, task_.incumbents.MostToImprove(), one.last_turn});
    }
    const std::vector<PartAnswer> answers = task_.Solve(parts);
    for (size_t i = batch.size(); i-- > 0;) {
      Case& one = batch[i];
      credit_ -= AsCredit(answers[i].work + 1);
      one.least_cost = std::max(one.least_cost, answers[i].least_cost);
      if (answers[i].is_settled ||
          one.least_cost > task_.incumbents.MostToImprove())
        continue;
      const size_t before = cases_.size();
      if (one.may_branch) Branch(one, 2, tuning::kMostSurveyNodes);
      if (cases_.size() > before) continue;
      one.may_branch = false;
      one.last_turn *= tuning::kCheapestTurnGrowth;
      cases_.push_front(std::move(one));
    }
  }

  // Adds the two cases of `one`, if it has so many symmetries. Returns how the
  // search for those ended.
  Stop Branch(const Case& one, int least_order, uint64_t most_nodes) {
    const Root root(task_.instance, one.assumptions);
    if (root.is_refuted() || root.instance().num_options() == 0)
      return Stop::kExhausted;
    std::vector<int32_t> kinds;
    for (const OptionId option : root.residual().original_options())
      kinds.push_back(kinds_[option]);
    const ProblemGraph graph(root.instance());
    const GraphAnswer group = graph.Search(task_.Remaining(most_nodes), kinds);
    task_.Charge(group.nodes);
    credit_ -= AsCredit(group.nodes);
    if (group.stop != Stop::kExhausted || group.order < least_order)
      return group.stop;
    Partition orbits(kinds.size());
    for (const std::vector<int>& generator : group.generators)
      orbits.JoinAll(graph.OptionImages(generator));
    for (const Assumptions& more :
         BranchOnOrbit(root.instance(),
                       [&](OptionId option) { return orbits.Find(option); }))
      cases_.push_back(
          {root.residual().Widen(more), one.last_turn, one.least_cost});
    return Stop::kExhausted;
  }

  const std::vector<int32_t> kinds_;
  std::deque<Case> cases_;  // The next is last.
  int64_t credit_ = 0;
};

}  // namespace

const CheapestMethod kSymmetricCases = {"symmetry", SymmetricCases::Share,
                                        base::Start<SymmetricCases>};

}  // namespace gavotte::dlx::internal
