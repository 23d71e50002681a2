#include "dlx/internal/symmetry/flag_orbits.h"

#include <algorithm>

namespace gavotte::dlx::internal {
namespace {

std::vector<int32_t> FirstFlags(const std::vector<ItemColumn>& columns) {
  std::vector<int32_t> starts = {0};
  for (const ItemColumn& column : columns)
    starts.push_back(starts.back() + static_cast<int32_t>(column.uses.size()));
  return starts;
}

}  // namespace

FlagOrbits::FlagOrbits(const ProblemGraph& graph, const GraphAnswer& group)
    : columns_(graph.columns()),
      starts_(FirstFlags(columns_)),
      flags_(starts_.back()),
      indices_(starts_.back()) {
  const auto num_items = static_cast<int32_t>(columns_.size());
  Partition items(num_items);
  for (const std::vector<int>& generator : group.generators) {
    for (int32_t item = 0; item < num_items; ++item) {
      if (!columns_[item].is_exact()) continue;
      const int32_t image = ProblemGraph::ItemImage(generator, item);
      items.Join(item, image);
      const std::vector<Use>& there = columns_[image].uses;
      for (int32_t flag = starts_[item]; const Use use : columns_[item].uses) {
        const auto found = std::ranges::lower_bound(
            there, graph.OptionImage(generator, use.option), {}, &Use::option);
        flags_.Join(flag++, starts_[image] +
                                static_cast<int32_t>(found - there.begin()));
      }
    }
  }
  item_orbits_.resize(num_items);
  for (int32_t item = 0; item < num_items; ++item) {
    if (columns_[item].is_exact() && !columns_[item].uses.empty())
      item_orbits_[items.Find(item)].push_back(item);
    // The least flag of an orbit belongs to the least of its items.
    for (int32_t flag = starts_[item], index = 0; flag < starts_[item + 1];
         ++flag) {
      if (flags_.Find(flag) == flag) indices_[flag] = index++;
    }
  }
  std::erase(item_orbits_, std::vector<int32_t>());
}

std::vector<int32_t> FlagOrbits::SizesWithin(
    const std::vector<int32_t>& items) {
  std::vector<int32_t> sizes;
  for (int32_t flag = starts_[items[0]]; flag < starts_[items[0] + 1]; ++flag) {
    if (flags_.Find(flag) == flag)
      sizes.push_back(flags_.SizeOf(flag) / static_cast<int32_t>(items.size()));
  }
  return sizes;
}

}  // namespace gavotte::dlx::internal
