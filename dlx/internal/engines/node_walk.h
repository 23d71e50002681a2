// Search nodes whose caller decides which branches to take, as the memoised
// count must.

#ifndef DLX_INTERNAL_ENGINES_NODE_WALK_H_
#define DLX_INTERNAL_ENGINES_NODE_WALK_H_

#include <cstdint>
#include <span>

#include "dlx/problem.h"

namespace gavotte::dlx::internal {

// The item to branch on, and how many branches it has.
struct Choice {
  static constexpr int32_t kSolved = INT16_MAX;  // No item is left.

  // An item may have just that many branches, so degrees skip
  // it.
  static Choice Of(int32_t degree, int32_t item) {
    return {degree <= 0 ? 0 : degree + (degree >= kSolved ? 1 : 0), item};
  }
  // The same item after one of its branches.
  void DropBranch() { degree -= degree == kSolved + 1 ? 2 : 1; }

  int32_t degree = 0;
  int32_t item = 0;
};

// A stack of nodes, one at each depth.
class NodeWalk {
 public:
  virtual ~NodeWalk() = default;

  // Removes and returns the first live option of `item`; -1 if there is none.
  virtual OptionId Withdraw(int depth, int32_t item) = 0;
  // Removes a live option.
  virtual void Remove(int depth, OptionId option) = 0;

  // Makes the node at depth `to` from that at `from`, which is the same depth
  // or the one above. It takes `option`, which has just been removed, or for -1
  // closes `item` without one. If it sees early that the result is a dead end,
  // it returns degree 0, with the starved item or -1, and leaves `to` as it
  // was. That cannot happen the first time that an option is taken after
  // `Reset`.
  virtual Choice Step(int from, int to, OptionId option, int32_t item,
                      int64_t allowance) = 0;
  virtual Choice Choose(int depth) = 0;

  // Equal for two branching nodes only if the same problem remains at both.
  virtual std::span<const uint64_t> Key(int depth) = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_NODE_WALK_H_
