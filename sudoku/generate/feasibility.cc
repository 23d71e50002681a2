#include "sudoku/generate/feasibility.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/audit/symmetry.h"
#include "sudoku/checker.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku {
namespace {

// Two lines through the same boxes can be swapped if neither has a clue.
std::string TwoEmptyLines(const Rules& rules,
                          const std::vector<bool>& pattern) {
  const int size = rules.board().num_rows();
  const auto is_empty = [&](int house) {
    return std::ranges::none_of(rules.houses()[house].cells,
                                [&](Cell cell) { return pattern[cell]; });
  };
  for (int house = 0; house < 2 * size; ++house) {
    const int band =
        house < size ? rules.options().box_rows : rules.options().box_columns;
    for (int other = house - house % size % band;
         other < house && is_empty(house); ++other) {
      if (is_empty(other))
        return absl::StrCat(rules.houses()[other].Name(), " and ",
                            rules.houses()[house].Name());
    }
  }
  return "";
}

// Empty if nothing is wrong.
std::string FaultOfPattern(const Recipe& recipe) {
  const Rules& rules = recipe.rules;
  const std::vector<bool>& pattern = recipe.pattern;
  if (std::ssize(pattern) != rules.num_cells())
    return absl::StrCat("the pattern has ",
                        text::Plural(pattern.size(), "cell"), ", and the grid ",
                        rules.num_cells());
  for (const Cell hole : rules.board().holes()) {
    if (pattern[hole])
      return absl::StrCat("the pattern has a clue in ", rules.CellName(hole),
                          ", which lies in no grid");
  }
  for (const Cell cell : rules.board().cells()) {
    if (pattern[cell] !=
        pattern[*ImageOf(cell, rules.board(), recipe.symmetry)])
      return "the pattern lacks that symmetry";
  }
  const auto clues = std::ranges::count(pattern, true);
  if (clues == 0) return "the pattern has no clue";
  if (!rules.is_classic() || recipe.variant != Variant::kNone) return "";
  // For 9x9 that was proved by McGuire, Tugemann and Civario in 2012.
  if (const int fewest = rules.size() == 9 ? 17 : rules.size() - 1;
      clues < fewest)
    return absl::StrCat("the pattern has ", text::Plural(clues, "clue"),
                        ", and no proper puzzle of that size has fewer than ",
                        fewest);
  const std::string lines = TwoEmptyLines(rules, pattern);
  return lines.empty() ? ""
                       : absl::StrCat("the pattern has no clue in ", lines,
                                      ", so they could be swapped");
}

std::string FaultOfForm(const Recipe& recipe) {
  const RuleOptions& options = recipe.rules.options();
  if (!HasSymmetry(recipe.rules.board(), recipe.symmetry))
    return "the board lacks that symmetry";
  if (recipe.variant == Variant::kJigsaw &&
      (recipe.rules.board().grids().size() > 1 ||
       recipe.rules.board().num_rows() == 1))
    return "only a single grid can be made a jigsaw";
  if (recipe.variant == Variant::kJigsaw && !options.regions.empty())
    return "the rules have regions already";
  if (recipe.variant == Variant::kKiller) {
    if (!options.cages.empty()) return "the rules have cages already";
    if (recipe.is_graded()) return "a killer cannot be graded";
    if (!recipe.pattern.empty() || recipe.symmetry != Symmetry::kNone)
      return "a killer has no clues, and so no pattern or symmetry";
  }
  return recipe.pattern.empty() ? "" : FaultOfPattern(recipe);
}

}  // namespace

absl::Status RequirePossible(const Recipe& recipe, const dlx::Limits& limits) {
  if (const std::string fault = FaultOfForm(recipe); !fault.empty())
    return absl::InvalidArgumentError(fault);

  if (recipe.least > recipe.most ||
      !human::TechniquesUpTo(recipe.most).HasAll(recipe.required))
    return absl::InvalidArgumentError(
        "no puzzle can have that grade, rating and technique at once");
  if (recipe.rules.is_classic() || recipe.variant == Variant::kJigsaw)
    return absl::OkStatus();
  const CheckResult empty =
      Checker({.max_solutions = 1, .limits = limits})
          .Check({recipe.rules, Grid(recipe.rules.num_cells())});
  if (empty.verdict == Verdict::kUnsolvable)
    return absl::InvalidArgumentError("no grid of that size obeys the rules");
  return empty.status;
}

}  // namespace gavotte::sudoku
