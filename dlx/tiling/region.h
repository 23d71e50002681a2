// Finds the cells of a region by their places, round its wraps.

#ifndef DLX_TILING_REGION_H_
#define DLX_TILING_REGION_H_

#include <vector>

#include "absl/container/flat_hash_map.h"
#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

class Region {
 public:
  static constexpr int kOutside = -1;

  explicit Region(const Tiling& tiling);

  // The position of the cell there, or `kOutside`.
  int Find(const Place& place) const;
  // One and the same for all places that the wraps make one.
  Place Reduce(Place place) const;
  // Less than the number of cells, if some are in one place.
  size_t num_places() const { return positions_.size(); }

 private:
  const std::vector<Place>& wraps_;
  absl::flat_hash_map<Place, int> positions_;
};

// Of its first number that is not 0. It is 3 if there is none.
int LeadingAxis(const Place& shift);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_REGION_H_
