// Branch and bound on the relaxation of block_relaxation.h (Barnhart, Johnson,
// Nemhauser, Savelsbergh and Vance, 1998).
//
// It takes up the waiting node with the least bound, and plunges from there.
// Dives in between look for solutions: they fix whole ways through blocks, and
// keep no other branches. It runs on one thread, and is the same on every run.

#ifndef DLX_INTERNAL_OPTIMISE_BRANCH_AND_PRICE_H_
#define DLX_INTERNAL_OPTIMISE_BRANCH_AND_PRICE_H_

#include <cstdint>

#include <optional>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/optimise/block_relaxation.h"
#include "dlx/internal/optimise/incumbents.h"

namespace gavotte::dlx::internal {

class BranchAndPrice {
 public:
  // The build must have Clp. The references must outlive this. Taking no option
  // at a step is a choice; those follow the options, in the order of the blocks
  // and steps. No solution costs more than `most`.
  BranchAndPrice(const Instance& instance, const Decomposition& decomposition,
                 std::vector<BlockDiagram> diagrams, Incumbents& incumbents,
                 int64_t most, const base::Watchdog& watchdog);

  // Carries on for about so much work, and about so many nodes. Returns true
  // once no further solution can improve on the incumbents.
  bool Advance(uint64_t work, uint64_t max_nodes);

  // Each solution that would improve on the incumbents costs at least this.
  int64_t LeastCost() const;
  bool has_solved_root() const { return has_solved_root_; }
  uint64_t nodes() const { return relaxation_.nodes() + visits_; }

 private:
  // The last decision on the way from the root to a node.
  struct Branch {
    int64_t parent;  // In `branches_`, or -1 for the root.
    OptionId option;
    bool is_taken;
  };
  struct Waiting {
    int64_t least_cost;
    int64_t branch;
    std::vector<int64_t> prices;  // Empty for those of the root.
  };

  int64_t MostCost() const;
  void TakeNext();
  void Enter();
  void Decide(OptionId option, bool is_taken, BlockNode& node) const;
  void Visit();
  void OfferRounded(const std::vector<double>& shares);
  OptionId ChooseOption(std::vector<double> shares) const;
  void Split(const std::vector<double>& shares);
  void BeginDive();
  void Dive();

  const Instance& instance_;
  const Decomposition& decomposition_;
  Incumbents& incumbents_;
  const int64_t most_;
  const base::Watchdog& watchdog_;
  std::vector<std::vector<int32_t>> steps_;  // The choices of each.
  std::vector<int32_t> step_of_;  // For each option; -1 for a free one.
  // Free options that are alike, in order. One solution needs only the first
  // few.
  std::vector<OptionId> earlier_twin_;
  std::vector<OptionId> later_twin_;
  BlockNode root_;
  BlockRelaxation relaxation_;
  bool has_solved_root_ = false;
  int64_t root_pruned_for_ = kAnyCost;

  std::optional<BlockNode> current_;
  std::vector<Branch> branches_;
  int64_t branch_ = -1;  // Of `current_`.
  bool is_diving_ = false;
  std::vector<Waiting> heap_;
  uint64_t visits_ = 0;
  uint64_t dives_ = 0;
  uint64_t diving_work_ = 0;

  base::Random random_{0};
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_BRANCH_AND_PRICE_H_
