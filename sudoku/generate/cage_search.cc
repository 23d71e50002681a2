#include "sudoku/generate/cage_search.h"

#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

Grain FirstGrain(const Recipe& recipe) {
  if (GradeOf(recipe.most) == 0) return Grain::kFine;
  return GradeOf(recipe.least) >= 3 ? Grain::kCoarse : Grain::kUsual;
}

}  // namespace

CageSearch::CageSearch(const Recipe& recipe, const Orbits& orbits,
                       const Grid& solution, Judge& judge, base::Random& random)
    : recipe_(recipe),
      solution_(solution),
      judge_(judge),
      random_(random),
      clues_(solution.size()) {
  for (Cell cell = 0; cell < std::ssize(recipe.pattern); ++cell) {
    if (recipe.pattern[cell]) clues_[cell] = solution[cell];
  }
  if (!recipe.clues || !recipe.pattern.empty()) return;
  for (const int orbit : orbits.Choose(*recipe.clues, random)) {
    for (const Cell cell : orbits[orbit]) clues_[cell] = solution[cell];
  }
}

std::optional<Generated> CageSearch::Steer() {
  const Board& board = recipe_.rules.board();
  const int side = SideOf(board);
  const Grain first = FirstGrain(recipe_);
  Draft best =
      Settle(CageLayout(board, solution_, recipe_.variant, first, random_),
             first, tuning::kCageStepsPerRow * side);
  if (best.judgement.kind > Judgement::Kind::kTooHard) return std::nullopt;
  for (int stalled = 0; !best.judgement.is_right(); ++stalled) {
    if (stalled >= tuning::kIdleRedrawsPerRow * side || judge_.IsOver())
      return std::nullopt;
    const bool is_hard = best.judgement.kind == Judgement::Kind::kTooHard;
    const Grain grain = is_hard ? Grain::kFine : Grain::kCoarse;
    const bool is_stuck = is_hard && !best.judgement.open.empty();
    CageLayout layout = best.layout;
    layout.Redraw(
        AnyOf(is_stuck ? best.judgement.open : board.cells(), random_), grain);
    Draft next = Settle(std::move(layout), grain, tuning::kCageStepsPerChange);
    if (next.judgement.distance() < best.judgement.distance()) stalled = 0;
    if (next.judgement.distance() <= best.judgement.distance())
      best = std::move(next);
  }
  return Generated{std::move(best.puzzle), solution_,
                   std::move(best.judgement.difficulty)};
}

// Redraws until the puzzle is proper and has few cages of one cell, and then
// grades it. It is undecided if the steps run out.
CageSearch::Draft CageSearch::Settle(CageLayout layout, Grain grain,
                                     int steps) {
  const int most_singles = SideOf(recipe_.rules.board()) / 4;
  for (int step = 0; step < steps && !judge_.IsOver(); ++step) {
    std::vector<Cell> faults = layout.Singles();
    if (std::ssize(faults) <= most_singles) {
      RuleOptions options = recipe_.rules.options();
      layout.AddTo(options);
      absl::StatusOr<Rules> rules =
          Rules::Create(recipe_.rules.size(), options);
      if (!rules.ok()) break;
      Puzzle puzzle{*std::move(rules), clues_};
      Judgement proof = judge_.Prove(puzzle, solution_);
      if (proof.is_right()) {
        Judgement grade = judge_.Grade(puzzle, solution_);
        return {std::move(layout), std::move(puzzle), std::move(grade)};
      }
      if (proof.kind != Judgement::Kind::kAmbiguous) break;
      faults = std::move(proof.open);
    }
    layout.Redraw(AnyOf(faults, random_), grain);
  }
  return {std::move(layout)};
}

}  // namespace gavotte::sudoku
