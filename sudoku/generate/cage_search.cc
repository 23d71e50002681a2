#include "sudoku/generate/cage_search.h"

#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

// Whether the puzzle must be expert or beyond.
bool IsSevere(const Recipe& recipe) { return GradeOf(recipe.least) >= 3; }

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
  const Grain first = GradeOf(recipe_.most) == 0 ? Grain::kFine : Grain::kUsual;
  Draft best =
      Settle(CageLayout(board, solution_, recipe_.variant, first, random_),
             first, tuning::kCageStepsPerRow * SideOfSquare(board));
  if (!best.is_proper) return std::nullopt;
  if (IsSevere(recipe_))
    best = Toughen(std::move(best), GradeOf(recipe_.least) == kNumGrades - 1
                                        ? tuning::kNodesOfExtremeCages
                                        : tuning::kNodesOfExpertCages);
  Judgement found = judge_.Grade(best.puzzle, solution_);
  for (int stalled = 0; !found.is_right(); ++stalled) {
    if (stalled >= MostIdleRedraws() || judge_.IsOver() ||
        found.kind == Judgement::Kind::kUndecided)
      return std::nullopt;
    Draft next = !found.open.empty() ? Redraw(best, found.open, Grain::kFine)
                 : IsSevere(recipe_)
                     ? Toughen(best, 2 * best.nodes + 1)
                     : Redraw(best, board.cells(), Grain::kCoarse);
    if (!next.is_proper) continue;
    Judgement anew = judge_.Grade(next.puzzle, solution_);
    if (anew.distance() > found.distance()) continue;
    if (anew.distance() < found.distance()) stalled = 0;
    best = std::move(next);
    found = std::move(anew);
  }
  return Generated{std::move(best.puzzle), solution_,
                   std::move(found.difficulty)};
}

int CageSearch::MostIdleRedraws() const {
  return tuning::kIdleRedrawsPerRow * SideOfSquare(recipe_.rules.board());
}

// Around one of the cells `among`.
CageSearch::Draft CageSearch::Redraw(const Draft& draft,
                                     const std::vector<Cell>& among,
                                     Grain grain) {
  CageLayout layout = draft.layout;
  layout.Redraw(AnyOf(among, random_), grain);
  return Settle(std::move(layout), grain, tuning::kCageStepsPerChange);
}

// Enlarges cages until the proof takes so many nodes or up to twice that, if it
// can. That goes roughly with the rating, and near the top of the ladder is far
// quicker to find.
CageSearch::Draft CageSearch::Toughen(Draft draft, uint64_t nodes) {
  for (int stalled = 0; stalled < MostIdleRedraws() && draft.nodes < nodes;
       ++stalled) {
    Draft next = Redraw(draft, recipe_.rules.board().cells(), Grain::kCoarse);
    if (!next.is_proper || next.nodes < draft.nodes || next.nodes > 2 * nodes)
      continue;
    if (next.nodes > draft.nodes) stalled = 0;
    draft = std::move(next);
  }
  return draft;
}

// Redraws until the puzzle is proper and has few cages of one cell, or the
// steps run out.
CageSearch::Draft CageSearch::Settle(CageLayout layout, Grain grain,
                                     int steps) {
  const int most_singles = SideOfSquare(recipe_.rules.board()) / 4;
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
      if (proof.is_right())
        return {std::move(layout), std::move(puzzle), true, proof.nodes};
      if (proof.kind != Judgement::Kind::kAmbiguous) break;
      faults = std::move(proof.open);
    }
    layout.Redraw(AnyOf(faults, random_), grain);
  }
  return {std::move(layout)};
}

}  // namespace gavotte::sudoku
