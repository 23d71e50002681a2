// A deterministic finite automaton, unrolled over a sequence of cells into a
// layered graph (Pesant, "A regular language membership constraint for finite
// sequences of variables", 2004).
//
//          cell 0        cell 1          Each path from the first state to the
//             .--1--> (1) --2,3--.       last reads one allowed sequence of
//      (0) --<                    >--> (3)    digits.
//             '--2--> (2) --3----'

#ifndef SUDOKU_CONSTRAINTS_AUTOMATON_H_
#define SUDOKU_CONSTRAINTS_AUTOMATON_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "dlx/base/memory.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

struct Automaton {
  struct Edge {
    int32_t from;
    int32_t to;
    DigitSet digits;
  };

  std::vector<Cell> cells;  // One may occur more than once.
  // The edges of each cell. Every one lies on a path, and all are empty if
  // nothing is allowed.
  std::vector<std::vector<Edge>> layers;
  // States are numbered layer by layer. The last one accepts.
  int32_t num_states = 0;
  // If not, a sequence may have several paths.
  bool is_deterministic = true;
  int origin = -1;  // As in primitives.h.
};

// The state after reading `digit` at `position`, or nothing if that breaks the
// rule. It starts at 0. Whatever state follows the last cell is accepted.
using Transition = std::function<std::optional<int64_t>(
    int64_t state, int position, int digit)>;

// A transition may return this to give up, if `UnrollWithin` calls it.
inline constexpr int64_t kTooManyStates = INT64_MIN;

// For states that do not fit in a number: `next(state, position, digit)` gives
// an optional `State`, which must be hashable.
template <typename State, typename Next>
Transition Numbering(State start, Next next) {
  struct Known {
    std::vector<State> states;
    absl::flat_hash_map<State, int64_t> numbers;
  };
  return
      [known = std::make_shared<Known>(Known{{start}, {{start, 0}}}), next](
          int64_t number, int position, int digit) -> std::optional<int64_t> {
        const std::optional<State> after =
            next(known->states[number], position, digit);
        if (!after) return std::nullopt;
        base::MakeRoomIn(known->numbers);
        const auto [found, is_new] =
            known->numbers.try_emplace(*after, known->states.size());
        if (is_new) known->states.push_back(*after);
        return found->second;
      };
}

// Drops the dead ends, and merges states that have the same future.
Automaton Unroll(std::vector<Cell> cells, int num_digits,
                 const Transition& next);

// The same, within so many `moves`, which it counts down.
std::optional<Automaton> UnrollWithin(std::vector<Cell> cells, int num_digits,
                                      const Transition& next, int64_t& moves);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_AUTOMATON_H_
