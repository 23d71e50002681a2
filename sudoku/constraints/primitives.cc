#include "sudoku/constraints/primitives.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace gavotte::sudoku::internal {
namespace {

// An automaton of a branch, and the trials to go on with.
struct Trial {
  const Automaton* automaton;
  int if_holds;
  int if_fails;
};
constexpr int kAccepted = -1;
constexpr int kRejected = -2;

// Lists the trials last first, and returns the one to begin with.
int ListTrials(const AnyOf& choice, int if_holds, int if_fails,
               std::vector<Trial>& trials) {
  for (auto branch = choice.branches.rbegin(); branch != choice.branches.rend();
       ++branch) {
    int next = if_holds;
    for (const AnyOf& inner : branch->choices)
      next = ListTrials(inner, next, if_fails, trials);
    for (const Automaton& automaton : branch->automata) {
      trials.push_back({&automaton, next, if_fails});
      next = static_cast<int>(trials.size()) - 1;
    }
    if_fails = next;
  }
  return if_fails;
}

}  // namespace

Automaton Unroll(const AnyOf& choice, int num_digits) {
  std::vector<Trial> trials;
  const int first = ListTrials(choice, kAccepted, kRejected, trials);
  if (first < 0)
    return Unroll({0}, num_digits, [&](int64_t, int, int) {
      return first == kAccepted ? std::optional<int64_t>(0) : std::nullopt;
    });
  std::vector<Cell> cells;
  std::vector<std::pair<int, size_t>> steps;  // A trial, and its layer.
  for (int trial = first; trial >= 0; --trial) {
    const std::vector<Cell>& own = trials[trial].automaton->cells;
    cells.insert(cells.end(), own.begin(), own.end());
    for (size_t layer = 0; layer < own.size(); ++layer)
      steps.emplace_back(trial, layer);
  }
  using State = std::pair<int, int32_t>;  // The trial that is due, its state.
  const auto next = [&](State state, int position,
                        int digit) -> std::optional<State> {
    const auto [trial, layer] = steps[position];
    if (state.first != trial) return state;
    const auto& [automaton, if_holds, if_fails] = trials[trial];
    // The edges of a layer go by falling states.
    const auto edges =
        std::ranges::equal_range(automaton->layers[layer], state.second,
                                 std::greater<>(), &Automaton::Edge::from);
    for (const Automaton::Edge& edge : edges) {
      if ((edge.digits & DigitBit(digit)) == 0) continue;
      return layer + 1 < automaton->cells.size() ? State(trial, edge.to)
                                                 : State(if_holds, 0);
    }
    if (if_fails == kRejected) return std::nullopt;
    return State(if_fails, 0);
  };
  return Unroll(std::move(cells), num_digits, Numbering(State(first, 0), next));
}

}  // namespace gavotte::sudoku::internal
