// Rules in words.

#ifndef SUDOKU_CONSTRAINTS_WORDING_H_
#define SUDOKU_CONSTRAINTS_WORDING_H_

#include <string>
#include <vector>

#include "sudoku/constraints/rule_type.h"

namespace gavotte::sudoku::internal {

// Such as "cage of 7 at r1c1 r1c2".
std::string NameWithArguments(const Rule& rule);

// One of `Rules::all` as a solver would point to it, such as "7 cage at r1c1".
std::string ShortNameOf(const Rules& rules, int index);

// A sentence that needs no drawing, for a rule that only may hold.
std::string StatementOf(const Instance& rule);

// The `Words` of the rules, each once.
std::vector<std::string> DifferentWordsOf(const std::vector<Instance>& rules,
                                          bool skip_plain_marks = false);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_WORDING_H_
