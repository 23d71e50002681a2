// Splits a search into shards that can run on different machines.
//
// The top of the tree is cut into many more subtrees than there are shards, and
// those are dealt out like cards. With many shards that takes several rounds:
// first to groups of shards, and then within the one group of interest. So a
// shard need not walk the top of all the others.
//
// Checkpoints name their shards by number. Any change to which solutions fall
// in which shard must raise `kSplitVersion`, and keep the old split for them.

#ifndef DLX_INTERNAL_SEARCH_SHARDING_H_
#define DLX_INTERNAL_SEARCH_SHARDING_H_

#include <cstdint>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// The subtrees of the shard `index`, from 0. `instance` comes from a
// `Residual`.
std::vector<Assumptions> ShardJobs(const Instance& instance, uint64_t index,
                                   uint64_t count);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_SHARDING_H_
