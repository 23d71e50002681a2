#include "dlx/internal/blocks/block_diagram.h"

#include <algorithm>

namespace gavotte::dlx::internal {

int64_t BlockDiagram::Measure(Weights weights,
                              std::vector<int64_t>& lengths) const {
  lengths.resize(std::max<size_t>(lengths.size(), num_nodes()));
  lengths[0] = 0;
  for (int32_t node = 1; node < num_nodes(); ++node) {
    int64_t least = kBarred;
    for (const Arc arc : ArcsOf(node))
      least = std::min(least, weights[arc.choice] + lengths[arc.to]);
    lengths[node] = least;
  }
  return lengths[num_nodes() - 1];
}

std::vector<int32_t> BlockDiagram::ShortestPath(
    Weights weights, const std::vector<int64_t>& lengths) const {
  std::vector<int32_t> choices;
  for (int32_t node = num_nodes() - 1; node != 0;) {
    const Arc taken = std::ranges::min(ArcsOf(node), {}, [&](Arc arc) {
      return weights[arc.choice] + lengths[arc.to];
    });
    choices.push_back(taken.choice);
    node = taken.to;
  }
  return choices;
}

BlockDiagram BlockDiagram::Within(int64_t slack, Weights weights,
                                  const std::vector<int64_t>& lengths) const {
  // For each node, how much longer than its shortest a path from it may be.
  std::vector<int64_t> spare(num_nodes(), -1);
  spare.back() = std::min(slack, kBarred / 4);
  const auto spare_after = [&](int32_t node, Arc arc) {
    return spare[node] -
           (weights[arc.choice] + lengths[arc.to] - lengths[node]);
  };
  for (int32_t node = num_nodes() - 1; node > 0; --node) {
    if (spare[node] < 0) continue;
    for (const Arc arc : ArcsOf(node))
      spare[arc.to] = std::max(spare[arc.to], spare_after(node, arc));
  }
  BlockDiagram part;
  std::vector<int32_t> numbers(num_nodes());
  std::vector<Arc> kept;
  for (int32_t node = 1; node < num_nodes(); ++node) {
    if (spare[node] < 0) continue;
    kept.clear();
    for (const Arc arc : ArcsOf(node)) {
      if (spare_after(node, arc) >= 0)
        kept.push_back({arc.choice, numbers[arc.to]});
    }
    numbers[node] = part.AddNode(kept);
  }
  return part;
}

}  // namespace gavotte::dlx::internal
