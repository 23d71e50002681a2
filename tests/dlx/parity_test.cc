// Proofs by parity that there is no solution.

#include <algorithm>
#include <vector>

#include "dlx/search.h"
#include "dlx/solver.h"
#include "gtest/gtest.h"
#include "tests/support/symmetry_oracle.h"

namespace gavotte::dlx {
namespace {

bool IsParityProof(const Problem& problem, const std::vector<Item>& items) {
  int total = 0;
  for (const Item item : items) {
    const auto [least, most] = problem.multiplicity(item);
    if (least != most) return false;
    total += least;
  }
  for (OptionId option = 0; option < problem.num_options(); ++option) {
    int met = 0;
    bool is_open = true;
    for (const Entry entry : problem.entries(option)) {
      met += static_cast<int>(std::ranges::count(items, entry.item));
      is_open &= problem.multiplicity(entry.item).most > 0;
    }
    if (is_open && met % 2 != 0) return false;
  }
  return total % 2 != 0;
}

bool HasParityProof(const Problem& problem) {
  for (int set = 0; set < 1 << problem.num_items(); ++set) {
    std::vector<Item> items;
    for (int item = 0; item < problem.num_items(); ++item) {
      if ((set >> item & 1) != 0) items.push_back(Item{item});
    }
    if (IsParityProof(problem, items)) return true;
  }
  return false;
}

TEST(Parity, IsFoundJustWhereBruteForceFindsIt) {
  int proofs = 0;
  for (int seed = 0; seed < 1000 && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_items = 7;
    shape.max_options = 9;
    shape.least_length = 1;
    const Problem problem = test::RandomProblem(random, shape);
    const ConflictResult conflict = FindConflict(problem).value();
    if (conflict.statistics.answered_by() == "forced moves") continue;
    EXPECT_EQ(!conflict.parity.empty(), HasParityProof(problem));
    if (conflict.parity.empty()) continue;
    ++proofs;
    EXPECT_TRUE(IsParityProof(problem, conflict.parity));
    EXPECT_EQ(conflict.parity_total % 2, 1);
    EXPECT_TRUE(test::BruteForce(problem).empty());
    EXPECT_EQ(conflict.stop, Stop::kExhausted);
  }
  EXPECT_GT(proofs, 50);
}

// The larger ones have more items than a word has bits.
TEST(Parity, RefutesLangfordsProblemForEveryQuestion) {
  const SearchOptions briefly = {.limits = {.max_nodes = 100'000}};
  for (const int order : {13, 18, 21, 46}) {
    SCOPED_TRACE(order);
    const Problem problem = test::LangfordPairs(order);
    const CountResult count = CountSolutions(problem, briefly).value();
    EXPECT_EQ(count.solutions, 0);
    EXPECT_EQ(count.statistics.answered_by(), "parity");
    const FirstResult first = Solver(problem).FindFirst(briefly).value();
    EXPECT_EQ(first.stop, Stop::kExhausted);
    EXPECT_EQ(first.statistics.answered_by(), "parity");
    const ConflictResult conflict = FindConflict(problem, briefly).value();
    EXPECT_FALSE(IsUndecided(conflict.stop));
    EXPECT_TRUE(IsParityProof(problem, conflict.parity));
  }
  EXPECT_EQ(CountSolutions(test::LangfordPairs(11))->solutions, 2 * 17792);
}

}  // namespace

}  // namespace gavotte::dlx
