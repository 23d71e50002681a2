#include "sudoku/engines/propagation/path.h"

#include <algorithm>

#include "sudoku/engines/propagation/domains.h"

namespace gavotte::sudoku::propagation {

using Edge = internal::Automaton::Edge;

Path::Path(const internal::Automaton& automaton, int num_digits,
           PathScratch& scratch)
    : automaton_(&automaton),
      edges_(automaton.num_states),
      is_free_(automaton.num_states) {
  is_free_.back() = 1;
  size_t num_edges = 0;
  for (auto layer = automaton.layers.rbegin(); layer != automaton.layers.rend();
       ++layer) {
    num_edges += layer->size();
    for (const Edge& edge : *layer) {
      std::span<const Edge>& own = edges_[edge.from];
      own = {own.empty() ? &edge : own.data(), own.size() + 1};
      is_free_[edge.from] =
          edge.digits == AllDigits(num_digits) ? is_free_[edge.to] : 0;
    }
  }
  const auto make_room = [](auto& list, size_t size) {
    list.resize(std::max(list.size(), size + 1));
  };
  make_room(scratch.edges, num_edges);
  make_room(scratch.states, automaton.num_states);
  make_room(scratch.marks, automaton.num_states);
  make_room(scratch.layer_ends, automaton.cells.size());
  make_room(scratch.supports, automaton.cells.size());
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

// The loops have no branch on the candidates, which would be unpredictable.
std::optional<std::span<const DigitSet>> Path::Supports(
    const DigitSet* sets, PathScratch& scratch) const {
  constexpr uint8_t kReached = 1;
  constexpr uint8_t kLeadsOn = 2;
  const Cell* const cells = automaton_->cells.data();
  const Edge** const live = scratch.edges.data();
  int32_t* const states = scratch.states.data();
  uint8_t* const marks = scratch.marks.data();
  size_t num_live = 0;
  size_t layer_begin = 0;
  size_t num_states = 1;
  size_t length = 0;
  states[0] = 0;
  // The last state is free, so this ends there at the latest.
  while (num_states > layer_begin + 1 ||
         (num_states > layer_begin && is_free_[states[layer_begin]] == 0)) {
    const DigitSet candidates = sets[cells[length]];
    const size_t before = scratch.layer_ends[length++] = num_live;
    for (; layer_begin < num_states; ++layer_begin) {
      for (const Edge& edge : edges_[states[layer_begin]]) {
        live[num_live] = &edge;
        num_live += (edge.digits & candidates) != 0 ? 1 : 0;
      }
    }
    for (size_t i = before; i < num_live; ++i) {
      const int32_t to = states[num_states] = live[i]->to;
      num_states += kReached - marks[to];
      marks[to] = kReached;
    }
  }

  scratch.edges_followed += num_live;
  const bool has_path = num_states > layer_begin;
  if (has_path) marks[states[layer_begin]] = kLeadsOn;
  for (size_t layer = has_path ? length : 0; layer-- > 0;) {
    DigitSet supported = 0;
    while (num_live > scratch.layer_ends[layer]) {
      const Edge& edge = *live[--num_live];
      const uint8_t leads_on = marks[edge.to] & kLeadsOn;
      marks[edge.from] |= leads_on;
      supported |= edge.digits & -DigitSet{leads_on != 0};
    }
    scratch.supports[layer] = supported;
  }
  for (size_t i = 0; i < num_states; ++i) marks[states[i]] = 0;
  if (!has_path) return std::nullopt;
  return std::span(scratch.supports.data(), length);
}

}  // namespace gavotte::sudoku::propagation
