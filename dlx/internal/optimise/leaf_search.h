// Finishes a node of branch and bound by a tree search, with the reduced costs
// as penalties. Deep in the tree they leave so few options that this takes less
// time than one more linear programme.

#ifndef DLX_INTERNAL_OPTIMISE_LEAF_SEARCH_H_
#define DLX_INTERNAL_OPTIMISE_LEAF_SEARCH_H_

#include <cstdint>

#include "dlx/internal/engines/table.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/optimise/relaxation.h"
#include "dlx/internal/optimise/subproblem.h"
#include "dlx/internal/search/residual.h"

namespace gavotte::dlx::internal {

class LeafSearch {
 public:
  // Both must outlive this.
  LeafSearch(const Instance& instance, Incumbents& incumbents)
      : instance_(instance), incumbents_(incumbents) {}

  // Returns true if it has offered each solution of `node` that improves on the
  // incumbents and costs at most `most`. It declines nodes as large as those on
  // which it has lately failed.
  bool Settle(const Subproblem& node, const Bound& bound, int64_t most,
              uint64_t max_nodes);

  uint64_t nodes() const { return nodes_; }
  uint64_t work() const { return work_; }

 private:
  bool Search(const Subproblem& node, const Bound& bound, int64_t most,
              uint64_t max_nodes);

  const Instance& instance_;
  Incumbents& incumbents_;
  Residual residual_;
  Searchers searchers_;
  double most_open_ = 1e18;
  uint64_t nodes_ = 0;
  uint64_t work_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_LEAF_SEARCH_H_
