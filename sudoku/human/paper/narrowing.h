// What one primitive plainly rules out, without trying anything.

#ifndef SUDOKU_HUMAN_PAPER_NARROWING_H_
#define SUDOKU_HUMAN_PAPER_NARROWING_H_

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "sudoku/constraints/primitives.h"
#include "sudoku/constraints/sums.h"

namespace gavotte::sudoku::human {

// Cells with different digits. If there are any sets, they form one of them.
struct Combination {
  std::vector<Cell> cells;
  std::vector<DigitSet> sets;
};

struct Total {
  std::vector<internal::TermClique> cliques;
  int total = 0;
};

// A primitive in the form in which a person thinks of it.
using Part = std::variant<const internal::Restriction*, const internal::Pair*,
                          Combination, Total, const internal::Automaton*,
                          const internal::AnyOf*>;

// Whether cells that may hold `digits` might form the set.
bool MayForm(DigitSet set, std::span<const DigitSet> digits);

// The digits that each cell of a model may hold, for scratch work.
class Narrower {
 public:
  explicit Narrower(int num_cells) : digits_(num_cells) {}

  DigitSet& operator[](Cell cell) { return digits_[cell]; }

  // These return false if some cell is left without a digit.
  bool Keep(Cell cell, DigitSet digits) {
    changes_ += (digits_[cell] & ~digits) != 0 ? 1 : 0;
    return (digits_[cell] &= digits) != 0;
  }
  bool Apply(const Part& part) {
    return std::visit([this](const auto& each) { return Narrow(each); }, part);
  }

  // Both only ever rise. A unit of work is about one cell, set or edge.
  int64_t changes() const { return changes_; }
  int64_t work() const { return work_; }

 private:
  bool Narrow(const internal::Restriction* restriction);
  bool Narrow(const internal::Pair* pair);
  bool Narrow(const Combination& combination);
  bool Narrow(const Total& sum);
  bool Narrow(const internal::Automaton* automaton);
  bool Narrow(const internal::AnyOf* choice);
  bool Narrow(const internal::AnyOf::Branch& branch);

  std::vector<DigitSet> digits_;
  std::vector<uint8_t> states_;
  int64_t changes_ = 0;
  int64_t work_ = 0;
};

// Appends them, perhaps with repeats.
void ListCells(const Part& part, std::vector<Cell>& cells);

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_NARROWING_H_
