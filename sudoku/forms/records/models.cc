#include "sudoku/write.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/formats.h"
#include "sudoku/encoder.h"

namespace gavotte::sudoku {
namespace {

std::vector<std::vector<dlx::OptionId>> OptionsOfItems(
    const dlx::Problem& problem) {
  std::vector<std::vector<dlx::OptionId>> options(problem.num_items());
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    for (const dlx::Entry& entry : problem.entries(option))
      options[static_cast<int>(entry.item)].push_back(option);
  }
  return options;
}

}  // namespace

std::string KnuthModel(const Puzzle& puzzle) {
  // Its names are plain words.
  return base::Unwrap(dlx::FormatProblem(EncodePuzzle(puzzle)));
}

std::string LpModel(const Puzzle& puzzle) {
  const int size = puzzle.rules.size();
  const auto name = [size](dlx::OptionId option) {
    if (option >= size * size * size) return absl::StrCat("helper_", option);
    return absl::StrCat("x_", option / size / size + 1, "_",
                        option / size % size + 1, "_", option % size + 1);
  };
  const dlx::Problem problem = EncodeRules(puzzle.rules);
  std::string text =
      "\\ x_R_C_D is 1 if row R, column C holds digit D.\nMinimize\n nothing: "
      "0 x_1_1_1\nSubject To\n";
  const auto options_of = OptionsOfItems(problem);
  for (int item = 0; item < problem.num_items(); ++item) {
    const std::vector<dlx::OptionId>& options = options_of[item];
    for (const dlx::OptionId option : options)
      absl::StrAppend(&text, " + ", name(option));
    text += problem.is_primary(dlx::Item{item}) ? " = 1\n" : " <= 1\n";
  }
  const dlx::Query clues = EncodeClues(puzzle);
  for (const dlx::OptionId option : clues.forced)
    absl::StrAppend(&text, " ", name(option), " = 1\n");
  for (const dlx::OptionId option : clues.forbidden)
    absl::StrAppend(&text, " ", name(option), " = 0\n");
  text += "Binary\n";
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option)
    absl::StrAppend(&text, " ", name(option), "\n");
  return text + "End\n";
}

std::string CnfModel(const Puzzle& puzzle) {
  const dlx::Problem problem = EncodeRules(puzzle.rules);
  const dlx::Query clues = EncodeClues(puzzle);
  std::string clauses;
  size_t count = clues.forced.size() + clues.forbidden.size();
  for (const dlx::OptionId option : clues.forced)
    absl::StrAppend(&clauses, option + 1, " 0\n");
  for (const dlx::OptionId option : clues.forbidden)
    absl::StrAppend(&clauses, -option - 1, " 0\n");
  const auto options_of = OptionsOfItems(problem);
  for (int item = 0; item < problem.num_items(); ++item) {
    const std::vector<dlx::OptionId>& options = options_of[item];
    if (problem.is_primary(dlx::Item{item})) {
      for (const dlx::OptionId option : options)
        absl::StrAppend(&clauses, option + 1, " ");
      clauses += "0\n";
      ++count;
    }
    for (size_t i = 0; i < options.size(); ++i) {
      for (size_t j = 0; j < i; ++j)
        absl::StrAppend(&clauses, -options[j] - 1, " ", -options[i] - 1,
                        " 0\n");
    }
    count += options.size() * (options.size() - 1) / 2;
  }
  const int size = puzzle.rules.size();
  return absl::StrCat(
      "c Variable ", size * size, "(R-1) + ", size,
      "(C-1) + D is true if row R, column C holds digit D.\np cnf ",
      problem.num_options(), " ", count, "\n", clauses);
}

}  // namespace gavotte::sudoku
