// An automaton as a constraint: a digit stays if it is on a path.
//
// One pass follows the edges from the states that can be reached, and one
// backwards keeps those of them that lead to the end.

#ifndef SUDOKU_ENGINES_PROPAGATION_PATH_H_
#define SUDOKU_ENGINES_PROPAGATION_PATH_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/constraints/automaton.h"

namespace gavotte::sudoku::propagation {

// Memory that all paths of a network share.
struct PathScratch {
  std::vector<const internal::Automaton::Edge*> edges;
  std::vector<int32_t> states;
  std::vector<uint8_t> marks;  // By state. All are 0 between runs.
  std::vector<size_t> layer_ends;
  std::vector<DigitSet> supports;
  uint64_t edges_followed = 0;  // By all runs.
};

class Path {
 public:
  // The automaton must outlive it.
  Path(const internal::Automaton& automaton, int num_digits,
       PathScratch& scratch);

  const std::vector<Cell>& cells() const { return automaton_->cells; }

  // Those that every path has. None if there is no path.
  DigitSet RequiredDigits() const;

  // Returns the digits that stay in the first few cells; the others keep all.
  // Nothing if there is no path.
  std::optional<std::span<const DigitSet>> Supports(const DigitSet* sets,
                                                    PathScratch& scratch) const;

 private:
  const internal::Automaton* automaton_;
  // Those that leave each state.
  std::vector<std::span<const internal::Automaton::Edge>> edges_;
  // For each state, whether it accepts whatever follows.
  std::vector<uint8_t> is_free_;
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_PATH_H_
