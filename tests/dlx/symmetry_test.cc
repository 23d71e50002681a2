// Symmetries, and the counts and lists that use them.

#include <algorithm>

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "dlx/solver.h"
#include "dlx/symmetry.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/method_tally.h"
#include "tests/support/symmetry_oracle.h"
#include "tests/support/tuning.h"

namespace gavotte::dlx {
namespace {

namespace tuning = internal::tuning;

using Symmetries = std::set<Symmetry>;

Solution ImageOf(const Solution& solution, const Symmetry& symmetry) {
  Solution image = solution;
  for (OptionId& option : image) option = symmetry[option];
  std::ranges::sort(image);
  return image;
}

// Each by its least solution.
std::multiset<Solution> ClassesOf(const std::vector<Solution>& solutions,
                                  const Symmetries& group) {
  std::multiset<Solution> classes;
  for (const Solution& solution : solutions) {
    Solution least = solution;
    for (const Symmetry& symmetry : group)
      least = std::min(least, ImageOf(solution, symmetry));
    classes.insert(least);
  }
  return classes;
}

Symmetries PowersOf(const Symmetry& symmetry) {
  Symmetries powers;
  for (Symmetry power = symmetry; powers.insert(power).second;) {
    for (OptionId& image : power) image = symmetry[image];
  }
  return powers;
}

// A small problem, and what brute force knows of it.
struct Planted {
  Problem problem;
  SearchOptions options;
  std::vector<Solution> solutions;
  Symmetries group;
};

std::optional<Planted> Plant(int seed) {
  test::Random random(seed);
  test::ProblemShape shape = test::ShapeWithFeatures(seed % 16);
  shape.max_items = 5;
  shape.max_options = 10;
  const Problem problem = test::PlantedProblem(random, shape);
  std::optional<Symmetries> group = test::AllSymmetries(problem, 150);
  if (!group || problem.num_options() == 0) return std::nullopt;
  Planted known{
      problem, {.threads = 2}, test::BruteForce(problem), *std::move(group)};
  for (const bool is_forced : {true, false}) {
    if (!random.OneIn(5)) continue;
    const OptionId option = random.Below(problem.num_options());
    (is_forced ? known.options.forced : known.options.forbidden)
        .push_back(option);
    std::erase_if(known.group, [&](const Symmetry& images) {
      return images[option] != option;
    });
    std::erase_if(known.solutions, [&](const Solution& solution) {
      return std::ranges::binary_search(solution, option) != is_forced;
    });
  }
  return known;
}

class Symmetric : public testing::Test {
 protected:
  void SetUp() override {
    if (!CanFindSymmetries()) GTEST_SKIP();
  }

  // Small problems are then split as often as they can be.
  void SplitEagerly() {
    tuning_.Set(tuning::kTrialShare, 1e-9);
    tuning_.Set(tuning::kLeastSplitGain, 1.001);
    tuning_.Set(tuning::kStepsPerCase, 0);
    tuning_.Set(tuning::kNodesPerCase, 0);
    tuning_.Set(tuning::kMostItemsForParity, 0);
  }

  // Without `generators`, under all symmetries.
  void ExpectClasses(const Planted& known, const Symmetries& group,
                     const std::vector<Symmetry>* generators) {
    const std::multiset<Solution> all = ClassesOf(known.solutions, group);
    const std::set<Solution> expected(all.begin(), all.end());
    const DistinctResult count =
        (generators != nullptr
             ? CountDistinctUnder(known.problem, *generators, known.options)
             : CountDistinct(known.problem, known.options))
            .value();
    tally_.Note(count);
    EXPECT_EQ(count.solutions, static_cast<int>(known.solutions.size()));
    EXPECT_EQ(count.distinct, static_cast<int>(expected.size()));

    std::vector<Solution> listed;
    const auto keep = [&](const Solution& solution) {
      listed.push_back(solution);
      return true;
    };
    tally_.Note(
        (generators != nullptr
             ? ForEachDistinctSolutionUnder(known.problem, *generators, keep,
                                            known.options)
             : ForEachDistinctSolution(known.problem, keep, known.options))
            .value());
    EXPECT_THAT(ClassesOf(listed, group), testing::ElementsAreArray(expected));
    reduced_ += expected.size() < all.size() ? 1 : 0;
  }

