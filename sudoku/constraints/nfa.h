// A nondeterministic finite automaton that reads the values of digits.

#ifndef SUDOKU_CONSTRAINTS_NFA_H_
#define SUDOKU_CONSTRAINTS_NFA_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/constraints/automaton.h"

namespace gavotte::sudoku::internal {

class Nfa {
 public:
  // What it reads between two groups of cells.
  static constexpr int kBreak = -1;
  static constexpr int kMostStates = 100'000;

  // It starts in state 0. A state exists once it is mentioned.
  void AddArc(int from, int to, int value) { Add(from, to, BitOf(value)); }
  void AddFreeArc(int from, int to) { Add(from, to, 0); }  // It reads nothing.
  void Accept(int state);

  int num_states() const { return static_cast<int>(arcs_.size()); }
  // Whether no value leaves a choice of states, and there is no free arc.
  bool IsDeterministic() const;

  // By simulation.
  bool Accepts(std::span<const int> values) const;

  // The subset construction, for groups of so many cells. It must not outlive
  // the automaton.
  Transition Determinised(const std::vector<int>& group_sizes) const;

  // As it is, for where that would have too many states. Nothing if this too
  // has more than `most_edges`.
  std::optional<Automaton> Unrolled(std::vector<Cell> cells,
                                    const std::vector<int>& group_sizes,
                                    const Board& board,
                                    size_t most_edges) const;

 private:
  using States = std::vector<int>;  // In order.
  struct Arc {
    int to;
    uint32_t values;  // None for a free arc.
  };

  static uint32_t BitOf(int value) { return 1U << (value - kBreak); }
  void Mention(int state);
  void Add(int from, int to, uint32_t values);
  States Closure(States states) const;
  States Step(const States& states, int value) const;
  bool HasAccepting(const States& states) const;

  std::vector<std::vector<Arc>> arcs_ = {{}};
  std::vector<bool> accepting_ = {false};
};

// A regular expression with ( ) | . [ ] * + ? and {m,n}, in which a digit is
// one character: 0 to 9, and then A for 10. It must match a whole line.
absl::StatusOr<Nfa> CompileRegex(std::string_view pattern, const Board& board);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_NFA_H_
