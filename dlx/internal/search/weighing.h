// Decides whether a long search should branch by failure weights.
//
// A short weighted search learns the weights. Random probes then estimate the
// tree with them and without them. The plain engines have much cheaper nodes,
// so the weights must make it many times smaller.

#ifndef DLX_INTERNAL_SEARCH_WEIGHING_H_
#define DLX_INTERNAL_SEARCH_WEIGHING_H_

#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// The weights for `Instance::weights`, or none if they do not pay. `instance`
// comes from a `Residual`, and `plain_nodes` estimates its plain search. Adds
// to `nodes`.
std::vector<float> WeightsThatPay(const Instance& instance,
                                  long double plain_nodes,
                                  const base::Watchdog& watchdog,
                                  uint64_t& nodes);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_WEIGHING_H_
