// Looks at the top of a search tree without searching it. All of this gives the
// same results on every machine.

#ifndef DLX_INTERNAL_PROBING_H_
#define DLX_INTERNAL_PROBING_H_

#include <cstdint>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/watchdog.h"

namespace gavotte::dlx::internal {

// These take an instance that comes from a `Residual`.

struct Propagation {
  std::vector<OptionId> forced;  // In every solution.
  int32_t starved_item = -1;     // If not -1, there is no solution.
};

// Makes forced moves until none is left.
Propagation Propagate(const Instance& instance);

struct ProbeMeans {
  long double nodes = 0;
  long double solutions = 0;
  uint64_t probes = 0;
};

// Knuth's estimate: each random walk stands for the product of the degrees that
// it passed. Makes fewer probes where they are slow, and at least one.
ProbeMeans Probe(const Instance& instance, uint64_t probes, uint64_t seed,
                 const Watchdog& watchdog);

// Checkpoints name their shards by number, so any change to which solutions
// fall in which shard must raise this, and keep the old split for them.
inline constexpr int kSplitVersion = 1;

// Cuts the tree into many more subtrees than `count`, and returns those of the
// shard `index`, from 0. It deals them to groups of shards, and then to groups
// within those, so that a shard need not walk the top of all the others.
std::vector<Assumptions> ShardJobs(const Instance& instance, uint64_t index,
                                   uint64_t count);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_PROBING_H_
