#include "sudoku/engines/propagation/path.h"

#include <algorithm>

namespace gavotte::sudoku::propagation {

Path::Path(const internal::Automaton& automaton, Domains& domains,
           PathScratch& scratch)
    : automaton_(&automaton),
      starts_(1),
      first_digits_(domains.AddNotes(static_cast<int>(cells().size()))),
      first_count_(domains.AddNotes(static_cast<int>(cells().size()))) {
  for (const std::vector<Edge>& layer : automaton.layers) {
    edges_.insert(edges_.end(), layer.begin(), layer.end());
    starts_.push_back(edges_.size());
  }
  scratch.marks.resize(
      std::max<size_t>(scratch.marks.size(), automaton.num_states));
  scratch.struck.resize(std::max(scratch.struck.size(), cells().size()));
}

DigitSet Path::RequiredDigits() const {
  if (automaton_->layers[0].empty()) return 0;
  std::vector<DigitSet> on_the_way(automaton_->num_states, ~DigitSet{0});
  on_the_way[0] = 0;
  for (const std::vector<Edge>& layer : automaton_->layers) {
    for (const auto& [from, to, digits] : layer)
      on_the_way[to] &= on_the_way[from] | (IsSingle(digits) ? digits : 0);
  }
  return on_the_way.back();
}

inline std::span<Path::Edge> Path::LiveEdges(int layer, const DigitSet* sets) {
  return {edges_.data() + starts_[layer],
          std::min(sets[first_count_ + layer],
                   starts_[layer + 1] - starts_[layer])};
}

// Returns whether an edge was lost. The loop has no branch on `keeps`, which
// would be unpredictable.
template <typename Test>
inline bool Path::KeepEdges(int layer, DigitSet* sets, PathScratch& scratch,
                            Test keeps) {
  const std::span<Edge> live = LiveEdges(layer, sets);
  uint32_t count = 0;
  DigitSet digits = 0;
  for (Edge& slot : live) {
    const Edge edge = slot;
    const uint32_t stays = keeps(edge) ? 1 : 0;
    slot = live[count];
    live[count] = edge;
    count += stays;
    digits |= edge.digits & -stays;
  }
  scratch.edges_followed += live.size();
  sets[first_count_ + layer] = count;
  sets[first_digits_ + layer] &= digits;
  return count < live.size();
}

std::optional<std::span<const DigitSet>> Path::Supports(DigitSet* sets,
                                                        PathScratch& scratch) {
  const auto length = static_cast<int>(cells().size());
  const Cell* const cell_of = cells().data();
  DigitSet* const digits = sets + first_digits_;
  uint64_t* const marks = scratch.marks.data();
  int* const struck = scratch.struck.data();
  int num_struck = 0;

  // Forwards, an edge goes with its digits, or with the last edge into its
  // state.
  const uint64_t reached = ++scratch.stamp;
  bool lost = false;
  for (int layer = 0; layer < length; ++layer) {
    const DigitSet left = digits[layer] & sets[cell_of[layer]];
    const bool has_changed = left != digits[layer];
    if (!lost && !has_changed) continue;
    digits[layer] = left;
    if (lost) {
      for (const Edge& edge : LiveEdges(layer - 1, sets))
        marks[edge.to] = reached;
      lost = KeepEdges(layer, sets, scratch, [&](const Edge& edge) {
        return ((edge.digits & left) != 0) & (marks[edge.from] == reached);
      });
    } else {
      lost = KeepEdges(layer, sets, scratch, [&](const Edge& edge) {
        return (edge.digits & left) != 0;
      });
    }
    if (digits[layer] == 0) return std::nullopt;
    if (lost && has_changed) struck[num_struck++] = layer;
  }

  // Backwards, it goes with the last edge out of its state.
  const uint64_t leads_on = ++scratch.stamp;
  for (int layer = length; num_struck-- > 0;) {
    if (struck[num_struck] > layer) continue;
    for (layer = struck[num_struck], lost = true; lost && layer > 0; --layer) {
      for (const Edge& edge : LiveEdges(layer, sets))
        marks[edge.from] = leads_on;
      lost = KeepEdges(layer - 1, sets, scratch, [&](const Edge& edge) {
        return marks[edge.to] == leads_on;
      });
    }
  }
  return std::span(digits, length);
}

}  // namespace gavotte::sudoku::propagation
