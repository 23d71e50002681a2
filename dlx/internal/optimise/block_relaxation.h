// A relaxation in which each block is satisfied whole, and only the linking
// items are relaxed. On a roster it is far tighter than that of relaxation.h.
//
// Give each link a price. The cheapest way through each block is then a
// shortest path, and those add up to a lower bound, which is computed in
// integers. The master programme only suggests prices, and gains those paths as
// its columns ("column generation").

#ifndef DLX_INTERNAL_OPTIMISE_BLOCK_RELAXATION_H_
#define DLX_INTERNAL_OPTIMISE_BLOCK_RELAXATION_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/blocks/block_diagram.h"
#include "dlx/internal/blocks/decomposition.h"
#include "dlx/internal/optimise/master.h"

namespace gavotte::dlx::internal {

// What a search in the blocks narrows down.
struct BlockNode {
  std::vector<Decision> decisions;  // For each choice.
  std::vector<BlockDiagram> diagrams;
  std::vector<int64_t> prices;  // The best so far, for each link.
  int64_t least_cost = INT64_MIN;
};

class BlockRelaxation {
 public:
  // There are `num_choices` in all diagrams. The other three must outlive this.
  BlockRelaxation(const Instance& instance, const Decomposition& decomposition,
                  std::span<const int64_t> costs, int32_t num_choices);

  enum class State : uint8_t { kUnderWay, kSolved, kHopeless };
  // Turns to a node. Until the next call, `Improve` must get that one.
  State Begin(BlockNode& node, int64_t most);
  // One round. The node is hopeless if it has no solution that costs at most
  // `most`.
  State Improve(BlockNode& node, int64_t most, const base::Watchdog& watchdog);
  // Takes from the diagrams what the node's decisions and prices rule out.
  // Returns false if that is everything.
  bool Prune(BlockNode& node, int64_t most);

  const Master& master() const { return master_; }
  uint64_t nodes() const { return master_.pivots() + rounds_; }
  uint64_t work() const { return master_.work() + work_; }

 private:
  // Sets `weights_`, and returns the bound without the blocks.
  __int128 Weigh(const BlockNode& node, std::span<const int64_t> prices);
  // Updates the node's bound, and gives the master the paths that would help
  // it. Returns whether there were any.
  bool TryPrices(BlockNode& node, const std::vector<int64_t>& prices,
                 bool has_duals);
  double ReducedCost(const Master::Way& way) const;

  const Instance& instance_;
  const Decomposition& decomposition_;
  const std::span<const int64_t> costs_;
  const int shift_;  // Bounds are in units of 2^-shift of a cost.
  const std::vector<double> master_costs_;
  Master master_;
  __int128 best_bound_ = 0;  // That of the node's prices.
  std::vector<int64_t> weights_;
  std::vector<int64_t> lengths_;
  uint64_t rounds_ = 0;
  uint64_t work_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_BLOCK_RELAXATION_H_
