#include "sudoku/constraints/automaton.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/types/span.h"
#include "dlx/base/memory.h"

namespace gavotte::sudoku::internal {
namespace {

constexpr int32_t kNoState = -1;

// For each layer and state, the state in the next layer that each digit leads
// to: `num_digits` entries a state. It ends early once `budget` is below 0.
std::vector<std::vector<int32_t>> Explore(int length, int num_digits,
                                          const Transition& next,
                                          int64_t& budget) {
  std::vector<std::vector<int32_t>> moves(length);
  std::vector<int64_t> states = {0};
  absl::flat_hash_map<int64_t, int32_t> numbers;
  for (int position = 0; position < length; ++position) {
    budget -= std::ssize(states) * num_digits;
    if (budget < 0) break;
    moves[position].reserve(states.size() * num_digits);
    numbers.clear();
    std::vector<int64_t> reached;
    for (const int64_t state : states) {
      for (int digit = 1; digit <= num_digits; ++digit) {
        const std::optional<int64_t> after = next(state, position, digit);
        if (after == kTooManyStates) {
          budget = -1;
          return moves;
        }
        if (!after || position + 1 == length) {
          moves[position].push_back(after ? 0 : kNoState);
          continue;
        }
        base::MakeRoomIn(numbers);
        const auto [known, is_new] =
            numbers.try_emplace(*after, reached.size());
        if (is_new) reached.push_back(*after);
        moves[position].push_back(known->second);
      }
    }
    states = std::move(reached);
  }
  return moves;
}

void AddEdges(int32_t from, absl::Span<const int32_t> targets,
              std::vector<Automaton::Edge>& edges) {
  const auto first = std::ssize(edges);
  for (int digit = 1; digit <= std::ssize(targets); ++digit) {
    const int32_t to = targets[digit - 1];
    if (to == kNoState) continue;
    auto edge = std::find_if(
        edges.begin() + first, edges.end(),
        [to](const Automaton::Edge& other) { return other.to == to; });
    if (edge == edges.end()) edge = edges.insert(edge, {from, to, 0});
    edge->digits |= DigitBit(digit);
  }
}

}  // namespace

Automaton Unroll(std::vector<Cell> cells, int num_digits,
                 const Transition& next) {
  int64_t unlimited = INT64_MAX;
  return UnrollWithin(std::move(cells), num_digits, next, unlimited).value();
}

std::optional<Automaton> UnrollWithin(std::vector<Cell> cells, int num_digits,
                                      const Transition& next, int64_t& moves) {
  const auto length = static_cast<int>(cells.size());
  std::vector<std::vector<int32_t>> table =
      Explore(length, num_digits, next, moves);
  if (moves < 0) return std::nullopt;
  Automaton automaton{.cells = std::move(cells), .num_states = 1};
  automaton.layers.resize(length);
  // From the end backwards, so the accepting state is 0 for now.
  std::vector<int32_t> merged = {0};
  const std::vector<int32_t> dead_end(num_digits, kNoState);
  absl::flat_hash_map<absl::Span<const int32_t>, int32_t> futures;
  for (int position = length - 1; position >= 0; --position) {
    futures.clear();
    base::MakeRoomIn(futures);
    futures[dead_end] = kNoState;
    std::vector<int32_t> earlier;
    for (auto row = table[position].begin(); row != table[position].end();
         row += num_digits) {
      const absl::Span<int32_t> targets(&*row, num_digits);
      for (int32_t& to : targets) to = to == kNoState ? to : merged[to];
      base::MakeRoomIn(futures);
      const auto [future, is_new] =
          futures.try_emplace(targets, automaton.num_states);
      if (is_new)
        AddEdges(automaton.num_states++, targets, automaton.layers[position]);
      earlier.push_back(future->second);
    }
    merged = std::move(earlier);
  }
  automaton.num_states = std::max(automaton.num_states, 2);
  for (std::vector<Automaton::Edge>& edges : automaton.layers) {
    for (Automaton::Edge& edge : edges) {
      edge.from = automaton.num_states - 1 - edge.from;
      edge.to = automaton.num_states - 1 - edge.to;
    }
  }
  return automaton;
}

}  // namespace gavotte::sudoku::internal
