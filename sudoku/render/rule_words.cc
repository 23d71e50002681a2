// A puzzle's rules in words.

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/tints.h"
#include "sudoku/constraints/wording.h"
#include "sudoku/render.h"

namespace gavotte::sudoku {

std::vector<std::string> DescribeRules(const Rules& rules, Wording wording,
                                       Ink ink) {
  if (wording == Wording::kNone) return {};
  std::vector<std::string> sentences = internal::DifferentWordsOf(
      internal::RuleSet::Of(rules).instances(),
      /*skip_plain_marks=*/wording == Wording::kBeyondMarks);
  if (ink == Ink::kBlack) {
    for (std::string& words : sentences) words = internal::InBlackInk(words);
  }
  const Board& board = rules.board();
  if (!board.shape().extra_cells.empty())
    sentences.insert(sentences.begin(),
                     "Only the rules that name them bind the cells outside the "
                     "grid.");
  if (board.grids().size() > 1)
    sentences.insert(
        sentences.begin(),
        absl::StrCat("Each of the ", board.grids().size(),
                     " overlapping grids is a puzzle with its own rows and "
                     "columns."));
  if (board.least_value() == 0 || board.num_digits() != board.shape().rows ||
      board.num_digits() != board.shape().columns)
    sentences.insert(sentences.begin(),
                     absl::StrCat("The digits are ", board.least_value(),
                                  " to ", board.greatest_value(), "."));
  return sentences;
}

std::string NameRule(const Rule& rule) {
  return internal::NameWithArguments(rule);
}

}  // namespace gavotte::sudoku
