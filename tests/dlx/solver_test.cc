#include "dlx/solver.h"

#include <algorithm>
#include <atomic>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::dlx {
namespace {

using testing::ElementsAre;

std::vector<Solution> Enumerate(Solver& solver, const Query& query = {}) {
  std::vector<Solution> solutions;
  EXPECT_TRUE(solver.Start(query).ok());
  while (const Solution* solution = solver.Next())
    solutions.push_back(*solution);
  EXPECT_EQ(solver.stop(), Stop::kExhausted);
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

TEST(Solver, AgreesWithBruteForce) {
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Problem problem =
        test::RandomProblem(random, test::ShapeWithFeatures(seed % 8));
    std::vector<Solution> expected = test::BruteForce(problem);
    Solver solver(problem, seed / 8 % 2 == 0 ? Engine::kLinks : Engine::kSat);
    ASSERT_EQ(Enumerate(solver), expected);
    EXPECT_EQ(solver.CountUpTo(3)->solutions,
              std::min<size_t>(expected.size(), 3));
    constexpr Uniqueness kByCount[] = {Uniqueness::kNone, Uniqueness::kUnique,
                                       Uniqueness::kSeveral};
    EXPECT_EQ(solver.CheckUniqueness()->uniqueness,
              kByCount[std::min<size_t>(expected.size(), 2)]);

    const auto any = [&] { return random.Below(problem.num_options()); };
    const Query query{.forced = {any(), any()}, .forbidden = {any()}};
    std::erase_if(expected, [&](const Solution& solution) {
      const auto has = [&](OptionId option) {
        return std::binary_search(solution.begin(), solution.end(), option);
      };
      return !has(query.forced[0]) || !has(query.forced[1]) ||
             has(query.forbidden[0]);
    });
    ASSERT_EQ(Enumerate(solver, query), expected);
  }
}

TEST(Solver, ReportsOptionZeroLikeAnyOther) {
  ProblemBuilder builder;
  const Item a = builder.AddPrimary("a");
  const Item b = builder.AddPrimary("b");
  builder.AddOption({a});
  builder.AddOption({b});
  EXPECT_THAT(Solver(*builder.Build()).FindFirst()->solution,
              testing::Optional(ElementsAre(0, 1)));
}

TEST(Solver, GivesTwoWitnesses) {
  const UniquenessResult result = *Solver(test::Queens(4)).CheckUniqueness();
  EXPECT_THAT(result.witnesses,
              testing::UnorderedElementsAre(ElementsAre(1, 7, 8, 14),
                                            ElementsAre(2, 4, 11, 13)));
}

TEST(Solver, StopsAtEachLimitAndCanBeUsedAgain) {
  Solver solver(test::Queens(8));
  const std::atomic<bool> cancel = true;
  const BoundedCount budget =
      *solver.CountUpTo(kNoLimit, {.limits = {.max_nodes = 50}});
  EXPECT_EQ(budget.stop, Stop::kBudget);
  EXPECT_EQ(budget.nodes, 50U);
  EXPECT_EQ(solver.CheckUniqueness({.limits = {.max_nodes = 1}})->uniqueness,
            Uniqueness::kUndecided);
  EXPECT_EQ(
      solver.FindFirst({.limits = {.timeout = absl::ZeroDuration()}})->stop,
      Stop::kDeadline);
  EXPECT_EQ(solver.FindFirst({.limits = {.cancel = &cancel}})->stop,
            Stop::kCancelled);
  const BoundedCount all = *solver.CountUpTo(kNoLimit);
  EXPECT_EQ(all.solutions, 92U);
  EXPECT_EQ(
      solver.CountUpTo(kNoLimit, {.limits = {.max_nodes = all.nodes}})->stop,
      Stop::kExhausted);
}

// Forty items can each be covered in two ways, before a triangle that cannot
// be. Restarts and the memo table would also end that search, so the former get
// very short turns, and the latter none.
TEST(Solver, MovesToClauseLearningWhenTheSearchThrashes) {
  if (!HasSatEngine()) GTEST_SKIP();
  ProblemBuilder builder;
  for (int i = 0; i < 40; ++i) {
    const Item item = builder.AddPrimary();
    builder.AddOption({item});
    builder.AddOption({item});
  }
  const Item corners[] = {builder.AddPrimary(), builder.AddPrimary(),
                          builder.AddPrimary()};
  for (int i = 0; i < 3; ++i)
    builder.AddOption({corners[i], corners[(i + 1) % 3]});
  const Problem problem = *builder.Build();
  test::ScopedTuning tuning;
  tuning.Set(internal::tuning::kFirstSearchTurn, 1);
  tuning.Set(internal::tuning::kFirstTurnPerItem, 0);
  tuning.Set(internal::tuning::kSolverNodesPerCheck, 1);
  tuning.Set(internal::tuning::kNodesPerConflict, 1);
  tuning.Set(internal::tuning::kMemoProofShare, 0);
  const Query query{.limits = {.max_nodes = 100'000}};
  EXPECT_EQ(Solver(problem, Engine::kLinks).CheckUniqueness(query)->uniqueness,
            Uniqueness::kUndecided);
  const UniquenessResult result =
      Solver(problem).CheckUniqueness(query).value();
  EXPECT_EQ(result.uniqueness, Uniqueness::kNone);
  EXPECT_GT(result.statistics.Of("tree search").nodes, 0U);
  EXPECT_EQ(result.statistics.answered_by(), "clause learning");
}

TEST(Solver, RefusesAnUnknownOption) {
  Solver solver(test::Queens(4));
  EXPECT_FALSE(solver.FindFirst({.forced = {16}}).ok());
  EXPECT_FALSE(solver.Start({.forbidden = {-1}}).ok());
  EXPECT_EQ(solver.Next(), nullptr);
}

TEST(Solver, RefusesAShard) {
  EXPECT_FALSE(Solver(test::Queens(4)).FindFirst({.shard = {1, 2}}).ok());
}

// So many clauses are handled on a thread of their own.
TEST(Solver, LearnsOnALargeProblem) {
  constexpr int kItems = 600;
  ProblemBuilder builder;
  for (int index = 0; index < kItems; ++index) {
    const Item item = builder.AddPrimary();
    for (int copy = 0; copy < 30; ++copy) builder.AddOption({item});
  }
  Solver solver(builder.Build().value(), Engine::kSat);
  const UniquenessResult result = solver.CheckUniqueness().value();
  ASSERT_EQ(result.uniqueness, Uniqueness::kSeveral);
  EXPECT_NE(result.witnesses[0], result.witnesses[1]);
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(solver.FindFirst({.limits = {.cancel = &cancel}})->stop,
            Stop::kCancelled);
}

}  // namespace
}  // namespace gavotte::dlx
