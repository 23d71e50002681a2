#include "dlx/internal/optimise/leaf_search.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "dlx/internal/optimise/scaling.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

bool LeafSearch::Settle(const Subproblem& node, const Bound& bound,
                        int64_t most, uint64_t max_nodes) {
  const auto open = static_cast<double>(node.open.size());
  most_open_ *= tuning::kLeafGrowth;
  if (most == kAnyCost || open > most_open_) return false;

  const bool is_settled =
      Search(node, bound, most, std::min(max_nodes, tuning::kLeafNodes));
  if (!is_settled) most_open_ = open * tuning::kLeafShrinkage;
  return is_settled;
}

bool LeafSearch::Search(const Subproblem& node, const Bound& bound,
                        int64_t most, uint64_t max_nodes) {
  // Smaller penalties only prune less. These cannot overflow when they are
  // added up.
  const int64_t greatest = kAnyPenalty / (instance_.num_options() + 1);
  std::vector<std::pair<int64_t, OptionId>> options;
  Assumptions assumptions;
  for (const OptionId option : node.taken) {
    assumptions.forced.push_back(static_cast<OptionId>(options.size()));
    options.emplace_back(0, option);
  }
  for (const OptionId option : node.open)
    options.emplace_back(
        std::clamp<int64_t>(bound.reduced_costs[option], 0, greatest), option);
  std::sort(options.begin() + std::ssize(node.taken), options.end());
  Instance part{.items = instance_.items, .has_colours = instance_.has_colours};
  for (const auto& [penalty, option] : options) {
    const std::span<const Entry> entries = instance_.option(option);
    part.entries.insert(part.entries.end(), entries.begin(), entries.end());
    part.CloseOption();
    part.penalties.push_back(penalty);
  }
  if (!residual_.Reduce(part, assumptions)) return true;
  Searcher& searcher = searchers_.Start(residual_.instance(), Engine::kAuto);
  Searcher::Event event = Searcher::Event::kSolution;
  while (event == Searcher::Event::kSolution) {
    const __int128 slack =
        Scaled(std::min(most, incumbents_.MostToImprove()), bound.shift) -
        bound.value;
    searcher.set_allowance(
        static_cast<int64_t>(std::clamp<__int128>(slack, -1, kAnyPenalty)));
    event = searcher.Next(max_nodes - searcher.nodes());
    if (event != Searcher::Event::kSolution) break;
    Solution found;
    residual_.Complete(searcher.Chosen(), found);
    for (OptionId& option : found) option = options[option].second;
    incumbents_.OfferIfBetter(found);
  }
  nodes_ += searcher.nodes();
  work_ += part.entries.size() +
           searcher.nodes() * (1 + residual_.instance().items.size() /
                                       tuning::kItemsPerLeafWork);
  return event == Searcher::Event::kExhausted;
}

}  // namespace gavotte::dlx::internal
