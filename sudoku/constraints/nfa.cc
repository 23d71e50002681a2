#include "sudoku/constraints/nfa.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace gavotte::sudoku::internal {

void Nfa::Add(int from, int to, uint32_t values) {
  arcs_.resize(std::max<size_t>(arcs_.size(), std::max(from, to) + 1));
  accepting_.resize(arcs_.size());
  std::vector<Arc>& arcs = arcs_[from];
  if (values != 0 && !arcs.empty() && arcs.back().to == to &&
      arcs.back().values != 0) {
    arcs.back().values |= values;
  } else {
    arcs.push_back({to, values});
  }
}

void Nfa::Accept(int state) {
  AddFreeArc(state, state);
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

bool Nfa::Accepts(std::span<const int> values) const {
  States states = Closure({0});
  for (const int value : values) states = Step(states, value);
  return HasAccepting(states);
}

std::vector<int> Nfa::FirstGuesses() const {
  States all;
  bool has_choice = false;
  for (int value = 0; value <= kMaxSize; ++value) {
    const States some = Step(Closure({0}), value);
    has_choice |= some.size() > 1;
    all.insert(all.end(), some.begin(), some.end());
  }
  return has_choice ? Closure(std::move(all)) : States();
}

Transition Nfa::Determinised(const std::vector<int>& group_sizes,
                             std::optional<int> guess) const {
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
  std::vector<int> breaks = {-1};  // Before each cell, and after the last.
  for (const int count : group_sizes) {
    ++breaks.back();
    breaks.resize(breaks.size() + count);
  }
  const auto move = [this, subsets](int64_t from, int value) {
    if (subsets->moves[from][value - kBreak] < 0) {
      const int to = subsets->NumberOf(Step(*subsets->sets[from], value));
      subsets->moves[from][value - kBreak] = to;
    }
    return subsets->moves[from][value - kBreak];
  };
  return [this, subsets, breaks, move, guess](
             int64_t state, int position, int value) -> std::optional<int64_t> {
    constexpr int64_t kMostEntries = 3'000'000;
    if (subsets->entries > kMostEntries) return kTooManyStates;
    for (int i = 0; i < breaks[0] && position == 0; ++i)
      state = move(state, kBreak);
    state = move(state, value);
    if (guess && position == 0) {
      if (!std::ranges::binary_search(*subsets->sets[state], *guess))
        return std::nullopt;
      state = subsets->NumberOf(Closure({*guess}));
    }
    for (int i = 0; i < breaks[position + 1]; ++i) state = move(state, kBreak);
    const bool is_last = position + 2 == std::ssize(breaks);
    const States& states = *subsets->sets[state];
    if (is_last ? !HasAccepting(states) : states.empty()) return std::nullopt;
    return state;
  };
}

}  // namespace gavotte::sudoku::internal
