// Random rules of every type, and brute force by their plain tests.

#ifndef TESTS_SUPPORT_RANDOM_RULES_H_
#define TESTS_SUPPORT_RANDOM_RULES_H_

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/puzzle.h"

namespace gavotte::test {

std::vector<std::string> AllRuleTypes();

sudoku::Rules OnFourDigits(const std::string& json);
// Small ones of each kind that is no plain square.
std::vector<sudoku::Rules> OtherBoards();

// `rules` and a valid one of that type, by choice one that leaves a solution.
// Nothing if the board allows none.
std::optional<sudoku::Rules> WithRandomRule(base::Random& random,
                                            const sudoku::Rules& rules,
                                            const std::string& type);

// A full grid with some cells blanked, and all ways to fill those that repeat
// no digit in a line. The grid is a solution, if one is easily found.
struct Frame {
  Frame(base::Random& random, const sudoku::Rules& rules);

  std::set<sudoku::Grid> SolutionsUnder(const sudoku::Rules& rules) const;

  sudoku::Grid clues;
  std::vector<sudoku::Grid> fillings;
};

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_RANDOM_RULES_H_
