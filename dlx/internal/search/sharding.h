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
#include <memory>
#include <optional>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/limits.h"

namespace gavotte::dlx::internal {

// Finds the subtrees of one shard, one after the other.
class ShardCutter {
 public:
  // `index` is from 0, and `count` at least 2. `instance` comes from a
  // `Residual`, and must outlive this.
  ShardCutter(const Instance& instance, uint64_t index, uint64_t count);
  ~ShardCutter();

  // None at the end, which `stop` then explains. Each branch that it enters
  // adds one to `nodes`.
  std::optional<Assumptions> Next(const base::Watchdog& watchdog,
                                  uint64_t& nodes);
  Stop stop() const;

 private:
  struct Deal;
  class Walk;

  // Settles the depth of each deal, unless a limit runs out.
  void Plan(const base::Watchdog& watchdog, uint64_t& nodes);

  const Instance& instance_;
  const uint64_t index_;
  const uint64_t count_;
  std::unique_ptr<Walk> walk_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_SHARDING_H_
