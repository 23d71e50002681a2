// A tiling as placements, their symmetries, and exact-cover problems on them.

#ifndef TOOLS_TILE_MODEL_H_
#define TOOLS_TILE_MODEL_H_

#include <set>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/problem.h"
#include "tools/tile/tiling.h"

namespace gavotte::tile {

// A turn or reflection that takes packings to packings, as a permutation of the
// placements.
using Symmetry = std::vector<int>;

// What it returns after the watchdog has objected is only a part.
class Model {
 public:
  Model(const Tiling& tiling, const base::Watchdog& watchdog);

  // Returns false if there are too many.
  bool FindPlacements();
  const std::vector<Placement>& placements() const { return placements_; }

  // The identity comes first.
  std::set<Symmetry> Symmetries() const;

  // The packings that the symmetry leaves unchanged. For an empty one, or the
  // identity, these are all, and the options are the placements.
  dlx::Problem UnchangedPackings(const Symmetry& symmetry) const;

 private:
  const Tiling& tiling_;
  const base::Watchdog& watchdog_;
  std::vector<std::set<Shape>> poses_;
  std::vector<Placement> placements_;
};

}  // namespace gavotte::tile

#endif  // TOOLS_TILE_MODEL_H_
