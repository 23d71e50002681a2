// The way from the root to a node: options taken, and options ruled out.

#ifndef DLX_INTERNAL_ENGINES_PATH_H_
#define DLX_INTERNAL_ENGINES_PATH_H_

#include <cstdint>
#include <span>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// An option that was taken, or the complement of one that was ruled out.
using PathStep = int32_t;

// The branches that come after the last step of `path`, at its node.
inline Assumptions LaterBranches(std::span<const PathStep> path) {
  Assumptions rest{.forbidden = {path.back()}};
  for (const PathStep step : path.first(path.size() - 1)) {
    (step >= 0 ? rest.forced : rest.forbidden)
        .push_back(step >= 0 ? step : ~step);
  }
  return rest;
}

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_PATH_H_
