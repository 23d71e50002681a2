// The orbits of a group on the exact items, and on their flags. A flag is such
// an item with one of its options. Within one item, those are the orbits of the
// symmetries that keep it, which are thus never needed themselves.

#ifndef DLX_INTERNAL_SYMMETRY_FLAG_ORBITS_H_
#define DLX_INTERNAL_SYMMETRY_FLAG_ORBITS_H_

#include <cstdint>
#include <vector>

#include "dlx/internal/symmetry/partition.h"
#include "dlx/internal/symmetry/problem_graph.h"

namespace gavotte::dlx::internal {

class FlagOrbits {
 public:
  FlagOrbits(const ProblemGraph& graph, const GraphAnswer& group);

  // The orbits of the exact items that have options. Each is in order.
  const std::vector<std::vector<int32_t>>& item_orbits() const {
    return item_orbits_;
  }
  // For one of those, the sizes of the orbits within each of its items.
  std::vector<int32_t> SizesWithin(const std::vector<int32_t>& items);
  // The orbit of the item's option at this place, as an index into those sizes.
  int32_t OrbitOf(int32_t item, size_t place) {
    return indices_[flags_.Find(starts_[item] + static_cast<int32_t>(place))];
  }

 private:
  const std::vector<ItemColumn>& columns_;
  const std::vector<int32_t> starts_;  // The first flag of each item.
  Partition flags_;
  std::vector<int32_t> indices_;  // For the least flag of each orbit.
  std::vector<std::vector<int32_t>> item_orbits_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_FLAG_ORBITS_H_
