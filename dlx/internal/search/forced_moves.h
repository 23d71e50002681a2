// The step that probing and sharding share.

#ifndef DLX_INTERNAL_SEARCH_FORCED_MOVES_H_
#define DLX_INTERNAL_SEARCH_FORCED_MOVES_H_

#include <cstdint>

#include "dlx/internal/engines/links/links.h"

namespace gavotte::dlx::internal {

using ProbeLinks = Links<IndexedDegrees>;

// Makes forced moves. Returns the item to branch on, or -1 at a leaf, and then
// sets `alive` to whether that is a solution.
inline int32_t NextBranching(ProbeLinks& links, bool& alive, uint64_t& steps) {
  for (; alive && !links.solved(); ++steps) {
    const int32_t item = links.ChooseItem();
    if (links.degree(item) > 1) return item;
    alive = links.degree(item) == 1 && links.TakeForced(item);
  }
  return -1;
}

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_FORCED_MOVES_H_
