// The motions of a region that take packings to packings.

#ifndef DLX_TILING_SYMMETRIES_H_
#define DLX_TILING_SYMMETRIES_H_

#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/symmetry.h"
#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

// A few that generate them all, as permutations of the cover's options. Only
// some, if the watchdog objects.
std::vector<Symmetry> FindGenerators(const Tiling& tiling, const Cover& cover,
                                     bool rotations_only,
                                     const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_SYMMETRIES_H_
