// The definition of `Form`, which the public header leaves open.

#ifndef SUDOKU_HUMAN_PAPER_FORM_H_
#define SUDOKU_HUMAN_PAPER_FORM_H_

#include <cstdint>

#include "sudoku/explain.h"

namespace gavotte::sudoku {

// The kinds within one technique.
enum class Form : uint8_t {
  kPlain,
  kPivotHasDigit,  // Of a wing.
  // Of a unique loop or a BUG, by where the extra candidates are.
  kOneCell,
  kOneDigit,
  kNakedSet,
  kLockedDigit,
  // Of chains.

  kSelfContradiction,  // An assumption leads to its own opposite.
  kContradiction,      // It leads to something and to the opposite of that.
  kEitherWay,          // It and its opposite lead to the same.
  kEveryDigit,         // All digits of a cell lead to the same,
  kEveryPlace,         // or all places of a digit in a house.
  // Of a rule or a house sum.
  kRequiredDigit,
  // Within a contradiction.
  kImpossible,  // The last step: a cell, a house or a rule has no way left.
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_HUMAN_PAPER_FORM_H_
