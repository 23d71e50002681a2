// Branch and bound, the portfolio, and the reasons for having no solution.

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "dlx/internal/engines/table.h"
#include "dlx/internal/engines/weighted/beliefs.h"
#include "dlx/internal/engines/weighted/searcher.h"
#include "dlx/internal/optimise/branch_and_bound.h"
#include "dlx/internal/search/root.h"
#include "dlx/search.h"
#include "dlx/solver.h"
#include "dlx/verify.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::dlx {
namespace {

using test::Altered;
using test::LeastCosts;
using test::WithRandomCosts;
namespace tuning = internal::tuning;

// Pauses it often, and checks its bound each time.
void ExpectBranchAndBoundFinds(const Problem& problem,
                               const std::vector<Solution>& all,
                               size_t wanted) {
  internal::Residual residual;
  residual.Reduce(internal::ProblemData::Of(problem).instance,
                  internal::AssumptionsOf(problem, {}));
  if (!internal::BranchAndBound::Fits(residual.instance())) return;
  std::vector<int64_t> costs;
  for (const OptionId option : residual.original_options())
    costs.push_back(problem.cost(option));
  internal::Incumbents incumbents(costs, wanted);
  const base::Watchdog watchdog;
  internal::BranchAndBound tree(residual.instance(), incumbents, watchdog);
  const std::vector<int64_t> expected = LeastCosts(problem, all, wanted);
  while (!tree.Advance(kNoLimit, 40)) {
    if (incumbents.best().empty() && !all.empty()) {
      ASSERT_LE(tree.LeastCost(), expected[0]);
    }
  }
  std::vector<Solution> found;
  for (const auto& [cost, part] : incumbents.best())
    residual.Complete(part, found.emplace_back());
  EXPECT_EQ(LeastCosts(problem, found, wanted), expected);
}

TEST(BranchAndBound, AgreesWithBruteForce) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  for (int seed = 0; seed < 640; ++seed) {
    SCOPED_TRACE(seed);
    test::ScopedTuning scope;
    scope.Set(tuning::kLeafNodes, seed / 32 % 2 == 0 ? 0 : 20);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_options = 10;
    const Problem problem = WithRandomCosts(test::RandomProblem(random, shape),
                                            seed / 8 % 4, random);
    ExpectBranchAndBoundFinds(problem, test::BruteForce(problem),
                              1 + random.Below(4));
  }
}

TEST(BranchAndBound, AgreesWithDancingLinksWhereItSiftsAndBranches) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  int solvable = 0;
  for (int seed = 0; seed < 192; ++seed) {
    SCOPED_TRACE(seed);
    test::ScopedTuning scope;
    scope.Set(tuning::kLeafNodes, seed / 32 % 2 == 0 ? 0 : 20);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_items = seed % 3 == 0 ? 12 : 24;
    shape.max_options = seed % 3 == 0 ? 400 : 80;
    shape.least_length = seed % 3 == 0 ? 3 : 1;
    const Problem problem = WithRandomCosts(test::RandomProblem(random, shape),
                                            seed / 8 % 4, random);
    const std::optional<std::vector<Solution>> all =
        test::ListByLinks(problem, 20'000);
    if (!all) continue;
    solvable += all->empty() ? 0 : 1;
    ExpectBranchAndBoundFinds(problem, *all, seed % 2 == 0 ? 1 : 3);
  }
  EXPECT_GT(solvable, 30);
}

TEST(Cheapest, ABoundNeverPassesTheOptimumNorASolutionItsStart) {
  for (int seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Problem problem = WithRandomCosts(
        seed < 4 ? test::Queens(9) : test::Dominoes(18, 18), seed % 3, random);
    const CheapestResult whole = *FindCheapest(problem);
    const int64_t optimum = whole.solutions.at(0).cost;
    EXPECT_EQ(whole.lower_bound, optimum);
    const Solution start = *Solver(problem).FindFirst()->solution;
    for (const uint64_t nodes : {0, 2, 50, 400}) {
      const CheapestResult part = *FindCheapest(
          problem, 1, {.limits = {.max_nodes = nodes}, .start = start});
      EXPECT_LE(part.nodes, nodes);
      EXPECT_LE(part.lower_bound.value(), optimum);
      EXPECT_LE(part.solutions.at(0).cost, Verify(problem, start).value());
    }
  }
}

TEST(Cheapest, RefusesAStartThatIsNoSolution) {
  const Problem problem = test::Queens(4);
  EXPECT_EQ(
      FindCheapest(problem, 1, {.start = Solution{1, 7, 8}}).status().message(),
      "the start is not a solution: item '#3' is in 0 options, but needs 1");
  EXPECT_EQ(FindCheapest(problem, 1,
                         {.forbidden = {7}, .start = Solution{1, 7, 8, 14}})
                .status()
                .message(),
            "the start is not a solution: it has the forbidden option 7");
}

// Too many options for the engines to have the first turn.
TEST(CheapestThreads, TheRaceEndsAlike) {
  test::Random random(1);
  const Problem problem = WithRandomCosts(test::Queens(17), 0, random);
  const CheapestResult alone = *FindCheapest(problem, 3, {.threads = 1});
  const CheapestResult together = *FindCheapest(problem, 3, {.threads = 3});
  const CheapestResult plainly =
      *FindCheapest(problem, 3, {.engine = Engine::kBitset});
  for (size_t i = 0; i < 3; ++i) {
    EXPECT_EQ(together.solutions.at(i).options, alone.solutions.at(i).options);
    EXPECT_EQ(plainly.solutions.at(i).cost, alone.solutions.at(i).cost);
  }
}

