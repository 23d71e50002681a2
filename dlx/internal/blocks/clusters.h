// Groups the steps that share many items. Clusters are merged for as long as
// that raises the modularity of their graph (Newman and Girvan, 2004).

#ifndef DLX_INTERNAL_BLOCKS_CLUSTERS_H_
#define DLX_INTERNAL_BLOCKS_CLUSTERS_H_

#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/symmetry/partition.h"

namespace gavotte::dlx::internal {

// No step names an item twice. It stops merging when the time runs out.
Partition FindClusters(const std::vector<std::vector<int32_t>>& items_of_steps,
                       int32_t num_items, const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_BLOCKS_CLUSTERS_H_
