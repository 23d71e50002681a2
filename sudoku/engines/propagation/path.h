// An automaton as a constraint: a digit stays if it is on a path.
//
// Each layer keeps the edges that are still on a path at the front of its list,
// and their number in a note. So undoing a guess brings the others back, as in
// simple tabular reduction (Ullmann, 2007). A run visits only the layers whose
// cell has changed, and goes on from there for as long as edges are lost.

#ifndef SUDOKU_ENGINES_PROPAGATION_PATH_H_
#define SUDOKU_ENGINES_PROPAGATION_PATH_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/constraints/automaton.h"
#include "sudoku/engines/propagation/domains.h"

namespace gavotte::sudoku::propagation {

// Memory that all paths of a network share.
struct PathScratch {
  // A state is marked if it has the stamp of the pass under way.
  std::vector<uint64_t> marks;
  uint64_t stamp = 0;
  std::vector<int> struck;      // The layers in which digits cost edges.
  uint64_t edges_followed = 0;  // By all runs.
};

class Path {
 public:
  // The automaton must outlive it. It keeps some notes in `domains`.
  Path(const internal::Automaton& automaton, Domains& domains,
       PathScratch& scratch);

  const std::vector<Cell>& cells() const { return automaton_->cells; }

  // Those that every path has. None if there is no path.
  DigitSet RequiredDigits() const;

  // Returns the digits that stay in each cell, or nothing if there is no path.
  // `sets` are those of `Domains`. What it strikes stays struck until they are
  // put back.
  std::optional<std::span<const DigitSet>> Supports(DigitSet* sets,
                                                    PathScratch& scratch);

 private:
  using Edge = internal::Automaton::Edge;

  std::span<Edge> LiveEdges(int layer, const DigitSet* sets);
  template <typename Test>
  bool KeepEdges(int layer, DigitSet* sets, PathScratch& scratch, Test keeps);

  const internal::Automaton* automaton_;
  std::vector<Edge> edges_;       // Layer by layer.
  std::vector<uint32_t> starts_;  // Of each layer, and then the end.
  int first_digits_;  // A note for each layer: the digits on its live edges.
  int first_count_;   // And one for their number, which starts too high.
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_PATH_H_
