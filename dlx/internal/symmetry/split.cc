#include "dlx/internal/symmetry/split.h"

#include <algorithm>

#include <tuple>
#include <utility>

#include "dlx/internal/symmetry/flag_orbits.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class Splitter {
 public:
  Splitter(const ProblemGraph& graph, const GraphAnswer& group,
           const std::vector<bool>& reached)
      : columns_(graph.columns()),
        group_(group),
        reached_(reached),
        flags_(graph, group) {
    for (const Items& items : flags_.item_orbits())
      fewest_options_ =
          std::min(fewest_options_, columns_[items[0]].uses.size());
  }

  std::optional<Split> Best() && {
    const Items* const one = ChooseItem();
    const bool loses_little = group_.order > tuning::kLargestGroupToRank ||
                              (one != nullptr && one->size() == 1);
    if (const Items* const few = loses_little ? nullptr : ChooseItemsToRank())
      return ByRanks(*few, /*with_assumptions=*/true);
    return one != nullptr ? std::optional(ByItem(*one)) : std::nullopt;
  }

 private:
  using Items = std::vector<int32_t>;  // An orbit.

  bool IsReached(int32_t item) const {
    const std::vector<Use>& uses = columns_[item].uses;
    const auto reached = std::ranges::count_if(
        uses, [this](Use use) { return reached_[use.option]; });
    return static_cast<double>(reached) >=
           tuning::kReachNeeded * static_cast<double>(uses.size());
  }

  // Whether other symmetries than the identity keep one of so many things.
  bool HasStabiliser(size_t orbit) const {
    return group_.order > static_cast<int32_t>(orbit);
  }

  double GainOn(const Items& items, size_t orbits) const {
    const ItemColumn& column = columns_[items[0]];
    return static_cast<double>(column.uses.size()) /
           (static_cast<double>(orbits) * column.need);
  }

  // The best has the fewest like it, and after that the fewest orbits.
  const Items* ChooseItem() {
    const Items* best = nullptr;
    std::tuple<size_t, size_t, double> best_rank;
    for (const Items& items : flags_.item_orbits()) {
      const size_t orbits = flags_.SizesWithin(items).size();
      const double gain = GainOn(items, orbits);
      const std::tuple rank(items.size(), orbits, -gain);
      if (gain < tuning::kLeastSplitGain ||
          (best != nullptr && best_rank <= rank))
        continue;
      // One case cannot be much worse than the whole. Several must be about as
      // good as the branches that the engine would make.
      const bool is_fair_branching =
          ReachedOf(items) != items.end() &&
          (group_.order > tuning::kLargestGroupToRank ||
           orbits <= tuning::kOrbitsWorthForcing * fewest_options_);
      if (!is_fair_branching && ByItem(items).cases.size() > 1) continue;
      best = &items;
      best_rank = rank;
    }
    return best;
  }

  Items::const_iterator ReachedOf(const Items& items) const {
    return std::ranges::find_if(
        items, [this](int32_t item) { return IsReached(item); });
  }

  Split ByItem(const Items& items) {
    const auto reached = ReachedOf(items);
    const int32_t item = reached == items.end() ? items[0] : *reached;
    const ItemColumn& column = columns_[item];
    const std::vector<int32_t> sizes = flags_.SizesWithin(items);
    Split split{.divisor = column.need, .gain = GainOn(items, sizes.size())};
    // The options without a stabiliser are one case, so that the engine is free
    // to turn to the item when that suits it.
    WeightedCase rest{.weight = 0, .keeps_symmetry = false};
    std::vector<uint8_t> is_tried(sizes.size());
    for (size_t place = 0; const Use use : column.uses) {
      const int32_t orbit = flags_.OrbitOf(item, place++);
      const bool is_first = std::exchange(is_tried[orbit], 1) == 0;
      const bool keeps_symmetry = HasStabiliser(sizes[orbit] * items.size());
      if (is_first && !keeps_symmetry && column.need == 1) {
        rest.weight = sizes[orbit];
        continue;
      }
      rest.assumptions.forbidden.push_back(use.option);
      if (is_first)
        split.cases.push_back(
            {{.forced = {use.option}}, sizes[orbit], keeps_symmetry});
    }
    if (rest.weight > 0) split.cases.push_back(std::move(rest));
    return split;
  }

  // Of those that gain about as much as any, the items with the fewest options.
  const Items* ChooseItemsToRank() {
    constexpr size_t kMostItems = 6;
    const Items* best = nullptr;
    std::pair<int, size_t> best_rank;
    for (const Items& items : flags_.item_orbits()) {
      if (items.size() < 2 || items.size() > kMostItems ||
          columns_[items[0]].need != 1 ||
          !std::ranges::all_of(
              items, [this](int32_t item) { return IsReached(item); }))
        continue;
      const double gain = ByRanks(items, /*with_assumptions=*/false).gain;
      const std::pair rank(-static_cast<int>(2 * gain),
                           columns_[items[0]].uses.size());
      if (gain < tuning::kLeastSplitGain ||
          (best != nullptr && best_rank <= rank))
        continue;
      best = &items;
      best_rank = rank;
    }
    return best;
  }

  // The orbits on the subsets of the items, which are given as masks.
  Partition OrbitsOfSubsets(const Items& items) const {
    Partition subsets(size_t{1} << items.size());
    for (const std::vector<int>& generator : group_.generators) {
      for (int32_t subset = 0; subset < 1 << items.size(); ++subset) {
        int32_t image = 0;
        for (size_t i = 0; i < items.size(); ++i) {
          const auto found = std::ranges::find(
              items, ProblemGraph::ItemImage(generator, items[i]));
          image |= (subset >> i & 1) << (found - items.begin());
        }
        subsets.Join(subset, image);
      }
    }
    return subsets;
  }

  // The gain takes all ranks to be equally likely, and the items to be
  // independent.
  Split ByRanks(const Items& items, bool with_assumptions) {
    const size_t orbits = flags_.SizesWithin(items).size();
    const size_t ranks = std::min(
        orbits, std::max<size_t>(tuning::kRanksTimesItems / items.size(), 2));
    Partition subsets = OrbitsOfSubsets(items);
    const int32_t all = (1 << items.size()) - 1;
    Split split;
    double searched = 0;
    for (size_t lowest = 0; lowest < ranks; ++lowest) {
      for (int32_t subset = lowest + 1 < ranks ? 1 : all; subset <= all;
           ++subset) {
        if (subsets.Find(subset) != subset) continue;
        WeightedCase& one = split.cases.emplace_back();
        one.weight = subsets.SizeOf(subset);
        one.keeps_symmetry = HasStabiliser(one.weight);
        double share = 1;
        for (size_t i = 0; i < items.size(); ++i) {
          const bool has_lowest = (subset >> i & 1) != 0;
          share *= static_cast<double>(has_lowest ? 1 : ranks - lowest - 1) /
                   static_cast<double>(ranks);
          if (!with_assumptions) continue;
          for (size_t place = 0; const Use use : columns_[items[i]].uses) {
            const size_t rank =
                flags_.OrbitOf(items[i], place++) * ranks / orbits;
            if (has_lowest ? rank != lowest : rank <= lowest)
              one.assumptions.forbidden.push_back(use.option);
          }
        }
        searched += share;
      }
    }
    split.gain = 1 / searched;
    return split;
  }

  const std::vector<ItemColumn>& columns_;
  const GraphAnswer& group_;
  const std::vector<bool>& reached_;
  FlagOrbits flags_;
  size_t fewest_options_ = INT32_MAX;  // Of an exact item.
};

}  // namespace

std::optional<Split> SplitByOrbits(const ProblemGraph& graph,
                                   const GraphAnswer& group,
                                   const std::vector<bool>& reached) {
  if (group.generators.empty()) return std::nullopt;
  std::optional<Split> split = Splitter(graph, group, reached).Best();
  if (split)
    std::swap(split->cases[0], *std::ranges::max_element(
                                   split->cases, {}, &WeightedCase::weight));
  return split;
}

}  // namespace gavotte::dlx::internal
