// The generator's short cuts, against one plain check for each orbit.

#include "sudoku/generate/thinner.h"

#include <set>
#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/generate/classic_view.h"
#include "sudoku/generate/filler.h"
#include "tests/support/sudoku_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::sudoku {
namespace {

using Finding = PlainView::Finding;

// One in ten has failed already.
std::vector<Draft> FullDrafts(const Rules& rules, const Orbits& orbits,
                              int count) {
  std::vector<Draft> drafts;
  Checker solver({Engine::kDlx, 1});
  for (int i = 0; i < count; ++i) {
    Draft& draft = drafts.emplace_back(Draft{base::Random(i), {rules}});
    if (i % 10 == 9) continue;
    while (draft.solution.empty()) {
      draft.puzzle.clues.assign(rules.num_cells(), 0);
      for (int clue = 0; clue < rules.size() / 2; ++clue) {
        draft.puzzle.clues[draft.random.Below(rules.num_cells())] =
            1 + draft.random.Below(rules.size());
      }
      draft.solution = solver.Check(draft.puzzle).solution;
    }
    draft.puzzle.clues = draft.solution;
    draft.order = draft.random.Permutation(orbits.size());
  }
  return drafts;
}

Grid ThinPlainly(Draft draft, const Orbits& orbits, Checker& checker) {
  for (; !draft.order.empty(); draft.order.pop_back()) {
    Puzzle fewer = draft.puzzle;
    for (const Cell cell : orbits[draft.order.back()]) fewer.clues[cell] = 0;
    if (checker.Check(fewer).verdict == Verdict::kUnique)
      draft.puzzle = std::move(fewer);
  }
  return draft.puzzle.clues;
}

void ExpectThinnedPlainly(const Rules& rules, Symmetry symmetry, int count) {
  const Orbits orbits(rules.board(), symmetry);
  const std::vector<Draft> full = FullDrafts(rules, orbits, count);
  std::vector<Draft> drafts = full;
  Thinner thinner(rules, orbits, {});
  thinner.Thin(drafts);
  EXPECT_TRUE(thinner.status().ok());
  Checker reference({Engine::kDlx});
  for (int i = 0; i < count; ++i) {
    ASSERT_EQ(drafts[i].puzzle.clues, ThinPlainly(full[i], orbits, reference));
    ASSERT_EQ(drafts[i].solution, full[i].solution);
    ASSERT_TRUE(drafts[i].puzzle.candidates.empty());
  }
}

TEST(Thinner, KeepsTheNeededCluesOfMoreGridsThanLanes) {
  ExpectThinnedPlainly(Rules(), Symmetry::kNone, 300);
}

TEST(Thinner, KeepsTheNeededOrbits) {
  ExpectThinnedPlainly(Rules(), Symmetry::kRotate180, 60);
  ExpectThinnedPlainly(Rules(), Symmetry::kRotate90, 10);
  ExpectThinnedPlainly(*Rules::Create(6), Symmetry::kRotate180, 20);
}

TEST(Thinner, GoesOnWhereTheKernelIsStuck) {
  test::ScopedTuning scoped;
  scoped.Set(tuning::kPatience, 2);
  scoped.Set(tuning::kPercentRemovedAtOnce, 0);
  ExpectThinnedPlainly(Rules(), Symmetry::kNone, 10);
  ExpectThinnedPlainly(Rules(), Symmetry::kRotate180, 10);
}

TEST(Thinner, SwapsDigitsOnlyWhereTheRulesAllow) {
  for (const RuleOptions& options : std::vector<RuleOptions>{
           {},
           {.diagonals = true},
           {.anti_king = true},
           {.cages = {{5, {{0, 0}, {0, 1}}}, {9, {{3, 2}, {4, 2}}}}}}) {
    ExpectThinnedPlainly(*Rules::Create(6, options), Symmetry::kNone, 40);
  }
}

TEST(ClassicView, FindsWhatThePlainViewFindsButLongChains) {
  const Orbits orbits(Rules().board(), Symmetry::kNone);
  PlainView plain{Rules()};
  std::set<Finding> found;
  for (const Draft& draft : FullDrafts(Rules(), orbits, 9)) {
    ClassicView classic;
    classic.Reset(draft.solution, draft.solution);
    PlainView::Sets sets = plain.SetsOf(draft.solution, draft.solution);
    for (const Cell cell : draft.order) {
      PlainView::Toggle(cell, sets);
      const Finding expected = plain.LookAt(cell, draft.solution[cell], sets);
      const Finding finding = classic.Remove(cell);
      ASSERT_TRUE(finding == expected ||
                  (finding == Finding::kUnknown && expected == Finding::kFree));
      found.insert(finding);
    }
  }
  EXPECT_EQ(found.size(), 3U);
}

TEST(Filler, FindsTheSameGridAloneAndInAnyCompany) {
  test::Random random(1);
  std::vector<Puzzle> puzzles(100, {Rules(), Grid(81)});
  std::vector<const Puzzle*> all;
  for (Puzzle& puzzle : puzzles) {
    for (int left = random.Below(12); left > 0; --left)
      puzzle.clues[random.Below(81)] = 1 + random.Below(9);
    all.push_back(&puzzle);
  }
  Checker reference({Engine::kDlx, 1});
  std::vector<CheckResult> together;
  std::vector<CheckResult> alone;
  for (const base::Isa isa : base::SupportedIsas()) {
    FillClassicGrids(all, {}, together, isa);
    for (size_t i = 0; i < all.size(); ++i) {
      FillClassicGrids({&all[i], 1}, {}, alone, base::Isa::kBaseline);
      ASSERT_EQ(together[i].solution, alone[0].solution);
      ASSERT_EQ(IsSolution(puzzles[i], alone[0].solution),
                reference.Check(puzzles[i]).count == 1);
    }
  }
}

}  // namespace
}  // namespace gavotte::sudoku
