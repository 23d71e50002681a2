// Every method and every hand-over, on problems small enough for brute force.
// The tests shorten the turns, and the statistics show what really ran.

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "dlx/diagram.h"
#include "dlx/internal/methods/table.h"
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

struct Case {
  Problem problem;
  std::vector<Solution> solutions;
};

// With every mix of features. Brute force takes most of the time, so all tests
// in one process share them.
const std::vector<Case>& Cases() {
  static const auto* const cases = [] {
    auto* made = new std::vector<Case>;
    for (int seed = 0; seed < 320; ++seed) {
      test::Random random(seed);
      test::ProblemShape shape = test::ShapeWithFeatures(8 + seed % 8);
      shape.max_items = 7;
      shape.least_length = seed / 8 % 2;
      const Problem problem = test::RandomProblem(random, shape);
      made->push_back({problem, test::BruteForce(problem)});
    }
    return made;
  }();
  return *cases;
}

bool IsAmong(const Solution& solution, const Case& known) {
  return std::ranges::binary_search(known.solutions, solution);
}

class Methods : public testing::Test {
 protected:
  using Check = void (Methods::*)(const Case&);

  void ForAllCases(Check check) {
    for (size_t seed = 0; seed < Cases().size() && !HasFailure(); ++seed) {
      SCOPED_TRACE(seed);
      (this->*check)(Cases()[seed]);
    }
  }
  void TearDown() override {
    if (HasFailure())
      ADD_FAILURE() << "These ran: " << testing::PrintToString(tally_.orders());
  }

  // Each turn of the first round has one node.
  void ShortenTurns() {
    for (const uint64_t* one :
         {&tuning::kFirstSearchTurn, &tuning::kSolverNodesPerCheck,
          &tuning::kDriverNodesPerCheck, &tuning::kMemoNodesPerCheck,
          &tuning::kFirstRestartShare, &tuning::kFirstBeliefShare,
          &tuning::kFirstMemoryShare, &tuning::kNodesPerConflict,
          &tuning::kShortestMemoTrial, &tuning::kFirstTurnOfRace,
          &tuning::kFirstCheapestTurn, &tuning::kFirstTurnAlone})
      tuning_.Set(*one, 1);
    for (const uint64_t* none :
         {&tuning::kFirstTurnPerItem, &tuning::kMemoTrialNodesPerItem,
          &tuning::kPricingTurnPerEntry, &tuning::kCheapestTurnPerEntry})
      tuning_.Set(*none, 0);
  }
  // Leaves the tree searches, for a test to switch one other method back on.
  void KeepOnlyTreeSearches() {
    ShortenTurns();
    tuning_.Set(tuning::kMemoProofShare, 0);
    tuning_.Set(tuning::kMostClausesInTurns, 0);
    tuning_.Set(tuning::kMostRowsToRelax, 0);
  }
  // The memo table gives up as soon as it may.
  void DemandTooMuchOfMemoTable() {
    tuning_.Set(tuning::kMemoSavingNeeded, 1e6);
    tuning_.Set(tuning::kMemoTrialsPerDemand, 1e-6);
  }

 public:
  void CheckFew(const Case& known) {
    Solver solver(known.problem);
    const FirstResult first = solver.FindFirst(options_).value();
    tally_.Note(first);
    EXPECT_EQ(first.solution.has_value(), !known.solutions.empty());
    EXPECT_TRUE(!first.solution || IsAmong(*first.solution, known));
    const UniquenessResult two = solver.CheckUniqueness(options_).value();
    tally_.Note(two);
    EXPECT_NE(two.uniqueness, Uniqueness::kUndecided);
    ASSERT_EQ(two.witnesses.size(),
              std::min<size_t>(known.solutions.size(), 2));
    for (const Solution& witness : two.witnesses)
      EXPECT_TRUE(IsAmong(witness, known));
    EXPECT_TRUE(two.witnesses.size() < 2 ||
                two.witnesses[0] != two.witnesses[1]);
  }

  void CheckCount(const Case& known) {
    const CountResult count = CountSolutions(known.problem, options_).value();
    tally_.Note(count);
    EXPECT_EQ(count.solutions, static_cast<int>(known.solutions.size()));
  }