  test::ScopedTuning tuning_;
  test::MethodTally tally_;
  int reduced_ = 0;  // The problems with fewer classes than solutions.
};

TEST_F(Symmetric, GroupsAndClassesAgreeWithBruteForce) {
  for (int seed = 0; seed < 480 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const std::optional<Planted> known = Plant(seed);
    if (!known) continue;
    const SymmetriesResult found =
        FindSymmetries(known->problem, known->options).value();
    EXPECT_EQ(found.order, static_cast<int>(known->group.size()));
    EXPECT_THAT(found.generators, testing::IsSubsetOf(known->group));
    tuning_.Set(tuning::kStepsPerCase, seed / 16 % 2 == 0 ? 0 : 16);
    for (const double bytes_to_list : {1 << 20, 0}) {
      tuning_.Set(tuning::kMostBytesToListGroup, bytes_to_list);
      ExpectClasses(*known, known->group, nullptr);
    }
    const std::vector<Symmetry> one = {*known->group.rbegin()};
    ExpectClasses(*known, PowersOf(one[0]), &one);
  }
  EXPECT_GT(reduced_, 400);
}

TEST_F(Symmetric, CountsAgreeWithDancingLinks) {
  SplitEagerly();
  for (int seed = 0; seed < 800 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_items = 10;
    shape.max_options = 30;
    const Problem problem = test::PlantedProblem(random, shape);
    const std::optional<std::vector<Solution>> all =
        test::ListByLinks(problem, 5000);
    if (!all) continue;
    tuning_.Set(tuning::kReachNeeded, random.Below(2));
    tuning_.Set(tuning::kLargestGroupToRank, random.OneIn(3) ? 1 : 1e6);
    tuning_.Set(tuning::kOrbitsWorthForcing, random.OneIn(2) ? 0 : 1024);
    const CountResult count =
        CountSolutions(problem, {.threads = 2, .memo_bytes = 0}).value();
    tally_.Note(count);
    EXPECT_EQ(count.solutions, static_cast<int>(all->size()));
  }
  EXPECT_GT(tally_.Answers("symmetry"), 200);
}

// No symmetry keeps a row, or a corner. So only a split on several items can
// gain more than a half.
TEST_F(Symmetric, ASmallGroupIsUsedWhole) {
  for (const Problem& problem : {test::Queens(12), test::Dominoes(8, 8)}) {
    tuning_.Set(tuning::kNodesPerCase, 0);
    const CountResult count =
        CountSolutions(problem, {.threads = 1, .memo_bytes = 0}).value();
    const CountResult plain =
        CountSolutions(problem,
                       {.threads = 1, .memo_bytes = 0, .use_symmetry = false})
            .value();
    EXPECT_EQ(count.solutions, plain.solutions);
    EXPECT_LT(3 * count.nodes, plain.nodes);
    EXPECT_EQ(plain.statistics.Of("symmetry").turns, 0);
  }
}

TEST_F(Symmetric, ATreeThatOutgrowsItsEstimatePausesForASurvey) {
  tuning_.Set(tuning::kDriverNodesPerCheck, 16);
  tuning_.Set(tuning::kNodesPerJob, 16);
  tuning_.Set(tuning::kFewestSurveySteps, 1);
  tuning_.Set(tuning::kSurveyGrowth, 2);
  tuning_.Set(tuning::kEdgesPerNode, 1);
  tuning_.Set(tuning::kStepsPerCase, 0);
  int paused = 0;
  for (const double nodes_per_case : {0, 1 << 20}) {
    tuning_.Set(tuning::kNodesPerCase, nodes_per_case);
    for (const int threads : {1, 3}) {
      for (const double share : {64, 512, 4096}) {
        tuning_.Set(tuning::kTrialShare, share);
        const CountResult count =
            CountSolutions(test::LatinSquares(5),
                           {.threads = threads, .memo_bytes = 0})
                .value();
        tally_.Note(count);
        EXPECT_EQ(count.solutions, 161280);
        paused += count.statistics.answered_by() == "tree search" &&
                          count.statistics.Of("tree search").turns > 1
                      ? 1
                      : 0;
      }
    }
  }
  EXPECT_GT(paused, 0);
}

TEST_F(Symmetric, DesignsHaveTheirPublishedCounts) {
  const auto expect = [](const Problem& problem, const char* all,
                         int distinct) {
    const DistinctResult count = CountDistinct(problem).value();
    EXPECT_EQ(count.stop, Stop::kExhausted);
    EXPECT_EQ(count.solutions, mpz_class(all));
    EXPECT_EQ(count.distinct, distinct);
  };
  expect(test::SteinerTriples(9), "840", 1);
  expect(test::SteinerTriples(13), "1197504000", 2);
  expect(test::LatinSquares(6), "812851200", 12);
  expect(test::Queens(8), "92", 12);
  expect(test::Dominoes(6, 6), "6728", 930);
  EXPECT_EQ(CountSolutions(test::LatinSquares(7))->solutions,
            mpz_class("61479419904000"));
}

TEST_F(Symmetric, ItRefutesADesign) {
  tuning_.Set(tuning::kMostClausesInTurns, 0);
  const FirstResult first =
      Solver(test::SteinerTriples(11)).FindFirst().value();
  EXPECT_EQ(first.solution, std::nullopt);
  EXPECT_EQ(first.stop, Stop::kExhausted);
  EXPECT_EQ(first.statistics.answered_by(), "symmetry");
}

TEST_F(Symmetric, ABudgetLeavesLowerBounds) {
  const Problem problem = test::SteinerTriples(13);
  for (uint64_t nodes = 0;; nodes = 2 * nodes + 1) {
    const DistinctResult count =
        CountDistinct(problem, {.limits = {.max_nodes = nodes}}).value();
    tally_.Note(count);
    EXPECT_LE(count.solutions, 1197504000);
    EXPECT_LE(count.distinct, 2);
    if (count.stop == Stop::kExhausted) break;
    ASSERT_EQ(count.stop, Stop::kBudget);
    EXPECT_LE(count.nodes, 2 * nodes);
  }
}

TEST(GivenSymmetries, AreChecked) {
  ProblemBuilder builder;
  const Item a = builder.AddPrimary("a");
  const Item b = builder.AddPrimary("b");
  for (const int cost : {0, 5}) {
    builder.AddOption({a}, cost);
    builder.AddOption({b}, cost);
  }
  builder.AddOption({a, b});
  const Problem problem = *builder.Build();
  const auto fault = [&](const Symmetry& images,
                         const SearchOptions& options = {}) {
    return std::string(
        CountDistinctUnder(problem, {images}, options).status().message());
  };
  EXPECT_EQ(CountDistinctUnder(problem, {{1, 0, 3, 2, 4}})->distinct, 4);
  EXPECT_EQ(CountDistinctUnder(problem, {})->distinct, 5);
  EXPECT_THAT(fault({0, 1, 2, 3}), testing::HasSubstr("not a permutation"));
  EXPECT_THAT(fault({0, 1, 2, 3, 5}), testing::HasSubstr("not a permutation"));
  EXPECT_THAT(fault({2, 1, 0, 3, 4}), testing::HasSubstr("cost"));
  EXPECT_THAT(fault({1, 0, 3, 2, 4}, {.forced = {0}}),
              testing::HasSubstr("forced"));
  EXPECT_THAT(fault({1, 0, 2, 3, 4}), testing::HasSubstr("each item"));
  EXPECT_EQ(
      CountDistinctUnder(problem, {{1, 0, 3, 2, 4}}, {.memo_bytes = 1})->stop,
      Stop::kMemory);
}

}  // namespace

}  // namespace gavotte::dlx
