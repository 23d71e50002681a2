// The few primitives to which every rule is lowered. Engines and exporters know
// only these, and never a rule.

#ifndef SUDOKU_CONSTRAINTS_MODEL_H_
#define SUDOKU_CONSTRAINTS_MODEL_H_

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sudoku/constraints/automaton.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::internal {

// Cells with different digits.
struct Distinct {
  std::vector<Cell> cells;
  int sum = 0;                 // Of the digits, unless it is 0.
  std::vector<DigitSet> sets;  // If there are any, the digits form one of them.
};

// Digits times weights add up to `total`.
struct Linear {
  struct Term {
    auto operator<=>(const Term&) const = default;

    Cell cell;
    int weight;
  };
  auto operator<=>(const Linear&) const = default;

  std::vector<Term> terms;  // By cell, each once, and with no weight of 0.
  int total = 0;
};

// Two different cells, and the digits of the second that go with each digit of
// the first, from 1.
struct Pair {
  Cell first;
  Cell second;
  std::array<DigitSet, kMaxSize> partners;
};

using Relation = std::function<bool(int first, int second)>;

class Model {
 public:
  explicit Model(int size);

  // For the rules. A cell may occur more than once, except in a house or among
  // distinct cells.

  void AddHouse(House house);
  void AddDistinct(Distinct distinct);
  void Restrict(Cell cell, DigitSet digits) { allowed_[cell] &= digits; }
  void MakePeers(std::span<const Cell> cells);
  void AddPair(Cell first, Cell second, const Relation& allows);
  void AddLinear(std::vector<Linear::Term> terms, int total);
  void AddEqualSums(const std::vector<std::vector<Cell>>& groups);
  void AddAutomaton(std::vector<Cell> cells, const Transition& next);
  // Call it after the last rule.
  void Finish();

  // For the engines.

  int size() const { return size_; }
  int num_cells() const { return size_ * size_; }
  DigitSet allowed(Cell cell) const { return allowed_[cell]; }
  // All cells that are known to differ from this one, in order.
  const std::vector<Cell>& peers(Cell cell) const { return peers_[cell]; }
  bool ArePeers(Cell a, Cell b) const {
    return are_peers_[a * num_cells() + b] != 0;
  }
  const std::vector<House>& houses() const { return houses_; }
  const std::vector<Distinct>& distincts() const { return distincts_; }
  const std::vector<Linear>& linears() const { return linears_; }
  const std::vector<Pair>& pairs() const { return pairs_; }
  const std::vector<Automaton>& automata() const { return automata_; }

  // About as many entries as the primitives have once they are unrolled.
  int64_t bulk() const { return bulk_; }

 private:
  int size_;
  int64_t bulk_ = 0;
  std::vector<DigitSet> allowed_;
  std::vector<uint8_t> are_peers_;
  std::vector<std::vector<Cell>> peers_;
  std::vector<House> houses_;
  std::vector<Distinct> distincts_;
  std::vector<Linear> linears_;
  std::vector<Pair> pairs_;
  std::vector<Automaton> automata_;
};

std::vector<Linear::Term> TermsOf(std::span<const Cell> cells, int weight = 1);

// Terms of one weight whose cells must all differ.
struct TermClique {
  std::vector<Cell> cells;
  int weight = 0;
};

// Splits the terms greedily, taking the largest clique first.
std::vector<TermClique> CliquesOf(const Linear& linear, const Model& model);

// The least and the greatest sum of so many different digits.
inline int LeastSum(int count) { return count * (count + 1) / 2; }
inline int GreatestSum(int count, int size) {
  return count * (size + 1) - LeastSum(count);
}

// An automaton whose states are the partial sums. It leaves out sums that only
// equal digits in peers could reach. There must be a term.
Automaton Unroll(const Linear& linear, const Model& model);

// The sets of `count` different digits that add up to `sum`, or the first
// `most` of them.
std::vector<DigitSet> CombinationsOf(int count, int sum, int size,
                                     size_t most = SIZE_MAX);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_MODEL_H_
