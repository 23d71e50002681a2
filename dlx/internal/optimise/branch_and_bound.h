// Branch and bound on the linear relaxation (Land and Doig, 1960).
//
// It plunges from a node to its likelier child, which finds solutions early and
// keeps the basis warm. At a dead end it takes up the waiting node with the
// least bound. At each node, options whose reduced cost exceeds the gap are
// dropped, and a few questions are tried out before one is chosen ("strong
// branching"). It runs on one thread, and is the same on every run.
//
// Until it has as many solutions as are wanted, nothing would bound the search.
// So it looks only within a band above the cheapest so far, and passes over the
// tree again with a wider band while that holds too few.

#ifndef DLX_INTERNAL_OPTIMISE_BRANCH_AND_BOUND_H_
#define DLX_INTERNAL_OPTIMISE_BRANCH_AND_BOUND_H_

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/optimise/incumbents.h"
#include "dlx/internal/optimise/leaf_search.h"
#include "dlx/internal/optimise/relaxation.h"
#include "dlx/internal/optimise/subproblem.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

class BranchAndBound {
 public:
  // Whether the build has Clp, and the instance is of a size for it.
  static bool Fits(const Instance& instance);

  // `instance` comes from a `Residual`. All three must outlive this. Of the
  // watchdog's limits, that on nodes is for the caller to keep.
  BranchAndBound(const Instance& instance, Incumbents& incumbents,
                 const base::Watchdog& watchdog);

  // For a caller that takes any solutions, whatever they cost.
  void DoWithoutBands() { pass_ = tuning::kPassesInBands; }

  // Carries on for about so much work, and at most so many nodes. Returns true
  // once no further solution can improve on the incumbents.
  bool Advance(uint64_t work, uint64_t max_nodes);

  // Each solution that would improve on the incumbents costs at least this.
  int64_t LeastCost() const;
  uint64_t branchings() const { return branchings_; }
  // A pivot counts as a node too.
  uint64_t nodes() const {
    return nodes_ + relaxation_->pivots() + leaves_.nodes();
  }

 private:
  // A node that has been split. Its two children share it.
  struct Parent {
    size_t Bytes() const;

    Subproblem subproblem;
    Relaxation::Basis basis;
    std::optional<Question> question;  // None for the root, during the dive.
  };
  struct Waiting {
    int64_t least_cost;
    double estimate;  // Orders nodes whose least costs are equal.
    std::shared_ptr<const Parent> parent;
    bool answer = false;
  };

  uint64_t Work() const { return work_ + relaxation_->work() + leaves_.work(); }
  // The greatest cost that is of interest in this pass.
  int64_t MostCost() const {
    return std::min(ceiling_, incumbents_.MostToImprove());
  }
  uint64_t PivotsLeft() const;
  void LowerCeiling();
  bool BeginWiderPass();
  bool TakeWaiting();
  void Wait(Waiting node);
  void Visit();
  bool IsHopeless();
  bool AddCuts();
  void Dive();
  void DropDeadOptions();
  void Branch();

  const Instance& instance_;
  Incumbents& incumbents_;
  const base::Watchdog& watchdog_;
  Instance rows_;  // For an instance with colours.
  int cut_rounds_ = 0;
  std::optional<Relaxation> relaxation_;
  LeafSearch leaves_;

  std::optional<Subproblem> current_;
  int64_t least_cost_;  // Of `current_`.
  bool diving_ = false;
  std::optional<Bound> root_;
  std::shared_ptr<const Parent> root_node_;
  int64_t retired_for_ = kAnyCost;
  int pass_ = 0;
  int64_t ceiling_ = kAnyCost;  // The top of the band.

  // A heap, and a stack for when that has used up its memory.
  std::vector<Waiting> heap_;
  std::vector<Waiting> stack_;
  size_t heap_bytes_ = 0;

  uint64_t nodes_ = 0;
  uint64_t branchings_ = 0;
  uint64_t work_ = 0;
  // Where this turn ends.
  uint64_t last_node_ = 0;
  uint64_t last_work_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_BRANCH_AND_BOUND_H_
