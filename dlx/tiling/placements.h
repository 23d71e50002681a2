// All the ways in which the pieces can lie in the region.

#ifndef DLX_TILING_PLACEMENTS_H_
#define DLX_TILING_PLACEMENTS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "dlx/base/watchdog.h"
#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

// In increasing order, and each once, though on a narrow wrap several poses may
// cover the same cells. Only some, if the watchdog objects.
absl::StatusOr<std::vector<Placement>> FindPlacements(
    const Tiling& tiling, const base::Watchdog& watchdog);

// Puts the cells in order, and their colours with them.
void SortCells(Placement& placement);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_PLACEMENTS_H_
