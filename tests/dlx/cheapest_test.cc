// The methods for rosters and designs: blocks, symmetric cases and
// neighbourhoods.

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/internal/blocks/decomposition.h"
#include "dlx/internal/search/root.h"
#include "dlx/search.h"
#include "dlx/solver.h"
#include "dlx/symmetry.h"
#include "dlx/verify.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"
#include "tests/support/method_tally.h"
#include "tests/support/symmetry_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::dlx {
namespace {

namespace tuning = internal::tuning;

// Each pair of points is in so many triples.
Problem PairsInTriples(int points, Multiplicity bounds, int64_t cost) {
  ProblemBuilder builder;
  std::map<std::pair<int, int>, Item> pairs;
  for (int a = 0; a < points; ++a) {
    for (int b = 0; b < a; ++b) {
      pairs[{a, b}] = builder.AddPrimary("", bounds);
      for (int c = 0; c < b; ++c)
        builder.AddOption({pairs[{a, b}], pairs[{a, c}], pairs[{b, c}]}, cost);
    }
  }
  return *builder.Build();
}

// Each nurse works 5 or 6 days of 14, and never three in a row. A day wants a
// third of them, and pays for each who lacks.
Problem Ward(int nurses, test::Random& random) {
  constexpr int kDays = 14;
  ProblemBuilder builder;
  std::vector<Item> cover;
  for (int day = 0; day < kDays; ++day) {
    cover.push_back(builder.AddPrimary("", {nurses / 3, 2 * nurses}));
    for (int lacking = 0; lacking < nurses / 3; ++lacking)
      builder.AddOption({cover.back()}, 100);
  }
  for (int nurse = 0; nurse < nurses; ++nurse) {
    const Item total = builder.AddPrimary("", {5, 6});
    std::vector<Item> runs = {builder.AddPrimary("", {0, 2}),
                              builder.AddPrimary("", {0, 2})};
    for (int day = 0; day < kDays; ++day) {
      const Item choice = builder.AddPrimary();
      runs.push_back(builder.AddPrimary("", {0, 2}));
      builder.AddOption({choice});
      builder.AddOption(
          {choice, total, cover[day], runs[day], runs[day + 1], runs[day + 2]},
          random.Below(20));
    }
  }
  return *builder.Build();
}

class CheapestMethods : public testing::Test {
 protected:
  // Other methods then have their turn before these two could end.
  void HoldBackTheRace() {
    tuning_.Set(tuning::kMostRowsToRelax, 0);
    tuning_.Set(tuning::kTurnBeforeRelaxing, 0);
    tuning_.Set(tuning::kFirstTurnOfRace, 1);
    tuning_.Set(tuning::kPricingTurnPerEntry, 1024);
    tuning_.Set(tuning::kTurnWorthPricing, 1e9);
  }

  void ExpectFinds(const Problem& problem, const std::vector<Solution>& all,
                   size_t wanted) {
    const std::vector<int64_t> expected =
        test::LeastCosts(problem, all, wanted);
    const CheapestResult whole =
        FindCheapest(problem, wanted, {.threads = 2}).value();
    tally_.Note(whole);
    EXPECT_EQ(whole.stop, Stop::kExhausted);
    std::vector<int64_t> costs;
    costs.reserve(whole.solutions.size());
    for (const CostedSolution& solution : whole.solutions)
      costs.push_back(Verify(problem, solution.options).value());
    EXPECT_EQ(costs, expected);
    if (all.empty()) return;
    for (const uint64_t nodes :
         {whole.nodes / 2, whole.nodes - whole.nodes / 16}) {
      const CheapestResult part =
          FindCheapest(problem, wanted, {.limits = {.max_nodes = nodes}})
              .value();
      EXPECT_LE(part.nodes, nodes);
      EXPECT_LE(part.lower_bound.value(), expected[0]);
    }
  }

  test::ScopedTuning tuning_;
  test::MethodTally tally_;
};

TEST(Decomposition, FindsEachNurseAndOnlyTheCoverAsLinks) {
  test::Random random(0);
  const internal::Root root(Ward(12, random), {});
  const std::optional<internal::Decomposition> found =
      Decompose(root.instance(), base::Watchdog());
  EXPECT_EQ(found.value().blocks.size(), 12);
  EXPECT_EQ(found.value().links.size(), 14);
  EXPECT_EQ(found.value().free_options.size(), 14 * 4);
}

TEST_F(CheapestMethods, BranchAndPriceAgreesWithDancingLinks) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  HoldBackTheRace();
  tuning_.Set(tuning::kLeadingBlocksShare, 64);
  tuning_.Set(tuning::kMostLinkingShare, 1);
  int solvable = 0;
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    tuning_.Set(tuning::kBlockResolution, seed % 3 == 0 ? 2 : 0.7);
    tuning_.Set(tuning::kMostMasterPivotsPerRow, seed % 7 == 0 ? 1 : 50);
    const Problem problem = test::WithRandomCosts(
        test::RandomBlocks(random, 3 + seed % 2, 3), seed / 2 % 4, random);
    const std::optional<std::vector<Solution>> all =
        test::ListByLinks(problem, 20'000);
    if (!all) continue;
    solvable += all->empty() ? 0 : 1;
    ExpectFinds(problem, *all, seed % 5 == 0 ? 3 : 1);
  }
  EXPECT_GT(solvable, 100);
  EXPECT_GT(tally_.Answers("branch and price"), 100);
}

