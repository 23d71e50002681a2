// A node of branch and bound, and the two ways to split one.

#ifndef DLX_INTERNAL_OPTIMISE_SUBPROBLEM_H_
#define DLX_INTERNAL_OPTIMISE_SUBPROBLEM_H_

#include <cstdint>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// The solutions that have all options of `taken`, and others only from `open`.
// No open option conflicts with the taken ones.
struct Subproblem {
  std::vector<OptionId> taken;
  std::vector<OptionId> open;
};

// Asks whether a solution has an open option or, if that is -1, whether one of
// its options covers both of two items that are needed exactly once (Ryan and
// Foster, 1981). That splits set partitioning evenly, where ruling out one
// option of thousands changes almost nothing.
struct Question {
  OptionId option = -1;
  Item first = {};
  Item second = {};
};

// The part of `whole` that gives this answer.
Subproblem Narrowed(const Instance& instance, const Subproblem& whole,
                    Question question, bool answer);

// Whether the options satisfy every item, colours included.
bool IsSolution(const Instance& instance, const std::vector<OptionId>& options);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_SUBPROBLEM_H_
