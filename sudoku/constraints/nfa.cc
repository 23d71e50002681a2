#include "sudoku/constraints/nfa.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>

namespace gavotte::sudoku::internal {

namespace {

// How many breaks come before each cell, and after the last.
std::vector<int> BreaksOf(const std::vector<int>& group_sizes) {
  std::vector<int> breaks = {-1};
  for (const int count : group_sizes) {
    ++breaks.back();
    breaks.resize(breaks.size() + count);
  }
  return breaks;
}

// Drops the edges that do not lead to the last state, and numbers the states
// that are left.
void Trim(Automaton& automaton) {
  std::vector<int32_t> numbers(automaton.num_states);
  numbers.back() = 1;
  for (auto layer = automaton.layers.rbegin(); layer != automaton.layers.rend();
       ++layer) {
    std::erase_if(*layer, [&](const Automaton::Edge& edge) {
      return numbers[edge.to] == 0;
    });
    for (const Automaton::Edge& edge : *layer) numbers[edge.from] = 1;
  }
  numbers[0] = 0;
  std::partial_sum(numbers.begin(), numbers.end(), numbers.begin());
  automaton.num_states = numbers.back() + 1;
  for (std::vector<Automaton::Edge>& layer : automaton.layers) {
    for (Automaton::Edge& edge : layer)
      edge = {numbers[edge.from], numbers[edge.to], edge.digits};
  }
}

}  // namespace

void Nfa::Mention(int state) {
  arcs_.resize(std::max<size_t>(arcs_.size(), state + 1));
  accepting_.resize(arcs_.size());
}

void Nfa::Add(int from, int to, uint32_t values) {
  Mention(std::max(from, to));
  std::vector<Arc>& arcs = arcs_[from];
  if (values != 0 && !arcs.empty() && arcs.back().to == to &&
      arcs.back().values != 0) {
    arcs.back().values |= values;
  } else {
    arcs.push_back({to, values});
  }
}

void Nfa::Accept(int state) {
  Mention(state);
  accepting_[state] = true;
}

Nfa::States Nfa::Closure(States states) const {
  std::vector<bool> reached(arcs_.size());
  States all;
  while (!states.empty()) {
    const int state = states.back();
    states.pop_back();
    if (reached[state]) continue;
    reached[state] = true;
    all.push_back(state);
    for (const Arc& arc : arcs_[state]) {
      if (arc.values == 0) states.push_back(arc.to);
    }
  }
  std::sort(all.begin(), all.end());
  return all;
}

Nfa::States Nfa::Step(const States& states, int value) const {
  States next;
  for (const int state : states) {
    for (const Arc& arc : arcs_[state]) {
      if ((arc.values & BitOf(value)) != 0) next.push_back(arc.to);
    }
  }
  return Closure(std::move(next));
}

bool Nfa::HasAccepting(const States& states) const {
  return std::ranges::any_of(states,
                             [this](int state) { return accepting_[state]; });
}

bool Nfa::IsDeterministic() const {
  return std::ranges::all_of(arcs_, [](const std::vector<Arc>& arcs) {
    uint32_t seen = 0;
    return std::ranges::all_of(arcs, [&](const Arc& arc) {
      return arc.values != 0 &&
             (std::exchange(seen, seen | arc.values) & arc.values) == 0;
    });
  });
}

bool Nfa::Accepts(std::span<const int> values) const {
  States states = Closure({0});
  for (const int value : values) states = Step(states, value);
  return HasAccepting(states);
}

Transition Nfa::Determinised(const std::vector<int>& group_sizes) const {
  // The sets of states so far, and where each value leads from them.
  struct Subsets {
    int NumberOf(States states) {
      const auto [found, is_new] =
          numbers.try_emplace(std::move(states), sets.size());
      if (is_new) {
        sets.push_back(&found->first);
        moves.emplace_back().fill(-1);
        entries += std::ssize(found->first) + kMaxSize;
      }
      return found->second;
    }

    std::map<States, int> numbers;
    std::vector<const States*> sets;
    std::vector<std::array<int, kMaxSize + 2>> moves;
    int64_t entries = 0;
  };
  auto subsets = std::make_shared<Subsets>();
  subsets->NumberOf(Closure({0}));
  const std::vector<int> breaks = BreaksOf(group_sizes);
  const auto move = [this, subsets](int64_t from, int value) {
    if (subsets->moves[from][value - kBreak] < 0) {
      const int to = subsets->NumberOf(Step(*subsets->sets[from], value));
      subsets->moves[from][value - kBreak] = to;
    }
    return subsets->moves[from][value - kBreak];
  };
  return [this, subsets, breaks, move](int64_t state, int position,
                                       int value) -> std::optional<int64_t> {
    constexpr int64_t kMostEntries = 3'000'000;
    if (subsets->entries > kMostEntries) return kTooManyStates;
    for (int i = 0; i < breaks[0] && position == 0; ++i)
      state = move(state, kBreak);
    state = move(state, value);

    for (int i = 0; i < breaks[position + 1]; ++i) state = move(state, kBreak);
    const bool is_last = position + 2 == std::ssize(breaks);
    const States& states = *subsets->sets[state];
    if (is_last ? !HasAccepting(states) : states.empty()) return std::nullopt;
    return state;
  };
}

std::optional<Automaton> Nfa::Unrolled(std::vector<Cell> cells,
                                       const std::vector<int>& group_sizes,
                                       const Board& board,
                                       size_t most_edges) const {
  const std::vector<int> breaks = BreaksOf(group_sizes);
  const auto after_breaks = [&](States states, size_t position) {
    for (int i = 0; i < breaks[position]; ++i) states = Step(states, kBreak);
    return states;
  };
  // By state and number of breaks that follow: the digits that lead to each
  // state.
  std::map<std::pair<int, int>, std::map<int, DigitSet>> moves;
  const auto moves_of = [&](int state, size_t position) -> const auto& {
    const auto [found, is_new] =
        moves.try_emplace({position == 0 ? -1 : state, breaks[position + 1]});
    if (!is_new) return found->second;
    const States from =
        position == 0 ? after_breaks(Closure({0}), 0) : States{state};
    for (int digit = 1; digit <= board.num_digits(); ++digit) {
      for (const int to :
           after_breaks(Step(from, board.ValueOf(digit)), position + 1))
        found->second[to] |= DigitBit(digit);
    }
    return found->second;
  };
  Automaton automaton{.cells = std::move(cells), .is_deterministic = false};
  States layer = {0};
  int32_t first = 0;  // The number of that layer's first state.
  for (size_t position = 0; position < automaton.cells.size(); ++position) {
    const bool is_last = position + 1 == automaton.cells.size();
    const auto next_first = static_cast<int32_t>(first + layer.size());
    std::vector<Automaton::Edge>& edges = automaton.layers.emplace_back();
    std::vector<int32_t> numbers(arcs_.size());
    States next;
    for (const int state : layer) {
      for (const auto& [to, digits] : moves_of(state, position)) {
        if (is_last && !accepting_[to]) continue;
        if (!is_last && numbers[to] == 0) {
          numbers[to] = static_cast<int32_t>(next_first + next.size());
          next.push_back(to);
        }
        edges.push_back({first, is_last ? next_first : numbers[to], digits});
      }
      if (edges.size() > most_edges) return std::nullopt;
      ++first;
    }
    most_edges -= edges.size();
    layer = std::move(next);
  }
  automaton.num_states = first + 1;
  Trim(automaton);
  return automaton;
}

}  // namespace gavotte::sudoku::internal