TEST_F(CheapestMethods, BranchAndPriceAgreesWithTheOthersOnAWard) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  test::Random random(0);
  const Problem problem = Ward(9, random);
  const CheapestResult usual = FindCheapest(problem).value();
  HoldBackTheRace();
  const CheapestResult priced = FindCheapest(problem).value();
  EXPECT_NE(usual.statistics.answered_by(), "branch and price");
  EXPECT_EQ(priced.statistics.answered_by(), "branch and price");
  EXPECT_EQ(priced.solutions.at(0).cost, usual.solutions.at(0).cost);
}

TEST_F(CheapestMethods, BlocksAreSolvedOneByOne) {
  tuning_.Set(tuning::kFirstSearchTurn, 1);
  tuning_.Set(tuning::kFirstTurnPerItem, 0);
  tuning_.Set(tuning::kSolverNodesPerCheck, 1);
  tuning_.Set(tuning::kBlockResolution, 0.7);
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Problem problem = test::RandomBlocks(random, 4, 3);
    const FirstResult first = Solver(problem).FindFirst().value();
    tally_.Note(first);
    EXPECT_EQ(first.solution.has_value(),
              Solver(problem)
                  .FindFirst({.engine = Engine::kLinks})
                  ->solution.has_value());
  }
  EXPECT_GT(tally_.Answers("block by block"), 10);
}

TEST_F(CheapestMethods, SymmetricCasesAgreeWithDancingLinks) {
  if (!CanFindSymmetries()) GTEST_SKIP();
  HoldBackTheRace();
  tuning_.Set(tuning::kLeastOrderToRefute, 2);
  tuning_.Set(tuning::kFirstTurnOfPart, 2);
  tuning_.Set(tuning::kLastTurnOfPart, 1);
  tuning_.Set(tuning::kFirstCheapestTurn, 1000);
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Problem planted =
        test::PlantedProblem(random, test::ShapeWithFeatures(seed % 8));
    // Costs by length keep the symmetries, and that of the first option breaks
    // some.
    const Problem problem = test::Altered(
        planted, [](Item, Multiplicity same) { return same; },
        [&](OptionId option) {
          const int64_t length = std::ssize(planted.entries(option));
          return (length * length + seed) % 5 - 1 -
                 (option == 0 ? seed % 2 : 0);
        });
    if (const auto all = test::ListByLinks(problem, 20'000))
      ExpectFinds(problem, *all, 1);
  }
  EXPECT_GT(tally_.Answers("symmetry"), 20);
}

// The numbers are those of Fort and Hedlund (1958), and of Schönheim (1966).
TEST_F(CheapestMethods, DesignsAreProved) {
  if (!CanFindSymmetries()) GTEST_SKIP();
  const SearchOptions options{.limits = {.max_nodes = 50'000'000}};
  EXPECT_EQ(FindCheapest(PairsInTriples(8, {1, 9}, 1), 1, options)->lower_bound,
            11);
  EXPECT_EQ(
      FindCheapest(PairsInTriples(11, {0, 1}, -1), 1, options)->lower_bound,
      -17);
}

TEST_F(CheapestMethods, ASymmetricSolutionIsGuessed) {
  if (!CanFindSymmetries()) GTEST_SKIP();
  for (const uint64_t* one :
       {&tuning::kFirstSearchTurn, &tuning::kSolverNodesPerCheck,
        &tuning::kFirstRestartShare, &tuning::kFirstBeliefShare,
        &tuning::kMostRestartShare, &tuning::kMostBeliefShare,
        &tuning::kFewestSurveySteps, &tuning::kGuessesPerTurn})
    tuning_.Set(*one, 1);
  tuning_.Set(tuning::kFirstTurnPerItem, 0);
  tuning_.Set(tuning::kMemoProofShare, 0);
  tuning_.Set(tuning::kMostClausesInTurns, 0);
  tuning_.Set(tuning::kMostRowsToRelax, 0);
  tuning_.Set(tuning::kEdgesPerNode, 1 << 20);
  tuning_.Set(tuning::kSymmetricGuessShare, 256);
  for (const int points : {13, 15, 19, 21}) {
    const Problem problem = test::SteinerTriples(points);
    const FirstResult first = Solver(problem).FindFirst().value();
    EXPECT_TRUE(Verify(problem, first.solution.value()).ok());
    tally_.Note(first);
  }
  EXPECT_GT(tally_.Answers("symmetric guess"), 0);
}

TEST_F(CheapestMethods, NeighbourhoodsImproveAlikeOnAnyThreads) {
  test::Random random(0);
  const Problem problem = Ward(30, random);
  tuning_.Set(tuning::kMostRowsToRelax, 0);
  tuning_.Set(tuning::kMostLinkingShare, 0);
  tuning_.Set(tuning::kLastTurnOfPart, 32'768);
  tuning_.Set(tuning::kFirstCheapestTurn, 1e9);
  const Solution start = Solver(problem).FindFirst()->solution.value();
  const auto search = [&](int threads) {
    return FindCheapest(problem, 1,
                        {.threads = threads,
                         .limits = {.max_nodes = 300'000},
                         .start = start})
        .value();
  };
  const CheapestResult alone = search(1);
  const CheapestResult together = search(3);
  EXPECT_LT(Verify(problem, alone.solutions.at(0).options).value(),
            Verify(problem, start).value());
  EXPECT_EQ(alone.statistics.Of("capped search").turns, 0);
  EXPECT_EQ(together.solutions.at(0).options, alone.solutions.at(0).options);
  EXPECT_EQ(together.lower_bound, alone.lower_bound);
  EXPECT_EQ(together.nodes, alone.nodes);
  EXPECT_LE(together.nodes, 300'000);
}

}  // namespace

}  // namespace gavotte::dlx
