// The solutions that a symmetry takes to themselves, as a problem of their own.
//
// Such a solution has all options of a cycle of the symmetry, or none. So
// mostly a cycle becomes one option. That cannot be if two of its options share
// an item with room for both. Those stay apart, and are tied together by
// colours.

#ifndef DLX_INTERNAL_SYMMETRY_KEPT_SOLUTIONS_H_
#define DLX_INTERNAL_SYMMETRY_KEPT_SOLUTIONS_H_

#include <span>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

struct Kept {
  Instance instance;
  std::vector<std::vector<OptionId>> originals;  // What each option stands for.
};

// `instance` comes from a `Residual`, and `images` is one of its symmetries.
// The result has as many solutions as that keeps.
Kept KeptSolutions(const Instance& instance, std::span<const OptionId> images);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_KEPT_SOLUTIONS_H_
