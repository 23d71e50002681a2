#include "dlx/internal/symmetry/orbital_branching.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gavotte::dlx::internal {
namespace {

// Some option of an item with the fewest branches.
OptionId OptionToBranchOn(const Instance& instance) {
  std::vector<int32_t> sizes(instance.num_items());
  std::vector<OptionId> first(instance.num_items());
  for (OptionId option = instance.num_options() - 1; option >= 0; --option) {
    for (const Entry entry : instance.option(option)) {
      ++sizes[IndexOf(entry.item)];
      first[IndexOf(entry.item)] = option;
    }
  }
  std::pair<int32_t, OptionId> best = {INT32_MAX, 0};
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    if (instance.items[item].primary && sizes[item] > 0)
      best = std::min(best,
                      {sizes[item] - instance.items[item].need, first[item]});
  }
  return best.second;
}

}  // namespace

std::array<Assumptions, 2> BranchOnOrbit(
    const Instance& instance,
    const std::function<int32_t(OptionId)>& orbit_of) {
  const OptionId chosen = OptionToBranchOn(instance);
  Assumptions without;
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    if (orbit_of(option) == orbit_of(chosen))
      without.forbidden.push_back(option);
  }
  return {std::move(without), {.forced = {chosen}}};
}

}  // namespace gavotte::dlx::internal
