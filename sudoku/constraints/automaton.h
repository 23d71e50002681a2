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
#include <optional>
#include <vector>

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
};

// The state after reading `digit` at `position`, or nothing if that breaks the
// rule. It starts at 0. Whatever state follows the last cell is accepted.
using Transition = std::function<std::optional<int64_t>(
    int64_t state, int position, int digit)>;

// Drops the dead ends, and merges states that have the same future.
Automaton Unroll(std::vector<Cell> cells, int size, const Transition& next);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_AUTOMATON_H_
