#include "dlx/tiling/region.h"

#include "dlx/tiling/lattice.h"

namespace gavotte::dlx::tiling {

Region::Region(const Tiling& tiling)
    : wraps_(tiling.wraps), positions_(2 * tiling.region.size()) {
  for (int position = 0; position < std::ssize(tiling.region); ++position)
    positions_.emplace(Reduce(tiling.region[position].place), position);
}

int Region::Find(const Place& place) const {
  const auto found = positions_.find(Reduce(place));
  return found == positions_.end() ? kOutside : found->second;
}

// Each shift leaves alone the axes that those before it have settled.
Place Region::Reduce(Place place) const {
  for (const Place& shift : wraps_) {
    const int leading = LeadingAxis(shift);
    const int times = FloorDivide(place[leading], shift[leading]);
    for (int axis = leading; axis < 3; ++axis)
      place[axis] -= times * shift[axis];
  }
  return place;
}

int LeadingAxis(const Place& shift) {
  int axis = 0;
  while (axis < 3 && shift[axis] == 0) ++axis;
  return axis;
}

}  // namespace gavotte::dlx::tiling
