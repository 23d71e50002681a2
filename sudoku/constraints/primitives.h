// The few primitives to which every rule is lowered. Engines and exporters know
// only these, and never a rule.
//
// They speak of digits, counted from 1. The `origin` of each is the place of
// its rule in `RuleSet::rules`, or `kFromBoard`.

#ifndef SUDOKU_CONSTRAINTS_PRIMITIVES_H_
#define SUDOKU_CONSTRAINTS_PRIMITIVES_H_

#include <array>
#include <tuple>
#include <vector>

#include "sudoku/constraints/automaton.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

inline constexpr int kFromBoard = -1;

// A cell that may hold only these digits.
struct Restriction {
  Cell cell;
  DigitSet digits;
  int origin = kFromBoard;
};

// Cells that merely differ, with too little to deduce for a `Distinct`.
struct Peers {
  std::vector<Cell> cells;
  int origin = kFromBoard;
};

// Cells with different digits.
struct Distinct {
  std::vector<Cell> cells;
  int sum = 0;                 // Of the digits, unless it is 0.
  std::vector<DigitSet> sets;  // If there are any, the digits form one of them.
  int origin = kFromBoard;
};

// Digits times weights add up to `total`.
struct Linear {
  struct Term {
    auto operator<=>(const Term&) const = default;

    Cell cell;
    int weight;
  };

  bool operator<(const Linear& other) const {
    return std::tie(terms, total) < std::tie(other.terms, other.total);
  }

  std::vector<Term> terms;  // By cell, each once, and with no weight of 0.
  int total = 0;
  int origin = kFromBoard;
};
inline constexpr int kMostTerms = kMaxSize * kMaxSize;

// Two different cells, and the digits of the second that go with each digit of
// the first, from 1.
struct Pair {
  Cell first;
  Cell second;
  std::array<DigitSet, kMaxSize> partners;
  int origin = kFromBoard;
};

// At least one of the branches holds.
struct AnyOf {
  // All of its parts hold.
  struct Branch {
    std::vector<Automaton> automata;
    std::vector<AnyOf> choices;
  };

  std::vector<Branch> branches;
  int origin = kFromBoard;
};

// One automaton that tries the branches in turn, and ignores the rest once one
// has held. So a grid has one path, however many branches it satisfies.
Automaton Unroll(const AnyOf& choice, int num_digits);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_PRIMITIVES_H_