// With so many items it runs on Dancing Links, and otherwise on bitsets.
TEST(Weighted, AHuntThatRestartsStillListsEverySolutionOnce) {
  std::vector<Problem> problems = {test::Queens(9)};
  for (int seed = 0; seed < 12; ++seed) {
    test::Random random(seed);
    problems.push_back(test::RandomTiling(random, seed % 2 == 0 ? 90 : 700,
                                          seed % 2 == 0 ? 4 : 2));
  }
  for (int seed = 0; seed < 200; ++seed) {
    test::Random random(seed);
    problems.push_back(test::RandomProblem(random, {.secondary = true}));
  }
  int compared = 0;
  for (const Problem& problem : problems) {
    const std::optional<std::vector<Solution>> expected =
        test::ListByLinks(problem, 100'000);
    if (!expected) continue;
    ++compared;
    internal::Residual residual;
    residual.Reduce(internal::ProblemData::Of(problem).instance,
                    internal::AssumptionsOf(problem, {}));
    using enum internal::WeightedSearcher::Guide;
    ASSERT_TRUE(internal::Beliefs::Fit(residual.instance()));
    for (const auto guide : {kRecentFailures, kAllFailures, kBeliefs}) {
      const auto hunter = internal::WeightedSearcher::Create();
      hunter->Start(residual.instance());
      hunter->Hunt(guide);
      std::vector<Solution> found;
      while (hunter->Next(kNoLimit) == internal::Searcher::Event::kSolution)
        residual.Complete(hunter->Chosen(), found.emplace_back());
      std::ranges::sort(found);
      EXPECT_EQ(found, *expected);
    }
  }
  EXPECT_GT(compared, 204);
}

// Refills a third of the cells of a Latin square, where that is hardest.
Problem LatinSquareWithHoles(int size, test::Random& random) {
  std::vector<int> holes = random.Permutation(size * size);
  holes.resize(size * size / 3);
  ProblemBuilder builder;
  std::map<std::pair<int, int>, Item> in_row;
  std::map<std::pair<int, int>, Item> in_column;
  for (const int hole : holes) {
    const int digit = (hole / size + hole) % size;
    in_row[{hole / size, digit}] = builder.AddPrimary();
    in_column[{hole % size, digit}] = builder.AddPrimary();
  }
  for (const int hole : holes) {
    const Item cell = builder.AddPrimary();
    for (int digit = 0; digit < size; ++digit) {
      const auto row = in_row.find({hole / size, digit});
      const auto column = in_column.find({hole % size, digit});
      if (row != in_row.end() && column != in_column.end())
        builder.AddOption({cell, row->second, column->second});
    }
  }
  return *std::move(builder).Build();
}

TEST(Weighted, BeliefsCompleteLatinSquaresThatWeightsAloneDoNot) {
  using enum internal::WeightedSearcher::Guide;
  std::map<internal::WeightedSearcher::Guide, int> solved;
  for (int seed = 0; seed < 6; ++seed) {
    test::Random random(seed);
    const Problem problem = LatinSquareWithHoles(36, random);
    const internal::Root root(problem, {});
    for (const auto guide : {kAllFailures, kBeliefs}) {
      const auto hunter = internal::WeightedSearcher::Create();
      hunter->Start(root.instance());
      hunter->Hunt(guide);
      if (hunter->Next(200'000) != internal::Searcher::Event::kSolution)
        continue;
      EXPECT_TRUE(root.residual().IsSolvedBy(hunter->Chosen()));
      ++solved[guide];
    }
  }
  EXPECT_GT(solved[kBeliefs], solved[kAllFailures] + 1);
}

TEST(Portfolio, PlacesManyQueensAndRefutesAMutilatedBoard) {
  const Limits limits = {.max_nodes = 1'000'000};
  const Problem queens = test::Queens(100);
  EXPECT_TRUE(
      Verify(queens,
             Solver(queens).FindFirst({.limits = limits})->solution.value())
          .ok());
  // Two corners of one colour must stay empty.
  const Problem board = Altered(
      test::Dominoes(12, 12),
      [](Item item, Multiplicity same) {
        return item == Item{0} || item == Item{143} ? Multiplicity{0, 0} : same;
      },
      [](OptionId) { return 0; });
  const FirstResult refuted = *Solver(board).FindFirst({.limits = limits});
  EXPECT_EQ(refuted.stop, Stop::kExhausted);
  EXPECT_FALSE(refuted.solution);
}

TEST(Conflict, IsMinimalByBruteForce) {
  int several = 0;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_options = 9;
    const Problem problem = test::RandomProblem(random, shape);
    const ConflictResult result = *FindConflict(problem);
    ASSERT_EQ(result.solvable, !test::BruteForce(problem).empty());
    if (result.solvable) continue;
    several += result.items.size() > 1 ? 1 : 0;
    const auto is_solvable_without = [&](Item spared) {
      return !test::BruteForce(Altered(
                                   problem,
                                   [&](Item item, Multiplicity bounds) {
                                     return item != spared &&
                                                    std::ranges::count(
                                                        result.items, item) > 0
                                                ? bounds
                                                : Multiplicity{0, bounds.most};
                                   },
                                   [](OptionId) { return 0; }))
                  .empty();
    };
    EXPECT_FALSE(is_solvable_without(Item{-1}));
    for (const Item item : result.items) EXPECT_TRUE(is_solvable_without(item));
  }
  EXPECT_GT(several, 10);
}

}  // namespace
}  // namespace gavotte::dlx
