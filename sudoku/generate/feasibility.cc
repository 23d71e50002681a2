#include "sudoku/generate/feasibility.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/audit/symmetry.h"
#include "sudoku/checker.h"
#include "sudoku/constraints/traits.h"
#include "sudoku/generate/orbits.h"
#include "sudoku/generate/variants.h"
#include "sudoku/human/ladder.h"
#include "sudoku/human/paper/position.h"
#include "sudoku/human/techniques/table.h"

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

// No proper puzzle has fewer.
int FewestCluesFor(const Recipe& recipe) {
  const Rules& rules = recipe.rules;
  if (InventsCages(recipe.variant) ||
      internal::FindRuleBeyond(internal::RuleKind::kPeers, rules))
    return 0;
  if (rules.is_classic() && recipe.variant == Variant::kNone) {
    // These were found by exhaustive search, for 9x9 by McGuire, Tugemann and
    // Civario in 2012.
    if (rules.size() == 4) return 4;
    if (rules.size() == 6) return 8;
    if (rules.size() == 9) return 17;
  }
  // Two digits without a clue could be swapped.
  return std::min(rules.size() - 1,
                  static_cast<int>(rules.board().cells().size()));
}

// These are empty if nothing is wrong.

std::string FaultOfClues(const Recipe& recipe, ClueRange range) {
  const Board& board = recipe.rules.board();
  if (range.least < 0 || range.least > range.most)
    return "`clues` must be a rising range";
  if (range.least > std::ssize(board.cells()))
    return absl::StrCat("`clues` asks for at least ", range.least,
                        ", and there are only ", board.cells().size(),
                        " cells");
  const int fewest = FewestCluesFor(recipe);
  if (range.most < fewest)
    return absl::StrCat("`clues` allows at most ", range.most,
                        ", and no proper puzzle of that size has fewer than ",
                        fewest);
  if (Orbits(board, recipe.symmetry)
          .CountsIn({std::max(range.least, fewest), range.most})
          .empty())
    return "no proper puzzle with that symmetry has such a number of `clues`";
  return "";
}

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
  if (recipe.clues &&
      (clues < recipe.clues->least || clues > recipe.clues->most))
    return absl::StrCat("the pattern has ", text::Plural(clues, "clue"),
                        ", and `clues` asks for another number");
  if (const int fewest = FewestCluesFor(recipe); clues < fewest)
    return absl::StrCat("the pattern has ", text::Plural(clues, "clue"),
                        ", and no proper puzzle of that size has fewer than ",
                        fewest);
  if (!rules.is_classic() || recipe.variant != Variant::kNone) return "";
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
  if ((recipe.variant == Variant::kKiller && !options.cages.empty()) ||
      (recipe.variant == Variant::kKenKen &&
       std::ranges::count(options.more, kArithmeticCages, &Rule::type) > 0))
    return "the rules have cages already";
  if (InventsCages(recipe.variant) && recipe.symmetry != Symmetry::kNone &&
      !recipe.clues && recipe.pattern.empty())
    return "a puzzle of cages has no clues, and so no symmetry, unless `clues` "
           "asks for some";
  if (recipe.clues) {
    if (std::string fault = FaultOfClues(recipe, *recipe.clues); !fault.empty())
      return fault;
  }
  return recipe.pattern.empty() ? "" : FaultOfPattern(recipe);
}

std::string FaultOfTechniques(const Recipe& recipe) {
  if (recipe.least > recipe.most ||
      !human::TechniquesUpTo(recipe.most).HasAll(recipe.required))
    return "no puzzle can have that grade, rating and technique at once";
  if (recipe.required.empty()) return "";
  human::Position blank;
  blank.Reset({recipe.rules, Grid(recipe.rules.num_cells())});
  const bool has_cages = InventsCages(recipe.variant);
  for (int i = 0; i < human::kNumTechniques; ++i) {
    const human::TechniqueRow& row = human::kTechniques[i];
    if (!recipe.required.Has(static_cast<Technique>(i))) continue;
    if ((row.assumes_uniqueness && (has_cages || !blank.has_only_houses())) ||
        (row.needs_conditions && !has_cages && !blank.has_conditions()))
      return absl::StrCat("the technique ", text::Quote(row.name),
                          " never applies under those rules");
  }
  return "";
}

}  // namespace

absl::Status RequirePossible(const Recipe& recipe, const dlx::Limits& limits) {
  if (const std::string fault = FaultOfForm(recipe); !fault.empty())
    return absl::InvalidArgumentError(fault);
  if (const std::string fault = FaultOfTechniques(recipe); !fault.empty())
    return absl::InvalidArgumentError(fault);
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
