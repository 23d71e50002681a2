// All ways to satisfy the items of one block, as the paths of a layered graph
// with a layer for each step. The cheapest way under any weights is then a
// shortest path.

#ifndef DLX_INTERNAL_BLOCKS_BLOCK_DIAGRAM_H_
#define DLX_INTERNAL_BLOCKS_BLOCK_DIAGRAM_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace gavotte::dlx::internal {

// The magnitudes of the other weights must add up to less than a quarter of
// this.
inline constexpr int64_t kBarred = int64_t{1} << 61;
inline bool IsBarred(int64_t length) { return length >= kBarred / 2; }

class BlockDiagram {
 public:
  // A choice is an option, or a number beyond those for taking none at some
  // step.
  struct Arc {
    int32_t choice;
    int32_t to;
  };
  // Lengths are indexed by node, and weights by choice.
  using Weights = std::span<const int64_t>;

  // At first there is only node 0, where all paths end. Arcs lead to earlier
  // nodes, and the last node is the root.
  int32_t AddNode(std::span<const Arc> arcs) {
    arcs_.insert(arcs_.end(), arcs.begin(), arcs.end());
    starts_.push_back(static_cast<int32_t>(arcs_.size()));
    return num_nodes() - 1;
  }
  int32_t num_nodes() const { return static_cast<int32_t>(starts_.size()) - 1; }
  size_t num_arcs() const { return arcs_.size(); }

  // Sets the length of the shortest path from each node, and returns the
  // root's.
  int64_t Measure(Weights weights, std::vector<int64_t>& lengths) const;

  // These take what `Measure` has just set, which was not barred.
  std::vector<int32_t> ShortestPath(Weights weights,
                                    const std::vector<int64_t>& lengths) const;
  // Only the arcs on a path that is at most `slack` longer than the shortest.
  BlockDiagram Within(int64_t slack, Weights weights,
                      const std::vector<int64_t>& lengths) const;

 private:
  std::span<const Arc> ArcsOf(int32_t node) const {
    return {arcs_.data() + starts_[node], arcs_.data() + starts_[node + 1]};
  }

  std::vector<int32_t> starts_ = {0, 0};
  std::vector<Arc> arcs_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_BLOCKS_BLOCK_DIAGRAM_H_