  void CheckShards(const Case& known) {
    mpz_class sum;
    SearchOptions options = options_;
    for (options.shard = {1, 3}; options.shard.number <= 3;
         ++options.shard.number) {
      const CountResult count = CountSolutions(known.problem, options).value();
      tally_.Note(count);
      sum += count.solutions;
    }
    EXPECT_EQ(sum, static_cast<int>(known.solutions.size()));
  }

  void CheckList(const Case& known) {
    std::vector<Solution> listed;
    const auto keep = [&](const Solution& solution) {
      listed.push_back(solution);
      return true;
    };
    tally_.Note(ForEachSolution(known.problem, keep, options_).value());
    std::ranges::sort(listed);
    EXPECT_EQ(listed, known.solutions);
  }

  void CheckCheapest(const Case& known) {
    std::vector<int64_t> costs;
    costs.reserve(known.solutions.size());
    for (const Solution& solution : known.solutions)
      costs.push_back(Verify(known.problem, solution).value());
    std::ranges::sort(costs);
    for (const size_t wanted : {1, 3}) {
      const CheapestResult best =
          FindCheapest(known.problem, wanted, options_).value();
      tally_.Note(best);
      EXPECT_EQ(best.stop, Stop::kExhausted);
      ASSERT_EQ(best.solutions.size(), std::min(wanted, costs.size()));
      for (size_t place = 0; place < best.solutions.size(); ++place) {
        EXPECT_EQ(best.solutions[place].cost, costs[place]);
        EXPECT_TRUE(IsAmong(best.solutions[place].options, known));
      }
    }
  }

  void CheckMarginals(const Case& known) {
    std::vector<mpz_class> uses(known.problem.num_options());
    for (const Solution& solution : known.solutions) {
      for (const OptionId option : solution) ++uses[option];
    }
    const MarginalsResult result =
        CountMarginals(known.problem, options_).value();
    tally_.Note(result);
    EXPECT_EQ(result.marginals, uses);
  }

  void CheckConflict(const Case& known) {
    const ConflictResult conflict =
        FindConflict(known.problem, options_).value();
    tally_.Note(conflict);
    EXPECT_EQ(conflict.solvable, !known.solutions.empty());
    EXPECT_EQ(conflict.items.empty(), conflict.solvable);
  }

  void CheckEverything(const Case& known) {
    CheckFew(known);
    CheckCount(known);
    CheckShards(known);
    CheckList(known);
    CheckCheapest(known);
    CheckMarginals(known);
    CheckConflict(known);
  }

 protected:
  test::ScopedTuning tuning_;
  test::MethodTally tally_;
  SearchOptions options_{.threads = 2};
};

TEST_F(Methods, EachTreeSearchFindsAFew) {
  KeepOnlyTreeSearches();
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Answers("tree search"), 10);
  EXPECT_GT(tally_.Answers("restarts"), 10);
  options_.engine = Engine::kWeighted;
  tuning_.Set(tuning::kFirstBeliefShare, 64);
  tuning_.Set(tuning::kFirstMemoryShare, 64);
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Answers("beliefs"), 10);
  EXPECT_GT(tally_.Answers("restarts with memory"), 10);
}

TEST_F(Methods, ClauseLearningFindsAFew) {
  if (!HasSatEngine()) GTEST_SKIP();
  KeepOnlyTreeSearches();
  tuning_.Set(tuning::kMostClausesInTurns, 1e6);
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Answers("clause learning"), 100);
}

TEST_F(Methods, TooManyClausesLeaveTheSatEngineToTreeSearch) {
  options_.engine = Engine::kSat;
  tuning_.Set(tuning::kMostClauses, 0);
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Ran("clause learning, tree search"), 100);
}

TEST_F(Methods, TheMemoTableProvesThatAllAreFound) {
  KeepOnlyTreeSearches();
  tuning_.Set(tuning::kMemoProofShare, 256);
  tuning_.Set(tuning::kShortestMemoTrial, 2048);
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Answers("memo table"), 10);
}

TEST_F(Methods, TheRelaxationFindsAFewEarlyAndLate) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  KeepOnlyTreeSearches();
  tuning_.Set(tuning::kMostRowsToRelax, 100);
  tuning_.Set(tuning::kTurnsForRelaxedRoot, 1024);
  tuning_.Set(tuning::kRoundsBeforeRelaxing, 64);
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Answers("branch and bound"), 10);

  tally_ = {};
  tuning_.Set(tuning::kEarlyRelaxationShare, 0);
  tuning_.Set(tuning::kRoundsBeforeRelaxing, 0);
  ForAllCases(&Methods::CheckFew);
  EXPECT_GT(tally_.Answers("branch and bound"), 10);
}

