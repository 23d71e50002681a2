// The count that carries a table of frontiers across a problem.

#include <string>

#include "dlx/search.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"
#include "tests/support/method_tally.h"
#include "tests/support/tuning.h"

namespace gavotte::dlx {
namespace {

namespace tuning = internal::tuning;

class Sweeping : public testing::Test {
 protected:
  // Even the smallest problem is then swept to its end.
  Sweeping() {
    tuning_.Set(tuning::kTrialShare, 1e-9);
    tuning_.Set(tuning::kMostItemsForParity, 0);
  }

  CountResult Count(const Problem& problem, size_t memo_bytes = 1 << 26) {
    CountResult count = CountSolutions(problem, {.memo_bytes = memo_bytes,
                                                 .use_symmetry = false})
                            .value();
    tally_.Note(count);
    return count;
  }

  test::ScopedTuning tuning_;
  test::MethodTally tally_;
};

TEST_F(Sweeping, AgreesWithDancingLinks) {
  for (int seed = 0; seed < 1200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_items = 12;
    shape.max_options = 30;
    const Problem problem = seed % 9 == 0 ? test::RandomTiling(random, 90, 3)
                                          : test::RandomProblem(random, shape);
    tuning_.Set(tuning::kCheapNodesPerCheck, 1 + random.Below(20));
    if (const auto all = test::ListByLinks(problem, 5000)) {
      EXPECT_EQ(Count(problem).solutions, static_cast<int>(all->size()));
    }
  }
  EXPECT_GT(tally_.Answers("sweep"), 600);
}

// The proper colourings of a path. Each edge chooses the colours of its ends.
TEST_F(Sweeping, TellsManyColoursApart) {
  for (const int colours : {2, 3, 4, 7, 11}) {
    constexpr int kEdges = 40;
    ProblemBuilder builder;
    Item left = builder.AddSecondary();
    mpz_class expected = colours;
    for (int i = 0; i < kEdges; ++i, expected *= colours - 1) {
      const Item edge = builder.AddPrimary();
      const Item right = builder.AddSecondary();
      for (int pair = 0; pair < colours * colours; ++pair) {
        if (pair / colours != pair % colours)
          builder.AddOption(
              {edge,
               {left, builder.AddColour(std::to_string(pair / colours))},
               {right, builder.AddColour(std::to_string(pair % colours))}});
      }
      left = right;
    }
    EXPECT_EQ(Count(*builder.Build()).solutions, expected);
  }
  EXPECT_EQ(tally_.Answers("sweep"), 5);
}

TEST_F(Sweeping, CountsBeyondAnyWord) {
  mpz_class fibonacci;
  mpz_fib_ui(fibonacci.get_mpz_t(), 701);
  EXPECT_EQ(Count(test::Dominoes(2, 700)).solutions, fibonacci);
  EXPECT_EQ(Count(test::Dominoes(14, 14)).solutions,
            mpz_class("112202208776036178000000"));
  EXPECT_EQ(tally_.Answers("sweep"), 2);
}

TEST_F(Sweeping, HandsOverWhenItIsTooWideOrTooLargeOrSavesNothing) {
  const Problem problem = test::Dominoes(8, 8);
  EXPECT_EQ(Count(problem, /*memo_bytes=*/4096).solutions, 12988816);
  tuning_.Set(tuning::kMostFrontierBits, 4);
  EXPECT_EQ(Count(problem).solutions, 12988816);
  tuning_.Set(tuning::kMostFrontierBits, 63);
  tuning_.Set(tuning::kFrontiersBeforeJudging, 2);
  EXPECT_EQ(Count(problem).solutions, 12988816);
  EXPECT_EQ(tally_.Answers("sweep"), 0);
}

}  // namespace

}  // namespace gavotte::dlx
