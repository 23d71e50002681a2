#include "dlx/internal/symmetry/split.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "dlx/internal/symmetry/partition.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// The orbits of the group on the items, and on the pairs of an exact item and
// one of its options. Within one item, the latter are the orbits of the
// symmetries that keep it, which are thus never needed themselves.
class FlagOrbits {
 public:
  FlagOrbits(const ProblemGraph& graph, const GraphAnswer& group)
      : columns_(graph.columns()),
        starts_(StartsOf(columns_)),
        items_(columns_.size()),
        flags_(starts_.back()) {
    for (const std::vector<int>& generator : group.generators) {
      for (int32_t item = 0; item < std::ssize(columns_); ++item) {
        if (!columns_[item].is_exact()) continue;
        const int32_t image = ProblemGraph::ItemImage(generator, item);
        items_.Join(item, image);
        const std::vector<Use>& there = columns_[image].uses;
        for (int32_t flag = starts_[item];
             const Use use : columns_[item].uses) {
          const auto found = std::ranges::lower_bound(
              there, graph.OptionImage(generator, use.option), {},
              &Use::option);
          flags_.Join(flag++, starts_[image] +
                                  static_cast<int32_t>(found - there.begin()));
        }
      }
    }
  }

  // 0 unless the item is the first of its orbit.
  int32_t ItemsLike(int32_t item) {
    return items_.Find(item) == item ? items_.SizeOf(item) : 0;
  }

  // For an item that is the first of its orbit: the first option of each orbit,
  // by the size of the orbit within the item.
  using Orbits = std::map<int32_t, std::vector<OptionId>, std::greater<>>;
  Orbits Within(int32_t item) {
    Orbits orbits;
    for (int32_t flag = starts_[item]; const Use use : columns_[item].uses) {
      if (flags_.Find(flag) == flag)
        orbits[flags_.SizeOf(flag) / ItemsLike(item)].push_back(use.option);
      ++flag;
    }
    return orbits;
  }

 private:
  static std::vector<int32_t> StartsOf(const std::vector<ItemColumn>& columns) {
    std::vector<int32_t> starts = {0};
    for (const ItemColumn& column : columns)
      starts.push_back(starts.back() +
                       static_cast<int32_t>(column.uses.size()));
    return starts;
  }

  const std::vector<ItemColumn>& columns_;
  const std::vector<int32_t> starts_;  // The first flag of each item.
  Partition items_;
  Partition flags_;
};

struct Pivot {
  int32_t item = 0;
  int32_t items_like = 0;
  size_t orbits = 0;
  double gain = 0;
};

// Branching on an item loses the symmetries that move it. So the best has the
// fewest like it, and after that the fewest orbits.
std::optional<Pivot> ChoosePivot(const std::vector<ItemColumn>& columns,
                                 FlagOrbits& flags) {
  const auto rank = [](const Pivot& pivot) {
    return std::tuple(pivot.items_like, pivot.orbits, -pivot.gain);
  };
  std::optional<Pivot> best;
  for (int32_t item = 0; item < std::ssize(columns); ++item) {
    const ItemColumn& column = columns[item];
    Pivot pivot{item, flags.ItemsLike(item)};
    if (!column.is_exact() || column.uses.empty() || pivot.items_like == 0)
      continue;
    for (const auto& [size, options] : flags.Within(item))
      pivot.orbits += options.size();
    pivot.gain = static_cast<double>(column.uses.size()) /
                 (static_cast<double>(pivot.orbits) * column.need);
    if (pivot.gain >= tuning::kLeastPivotGain &&
        (!best || rank(pivot) < rank(*best)))
      best = pivot;
  }
  return best;
}

}  // namespace

std::optional<Split> SplitByOrbits(const ProblemGraph& graph,
                                   const GraphAnswer& group) {
  if (group.generators.empty()) return std::nullopt;
  FlagOrbits flags(graph, group);
  const std::optional<Pivot> pivot = ChoosePivot(graph.columns(), flags);
  if (!pivot) return std::nullopt;
  const ItemColumn& column = graph.columns()[pivot->item];
  Split split{.divisor = column.need, .gain = pivot->gain};
  for (const auto& [size, options] : flags.Within(pivot->item)) {
    const bool keeps_symmetry =
        group.order > mpz_class(size) * pivot->items_like;
    if (keeps_symmetry || column.need > 1) {
      for (const OptionId option : options)
        split.cases.push_back({{.forced = {option}}, size, keeps_symmetry});
      continue;
    }
    // These are one case, so that the engine is free to turn to the item when
    // that suits it.
    Assumptions only_these;
    for (const Use use : column.uses) {
      if (!std::ranges::binary_search(options, use.option))
        only_these.forbidden.push_back(use.option);
    }
    split.cases.push_back({std::move(only_these), size, false});
  }
  return split;
}

}  // namespace gavotte::dlx::internal