TEST_F(Methods, TheMemoTableCountsOrHandsTheRestOver) {
  ForAllCases(&Methods::CheckCount);
  EXPECT_GT(tally_.Answers("memo table"), 100);
  EXPECT_GT(tally_.Answers("forced moves"), 10);
  ShortenTurns();
  DemandTooMuchOfMemoTable();
  ForAllCases(&Methods::CheckCount);
  ForAllCases(&Methods::CheckShards);
  EXPECT_GT(tally_.Ran("memo table, tree search"), 100);
}

TEST_F(Methods, WeightsCountAndListOrHandOver) {
  ShortenTurns();
  DemandTooMuchOfMemoTable();
  tuning_.Set(tuning::kLeastNodesToWeigh, 0);
  ForAllCases(&Methods::CheckCount);
  ForAllCases(&Methods::CheckList);
  EXPECT_GT(tally_.Ran("memo table, weighted search"), 50);
  EXPECT_GT(tally_.Ran("weighted search"), 50);

  tuning_.Set(tuning::kLongestWeightsTrial, 1);
  tuning_.Set(tuning::kWeightsSavingNeeded, 1000);
  ForAllCases(&Methods::CheckCount);
  ForAllCases(&Methods::CheckList);
  EXPECT_GT(tally_.Ran("memo table, weighted search, tree search"), 50);
  EXPECT_GT(tally_.Ran("weighted search, tree search"), 50);
}

TEST_F(Methods, SymmetricCasesTakeTheWeightsOfTheWhole) {
  if (!CanFindSymmetries()) GTEST_SKIP();
  tuning_.Set(tuning::kLeastNodesToWeigh, 1e4);
  tuning_.Set(tuning::kWeightsSavingNeeded, 0);
  tuning_.Set(tuning::kNodesPerSolutionWhenDense, 1);
  tuning_.Set(tuning::kNodesPerCase, 0);
  tuning_.Set(tuning::kTrialShare, 1);
  const CountResult count =
      CountSolutions(test::Queens(10), {.memo_bytes = 0}).value();
  EXPECT_EQ(count.solutions, 724);
  EXPECT_GT(count.statistics.Of("weighted search").turns, 2);
  EXPECT_EQ(count.statistics.Of("tree search").turns, 0);
}

TEST_F(Methods, TheCappedSearchOpensOrRunsAlone) {
  ForAllCases(&Methods::CheckCheapest);
  ShortenTurns();
  tuning_.Set(tuning::kMostRowsToRelax, 0);
  tuning_.Set(tuning::kTiesKept, 1);
  ForAllCases(&Methods::CheckCheapest);
  EXPECT_GT(tally_.Answers("capped search"), 800);
  EXPECT_EQ(tally_.Answers("branch and bound"), 0);
}

TEST_F(Methods, EitherSideWinsTheRace) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  tuning_.Set(tuning::kBlockTurnPerEntry, 1024);
  tuning_.Set(tuning::kTurnBeforeRelaxing, 0);
  ForAllCases(&Methods::CheckCheapest);
  EXPECT_GT(tally_.Ran("branch and bound"), 100);

  ShortenTurns();
  ForAllCases(&Methods::CheckCheapest);
  EXPECT_GT(tally_.Ran("branch and bound, capped search"), 50);
  EXPECT_GT(tally_.Answers("capped search"), 10);
}

// The capped search then gets a long turn at once, and so needs fewer.
TEST_F(Methods, BranchAndBoundDropsOutWhenItLags) {
  if (!HasLinearRelaxation()) GTEST_SKIP();
  ShortenTurns();
  tuning_.Set(tuning::kTurnBeforeRelaxing, 0);
  tuning_.Set(tuning::kLaggardsShare, 1);
  tuning_.Set(tuning::kBranchingsBeforeJudging, 0);
  tuning_.Set(tuning::kTurnThatDecides, 0);
  tuning_.Set(tuning::kFirstTurnAlone, 1e6);
  ForAllCases(&Methods::CheckCheapest);
  int dropped_out = 0;
  for (const Case& known : Cases()) {
    const auto turns = [&](double turn_that_decides) {
      tuning_.Set(tuning::kTurnThatDecides, turn_that_decides);
      return FindCheapest(known.problem, 3)
          ->statistics.Of("capped search")
          .turns;
    };
    dropped_out += turns(0) < turns(1e9) ? 1 : 0;
  }
  EXPECT_GT(dropped_out, 5);
}

