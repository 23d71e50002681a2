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

  // By simulation.
  bool Accepts(std::span<const int> values) const;

  // The states that the first value may lead to, if it leaves a choice.
  std::vector<int> FirstGuesses() const;

  // The subset construction, for groups of so many cells. With a `guess`, the
  // first value must lead there. It must not outlive the automaton.
  Transition Determinised(const std::vector<int>& group_sizes,
                          std::optional<int> guess = std::nullopt) const;

 private:
  using States = std::vector<int>;  // In order.
  struct Arc {
    int to;
    uint32_t values;  // None for a free arc.
  };

  static uint32_t BitOf(int value) { return 1U << (value - kBreak); }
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
