#include "sudoku/generate/judge.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "sudoku/explain.h"
#include "sudoku/human/techniques/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

dlx::Limits BriefLimits(dlx::Limits limits, const Board& board) {
  limits.max_nodes =
      std::min(limits.max_nodes, tuning::NodesPerLayout(SideOfSquare(board)));
  return limits;
}

// `ladder` has just ended before a step that is too hard.
Judgement WhereStuck(const Puzzle& puzzle, const human::Ladder& ladder) {
  Judgement stuck{.kind = Judgement::Kind::kTooHard};
  for (const Cell cell : puzzle.rules.board().cells()) {
    if (ladder.grid()[cell] != 0) continue;
    stuck.open.push_back(cell);
    stuck.gap += puzzle.rules.size() - ladder.struck()[cell];
  }
  return stuck;
}

}  // namespace

int SideOfSquare(const Board& board) {
  return static_cast<int>(std::lround(std::sqrt(board.cells().size())));
}

Judge::Judge(const Recipe& recipe, const dlx::Limits& limits)
    : recipe_(recipe),
      limits_(limits),
      checker_({.limits = BriefLimits(limits, recipe.rules.board())}),
      // Harder techniques would only rate puzzles that are rejected anyway.
      ladder_(human::TechniquesUpTo(recipe.most), recipe.most) {}

Judgement Judge::Prove(const Puzzle& puzzle, const Grid& solution) {
  const CheckResult result = checker_.Check(puzzle);
  status_.Update(result.status);
  if (result.verdict == Verdict::kUnique)
    return {.kind = Judgement::Kind::kRight, .nodes = result.nodes};
  if (result.verdict != Verdict::kMultiple) return {};
  const Grid& rival =
      result.solution != solution ? result.solution : result.other_solution;
  Judgement ambiguous{.kind = Judgement::Kind::kAmbiguous};
  for (Cell cell = 0; cell < std::ssize(rival); ++cell) {
    if (rival[cell] != solution[cell]) ambiguous.open.push_back(cell);
  }
  return ambiguous;
}

Judgement Judge::Grade(const Puzzle& puzzle, const Grid& solution) {
  if (!recipe_.is_graded()) return {Judgement::Kind::kRight};
  Difficulty found = ladder_.Rate(puzzle, solution,
                                  {.timeout = limits_.timeout,
                                   .cancel = limits_.cancel,
                                   .poll = limits_.poll});
  if (found.stop != dlx::Stop::kExhausted) return {};
  if (found.rating > recipe_.most) return WhereStuck(puzzle, ladder_);
  if (recipe_.Admits(found))
    return {.kind = Judgement::Kind::kRight, .difficulty = std::move(found)};
  // A technique that is missing counts as a tenth, and draws the rating up to
  // its own.
  Judgement easy{.kind = Judgement::Kind::kTooEasy,
                 .gap = std::max(recipe_.least - found.rating, 0)};
  for (int i = 0; i < human::kNumTechniques; ++i) {
    const auto technique = static_cast<Technique>(i);
    if (recipe_.required.Has(technique) && !found.used.Has(technique))
      easy.gap += 1 + std::max(human::kTechniques[i].rating - found.rating, 0);
  }
  return easy;
}

}  // namespace gavotte::sudoku