TEST_F(Methods, MarginalsComeFromADiagramOrAList) {
  ForAllCases(&Methods::CheckMarginals);
  EXPECT_EQ(tally_.Answers("diagram"), std::ssize(Cases()));
  ShortenTurns();
  DemandTooMuchOfMemoTable();
  ForAllCases(&Methods::CheckMarginals);
  EXPECT_GT(tally_.Ran("diagram, memo table, tree search"), 50);
}

class AnyTuning : public Methods, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Seed, AnyTuning, testing::Range(1, 4));

TEST_P(AnyTuning, AgreesWithBruteForce) {
  test::Random random(GetParam());
  for (const Case& known : Cases()) {
    SCOPED_TRACE(tuning_.Scramble(random));
    CheckEverything(known);
    ASSERT_FALSE(HasFailure());
  }
}

// A new row of a table fails this test until these problems reach it. Their
// trees are deep enough to be split, narrowed, restarted and bounded.
TEST_F(Methods, AnyTuningAgreesWithDancingLinksAndReachesEachMethod) {
  test::Random random(1);
  for (int pass = 0; pass < 40 && !HasFailure(); ++pass) {
    for (const Problem& problem :
         {test::RandomTiling(random, 30, 5), test::Queens(7),
          test::Dominoes(4, 5, 50), test::SteinerTriples(7 + pass % 2),
          test::WithRandomCosts(test::RandomBlocks(random, 3, 3), pass % 4,
                                random)}) {
      const Case known{problem, test::ListByLinks(problem, kNoLimit).value()};
      SCOPED_TRACE(tuning_.Scramble(random));
      CheckEverything(known);
    }
  }
  // The last methods of a round have a turn only if the first ones take long,
  // and so only on a problem with too many solutions to list.
  const Problem design = test::SteinerTriples(15);
  for (int pass = 0; pass < 60 && !HasFailure(); ++pass) {
    SCOPED_TRACE(tuning_.Scramble(random));
    ShortenTurns();
    tuning_.Set(tuning::kRoundsBeforeSymmetry, 0);
    tuning_.Set(tuning::kEdgesPerNode, 1 << 20);
    const FirstResult first = Solver(design).FindFirst(options_).value();
    tally_.Note(first);
    EXPECT_TRUE(Verify(design, first.solution.value()).ok());
  }

  if (!HasSatEngine() || !HasLinearRelaxation() || !CanFindSymmetries()) return;
  // These seldom have the last word. Their answers have tests of their own,
  // above and in cheapest_test.cc.
  const std::set<std::string_view> helpers = {
      "block by block", "restarts with memory", "symmetric guess",
      "first solution", "branch and price",     "neighbourhood search"};
  const auto expect_all_reached = [&](const auto& table) {
    for (const auto* method : table) {
      EXPECT_GT(helpers.contains(method->name) ? tally_.Turns(method->name)
                                               : tally_.Answers(method->name),
                0)
          << method->name;
    }
  };
  expect_all_reached(internal::kFewMethods);
  expect_all_reached(internal::kCountMethods);
  expect_all_reached(internal::kCheapestMethods);
}

TEST_F(Methods, NoneHasAnsweredWhenALimitRunsOut) {
  ShortenTurns();
  tuning_.Set(tuning::kMostClausesInTurns, 0);  // It would need no conflict.
  const Problem problem = test::Dominoes(6, 6, 100);
  const auto expect_no_answer = [&](const auto& result) {
    EXPECT_EQ(result->stop, Stop::kBudget);
    tally_.Note(*result);
  };
  for (uint64_t nodes = 0; nodes < 12; ++nodes) {
    const SearchOptions options{.limits = {.max_nodes = nodes}};
    expect_no_answer(Solver(problem).FindFirst(options));
    expect_no_answer(Solver(problem).CountUpTo(kNoLimit, options));
    expect_no_answer(CountSolutions(problem, options));
    expect_no_answer(FindCheapest(problem, 3, options));
    expect_no_answer(CountMarginals(problem, options));
    expect_no_answer(FindConflict(problem, options));
  }
}

}  // namespace
}  // namespace gavotte::dlx
