// The nodes that a memoised search walks: on bitsets for a small instance, and
// on Dancing Links for one of any size.

#ifndef DLX_INTERNAL_SEARCH_MEMO_NODES_H_
#define DLX_INTERNAL_SEARCH_MEMO_NODES_H_

#include <memory>

#include "dlx/internal/engines/bitset/engine.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

class MemoNodes {
 public:
  // `instance` must outlive this.
  explicit MemoNodes(const Instance& instance);
  ~MemoNodes();

  // Goes back to the root.
  Choice Reset();
  NodeWalk& walk() { return *walk_; }

 private:
  class OnLinks;

  const Instance& instance_;
  BitMatrix matrix_;
  std::unique_ptr<NodeStack> bitsets_;
  std::unique_ptr<OnLinks> links_;
  NodeWalk* walk_ = nullptr;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_MEMO_NODES_H_
