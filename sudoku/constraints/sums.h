// What can be told of sums of digits.

#ifndef SUDOKU_CONSTRAINTS_SUMS_H_
#define SUDOKU_CONSTRAINTS_SUMS_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/constraints/model.h"

namespace gavotte::sudoku::internal {

std::vector<Linear::Term> TermsOf(std::span<const Cell> cells, int weight = 1);

// Terms of one weight whose cells must all differ.
struct TermClique {
  std::vector<Cell> cells;
  int weight = 0;
};

// Splits the terms into cliques that are as large as it can find, since those
// bound the sum most tightly.
std::vector<TermClique> CliquesOf(const Linear& linear, const Model& model);

// The least and the greatest sum of so many different digits.
inline int LeastSum(int count) { return count * (count + 1) / 2; }
inline int GreatestSum(int count, int num_digits) {
  return count * (num_digits + 1) - LeastSum(count);
}

// An automaton whose states are the partial sums. It leaves out sums that only
// equal digits in peers could reach. There must be a term.
Automaton Unroll(const Linear& linear, const Model& model);

// The sets of `count` different digits that add up to `sum`, or the first
// `most` of them.
std::vector<DigitSet> CombinationsOf(int count, int sum, int num_digits,
                                     size_t most = SIZE_MAX);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_SUMS_H_
