#include "dlx/diagram.h"

#include <algorithm>
#include <map>
#include <vector>

#include "dlx/verify.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"

namespace gavotte::dlx {
namespace {

void ExpectTheSetIs(const std::vector<Solution>& expected,
                    const Problem& problem, SearchOptions options) {
  const Diagram diagram = BuildDiagram(problem, options)->diagram.value();
  ASSERT_EQ(diagram.count(), expected.size());
  std::vector<Solution> listed;
  std::vector<mpz_class> uses(problem.num_options());
  for (int index = 0; index < std::ssize(expected); ++index) {
    listed.push_back(diagram.At(index).value());
    for (const OptionId option : expected[index]) ++uses[option];
  }
  std::ranges::sort(listed);
  EXPECT_EQ(listed, expected);
  EXPECT_FALSE(diagram.At(diagram.count()));
  EXPECT_EQ(diagram.Marginals(), uses);
  EXPECT_EQ(CountSolutions(problem, options)->solutions, expected.size());
  options.memo_bytes = 0;
  EXPECT_EQ(CountMarginals(problem, options)->marginals, uses);
}

TEST(Diagram, AgreesWithBruteForceUnderForcedAndForbiddenOptions) {
  for (int seed = 0; seed < 480; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_options = 10;
    const Problem problem = test::RandomProblem(random, shape);
    SearchOptions options{.threads = 1};
    for (OptionId option = 0; option < problem.num_options() && seed % 3 != 0;
         ++option) {
      if (random.OneIn(12)) options.forced.push_back(option);
      if (random.OneIn(8)) options.forbidden.push_back(option);
    }
    std::vector<Solution> expected = test::BruteForce(problem);
    std::erase_if(expected, [&](const Solution& solution) {
      const auto has = [&](OptionId option) {
        return std::ranges::count(solution, option) > 0;
      };
      return !std::ranges::all_of(options.forced, has) ||
             std::ranges::any_of(options.forbidden, has);
    });
    ExpectTheSetIs(expected, problem, options);
    EXPECT_EQ(FindCheapest(problem, 1, options)->solutions.empty(),
              expected.empty());
    EXPECT_EQ(FindConflict(problem, options)->solvable, !expected.empty());
  }
}

// So many further items on the first option move the search to Dancing Links.
Problem Padded(const Problem& problem) {
  ProblemBuilder builder;
  std::vector<Entry> entries;
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const Item item{index};
    problem.is_primary(item)
        ? builder.AddPrimary("", problem.multiplicity(item))
        : builder.AddSecondary();
  }
  while (entries.size() < 1030) entries.emplace_back(builder.AddSecondary());
  for (OptionId option = 0; option < problem.num_options();
       ++option, entries.clear()) {
    for (const auto [item, colour] : problem.entries(option))
      entries.emplace_back(item, colour == Colour::kNone
                                     ? colour
                                     : builder.AddColour(problem.name(colour)));
    builder.AddOption(entries);
  }
  return *builder.Build();
}

TEST(Diagram, AgreesWithDancingLinksOnBothKindsOfNode) {
  int solvable = 0;
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 8);
    shape.max_items = 24;
    shape.max_options = seed % 3 == 0 ? 200 : 50;
    shape.least_length = seed % 3 == 0 ? 2 : 0;
    const Problem problem = seed % 5 == 0 ? test::RandomTiling(random, 150, 3)
                                          : test::RandomProblem(random, shape);
    const std::optional<std::vector<Solution>> expected =
        test::ListByLinks(problem, 8000);
    if (!expected) continue;
    solvable += expected->empty() ? 0 : 1;
    ExpectTheSetIs(*expected, problem, {.threads = 1});
    ExpectTheSetIs(*expected, Padded(problem), {.threads = 1});
  }
  EXPECT_GT(solvable, 15);
}

TEST(Diagram, SamplesAreUniformWithItAndWithoutIt) {
  const Problem problem = test::Dominoes(4, 4);
  for (const size_t memo_bytes : {0, 1 << 20}) {
    std::map<Solution, int> tally;
    const auto count = [&](const Solution& solution) {
      return ++tally[solution] > 0;
    };
    EXPECT_EQ(
        SampleSolutions(problem, 7200, 1, count, {.memo_bytes = memo_bytes})
            ->solutions,
        36);
    double chi_square = 0;
    for (const auto& [solution, times] : tally) {
      EXPECT_TRUE(Verify(problem, solution).ok());
      chi_square += (times - 200.0) * (times - 200.0) / 200;
    }
    EXPECT_EQ(tally.size(), 36U);
    EXPECT_LT(chi_square, 70);
  }
}

TEST(Diagram, ALimitGivesNoSampleAndNoMarginals) {
  const Problem problem = test::Dominoes(10, 10);
  const auto never = [](const Solution& /*solution*/) {
    ADD_FAILURE();
    return false;
  };
  EXPECT_EQ(
      SampleSolutions(problem, 5, 0, never, {.limits = {.max_nodes = 300}})
          ->stop,
      Stop::kBudget);
  EXPECT_TRUE(CountMarginals(problem, {.limits = {.max_nodes = 300}})
                  ->marginals.empty());
  EXPECT_EQ(BuildDiagram(problem, {.memo_bytes = 4000}).value().stop,
            Stop::kMemory);
  EXPECT_EQ(CountMarginals(problem, {.memo_bytes = 400'000})->stop,
            Stop::kMemory);
  EXPECT_FALSE(CountMarginals(problem, {.forced = {999}}).ok());
}

TEST(Count, DoesNotDependOnTheOrderOfTheItems) {
  const SearchOptions briefly = {.limits = {.max_nodes = 100'000}};
  for (const auto& [rows, columns] : {std::pair(6, 40), std::pair(2, 800)}) {
    const CountResult wide =
        *CountSolutions(test::Dominoes(rows, columns), briefly);
    EXPECT_EQ(wide.stop, Stop::kExhausted);
    EXPECT_EQ(
        wide.solutions,
        CountSolutions(test::Dominoes(columns, rows), briefly)->solutions);
  }
  EXPECT_EQ(CountSolutions(test::Dominoes(2, 800))->solutions,
            mpz_class::fibonacci(801));
}

TEST(Count, MultipliesIndependentParts) {
  ProblemBuilder builder;
  for (int part = 0; part < 100; ++part) {
    const Item item = builder.AddPrimary();
    for (int way = 0; way < 3; ++way) builder.AddOption({item});
  }
  const Problem problem = *builder.Build();
  mpz_class expected;
  mpz_ui_pow_ui(expected.get_mpz_t(), 3, 100);
  EXPECT_EQ(CountSolutions(problem, {.engine = Engine::kLinks})->solutions,
            expected);
  EXPECT_EQ(CountSolutions(problem, {.limits = {.max_nodes = 10}})->solutions,
            0);
}

}  // namespace
}  // namespace gavotte::dlx
