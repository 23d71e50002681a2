#include "dlx/search.h"
#include "tests/support/isa.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <string>
#include <vector>

#include "dlx/internal/engines/bitset/engine.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/search/residual.h"
#include "dlx/solver.h"
#include "dlx/verify.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"

namespace gavotte::dlx {
namespace {

using test::Dominoes;

constexpr Engine kTreeEngines[] = {Engine::kAuto, Engine::kLinks,
                                   Engine::kSparse, Engine::kBitset};

std::vector<Solution> ListSolutions(const Problem& problem,
                                    const SearchOptions& options) {
  std::vector<Solution> all;
  const auto keep = [&](const Solution& solution) {
    all.push_back(solution);
    return true;
  };
  EXPECT_EQ(ForEachSolution(problem, keep, options)->stop, Stop::kExhausted);
  return all;
}

std::vector<Solution> Sorted(std::vector<Solution> solutions) {
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

void ExpectCheapest(const Problem& problem, const std::vector<Solution>& all,
                    size_t wanted, Engine engine) {
  std::vector<int64_t> expected;
  expected.reserve(all.size());
  for (const Solution& solution : all)
    expected.push_back(Verify(problem, solution).value());
  std::sort(expected.begin(), expected.end());
  expected.resize(std::min(wanted, expected.size()));
  std::vector<int64_t> costs;
  const CheapestResult result =
      FindCheapest(problem, wanted, {.engine = engine, .threads = 1}).value();
  for (const CostedSolution& solution : result.solutions) {
    EXPECT_EQ(Verify(problem, solution.options).value(), solution.cost);
    costs.push_back(solution.cost);
  }
  EXPECT_EQ(costs, expected);
}

// `add` gets a function that adds an option, given the numbers of its items.
template <typename AddOptions>
Problem WithItems(int items, Multiplicity multiplicity, AddOptions add) {
  ProblemBuilder builder;
  for (int i = 0; i < items; ++i) builder.AddPrimary("", multiplicity);
  add([&](const std::vector<int>& option, int64_t cost = 0) {
    std::vector<Entry> entries;
    entries.reserve(option.size());
    for (const int item : option) entries.emplace_back(Item{item});
    builder.AddOption(entries, cost);
  });
  return *builder.Build();
}

std::string CountOf(const Problem& problem, const SearchOptions& options = {}) {
  return CountSolutions(problem, options)->solutions.get_str();
}

TEST(Search, AgreesWithBruteForceOnEveryEngineAndMixOfFeatures) {
  for (int seed = 0; seed < 480; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 16);
    shape.max_options = 10;
    const Problem problem = test::RandomProblem(random, shape);
    const std::vector<Solution> expected = test::BruteForce(problem);
    EXPECT_TRUE(expected.empty() || !FindUncoverableItem(problem));
    // The whole table, so that a new engine is tested as soon as it has a row.
    for (const auto& [engine, name, about] : ListEngines()) {
      ASSERT_EQ(
          Sorted(ListSolutions(problem, {.engine = engine, .threads = 1})),
          expected);
      ASSERT_EQ(CountOf(problem, {.engine = engine, .threads = 1}),
                std::to_string(expected.size()));
      ExpectCheapest(problem, expected, 1 + random.Below(5), engine);
    }
    mpz_class sum;
    for (uint32_t part = 1; part <= 3; ++part)
      sum += CountSolutions(problem, {.threads = 1, .shard = {part, 3}})
                 ->solutions;
    ASSERT_EQ(sum, expected.size());
  }
}

// These take several rounds of dealing, to groups of unequal sizes.
TEST(Search, ManyShardsHaveEverySolutionOnce) {
  for (int seed = 0; seed <= 32; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Problem problem =
        seed == 32 ? test::Queens(9)
                   : RandomProblem(random, test::ShapeWithFeatures(seed % 8));
    const uint32_t count = seed % 2 == 0 ? 157 : 13;
    std::vector<Solution> all;
    for (uint32_t part = 1; part <= count; ++part) {
      const std::vector<Solution> some =
          ListSolutions(problem, {.threads = 1, .shard = {part, count}});
      all.insert(all.end(), some.begin(), some.end());
    }
    std::vector<Solution> expected =
        ListSolutions(problem, {.engine = Engine::kLinks, .threads = 1});
    std::sort(all.begin(), all.end());
    std::sort(expected.begin(), expected.end());
    ASSERT_EQ(all, expected);
  }
}

// Checkpoints of `kSplitVersion` 1 hold these shards.
TEST(Search, TheSplitStaysTheSame) {
  const std::vector<int> expected = {52, 63, 48, 44, 57, 51, 48,
                                     48, 60, 36, 57, 54, 54, 52};
  for (uint32_t part = 1; part <= expected.size(); ++part)
    EXPECT_EQ(
        CountSolutions(test::Queens(10), {.shard = {part, 14}})->solutions,
        expected[part - 1]);
}

// Here a job rules out thousands of options, and a shard has 190,000 jobs.
TEST(Search, AShardKeepsToItsLimitsWhileItIsCut) {
  ProblemBuilder builder;
  const Item item = builder.AddPrimary("a", {500, 500});
  for (int option = 0; option < 20'000; ++option) builder.AddOption({item});
  const Problem problem = builder.Build().value();
  const std::atomic<bool> cancel = true;
  const auto go_on = [](const Solution&) { return true; };
  for (const auto& [limits, stop] :
       {std::pair(Limits{.max_nodes = 50}, Stop::kBudget),
        std::pair(Limits{.timeout = absl::ZeroDuration()}, Stop::kDeadline),
        std::pair(Limits{.cancel = &cancel}, Stop::kCancelled)}) {
    const SearchOptions options{.limits = limits, .shard = {1, 1000}};
    for (const CountResult& result :
         {*CountSolutions(problem, options),
          *ForEachSolution(problem, go_on, options)}) {
      EXPECT_EQ(result.stop, stop);
      EXPECT_LE(result.nodes, 50);
    }
  }
}

// The bitset engine keeps its items in rows of 128.
TEST(Search, AgreesWithDancingLinksOnManyItems) {
  int compared = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const Problem problem = test::RandomTiling(
        random, 30 + 6 * seed, 3 + random.Below(2 + (60 - seed) / 15));
    const BoundedCount expected =
        *Solver(problem, Engine::kLinks)
             .CountUpTo(kNoLimit, {.limits = {.max_nodes = 30'000}});
    if (IsUndecided(expected.stop)) continue;
    compared += problem.num_items() > 256 ? 1 : 0;
    for (const size_t memo_bytes : {0, 1 << 20}) {
      ASSERT_EQ(CountOf(problem,
                        {.engine = Engine::kBitset, .memo_bytes = memo_bytes}),
                std::to_string(expected.solutions));
    }
    ASSERT_EQ(Sorted(ListSolutions(problem, {.engine = Engine::kBitset})),
              Sorted(ListSolutions(problem, {.engine = Engine::kLinks})));
  }
  EXPECT_GT(compared, 5) << "too few with three rows";
}

// Large enough for every width of the bitset engine, and for the table to give
// up.
TEST(Search, AgreesWithDancingLinksOnLargerProblems) {
  int compared = 0;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    test::ProblemShape shape = test::ShapeWithFeatures(seed % 16);
    shape.max_items = seed % 5 == 0 ? 150 : 40;
    shape.max_options = seed % 3 == 0 ? 700 : 120;
    shape.least_length = shape.max_options / 150;
    const Problem problem = test::RandomProblem(random, shape);
    if (IsUndecided(Solver(problem, Engine::kLinks)
                        .CountUpTo(kNoLimit, {.limits = {.max_nodes = 12'000}})
                        ->stop))
      continue;
    const std::vector<Solution> expected =
        Sorted(ListSolutions(problem, {.engine = Engine::kLinks}));
    compared += expected.empty() ? 0 : 1;
    for (const Engine engine :
         {Engine::kSparse, Engine::kBitset, Engine::kWeighted})
      ASSERT_EQ(Sorted(ListSolutions(problem, {.engine = engine})), expected);
    ASSERT_EQ(
        CountOf(problem, {.memo_bytes = seed % 2 == 0 ? 4000U : 1U << 20}),
        std::to_string(expected.size()));
    ASSERT_EQ(CountOf(problem, {.memo_bytes = 0}),
              std::to_string(expected.size()));
    if (shape.costs)
      ExpectCheapest(problem, expected, 3, kTreeEngines[seed / 16 % 4]);
  }
  EXPECT_GT(compared, 40);
}

using BitsetEngine = test::OnEachIsa;
GAVOTTE_TEST_ON_EACH_ISA(BitsetEngine);

TEST_P(BitsetEngine, WalksTheTreeOfTheBaseline) {
  for (const Problem& problem : {test::Queens(18), Dominoes(16, 17)}) {
    internal::Residual residual;
    residual.Reduce(internal::ProblemData::Of(problem).instance, {});
    std::vector<std::vector<OptionId>> ends;
    for (const base::Isa isa : {base::Isa::kBaseline, GetParam()}) {
      const auto searcher = internal::BitsetEngine::For(isa).new_searcher();
      searcher->Start(residual.instance());
      for (int i = 0; i < 500; ++i)
        ASSERT_EQ(searcher->Next(kNoLimit),
                  internal::Searcher::Event::kSolution);
      const std::span<const OptionId> chosen = searcher->Chosen();
      ends.emplace_back(chosen.begin(), chosen.end());
    }
    EXPECT_TRUE(Verify(problem, ends.back()).ok());
    EXPECT_EQ(ends.back(), ends.front());
  }
}

// Counting has code of its own for each instruction set.
TEST_P(BitsetEngine, CountsDominoes) {
  internal::Residual residual;
  residual.Reduce(internal::ProblemData::Of(Dominoes(6, 7)).instance, {});
  const auto searcher = internal::BitsetEngine::For(GetParam()).new_searcher();
  searcher->Start(residual.instance());
  uint64_t count = 0;
  EXPECT_EQ(searcher->Count(kNoLimit, count),
            internal::Searcher::Event::kExhausted);
  EXPECT_EQ(count, 31529U);
}

TEST(SearchThreads, AnExceptionFromTheVisitorEndsTheSearchAndReachesTheCaller) {
  for (const int threads : {1, 4}) {
    for (const int fatal : {1, 20'000}) {
      int calls = 0;
      const auto visit = [&](const Solution& /*solution*/) {
        if (++calls == fatal) throw std::runtime_error("enough");
        return true;
      };
      EXPECT_THROW(
          ForEachSolution(Dominoes(12, 12), visit, {.threads = threads})
              .IgnoreError(),
          std::runtime_error);
      EXPECT_EQ(calls, fatal);
    }
  }
}

TEST(SearchThreads, AnExceptionFromTheProgressCallbackReachesTheCaller) {
  const SearchOptions options{
      .threads = 4, .memo_bytes = 0, .on_progress = [](uint64_t /*nodes*/) {
        throw std::runtime_error("enough");
      }};
  EXPECT_THROW(CountSolutions(Dominoes(12, 12), options).IgnoreError(),
               std::runtime_error);
}

TEST(Search, MatchesPublishedCounts) {
  EXPECT_EQ(CountOf(test::Queens(11)), "2680");
  const Problem langford = WithItems(24, {}, [](auto add) {
    for (int digit = 1; digit <= 8; ++digit) {
      for (int slot = 0; slot + digit + 1 < 16; ++slot)
        add({15 + digit, slot, slot + digit + 1});
    }
  });
  EXPECT_EQ(CountOf(langford), "300");
  const Problem partitions = WithItems(10, {}, [](auto add) {
    for (int set = 1; set < 1 << 10; ++set) {
      std::vector<int> block;
      for (int i = 0; i < 10; ++i) {
        if ((set >> i & 1) != 0) block.push_back(i);
      }
      add(block);
    }
  });
  EXPECT_EQ(CountOf(partitions), "115975");
  EXPECT_EQ(CountOf(partitions, {.memo_bytes = 0}), "115975");
  EXPECT_EQ(CountOf(Dominoes(14, 14)), "112202208776036178000000");
}

TEST(Search, GoesAHundredThousandLevelsDeep) {
  const Problem choices = WithItems(100'000, {}, [](auto add) {
    for (int i = 0; i < 200'000; ++i) add({i / 2});
  });
  EXPECT_EQ(Solver(choices).CheckUniqueness()->uniqueness,
            Uniqueness::kSeveral);
}

TEST(SearchThreads, ChangeNeitherSolutionsNorTheirOrder) {
  const Problem cubic_graphs = WithItems(8, {3, 3}, [](auto add) {
    for (int edge = 0; edge < 64; ++edge) {
      if (edge / 8 < edge % 8) add({edge / 8, edge % 8});
    }
  });
  for (const Engine engine :
       {Engine::kLinks, Engine::kBitset, Engine::kWeighted}) {
    for (const auto& [problem, count] :
         {std::pair(test::Queens(10), 724U), std::pair(cubic_graphs, 19355U)}) {
      const std::vector<Solution> alone =
          ListSolutions(problem, {.engine = engine, .threads = 1});
      EXPECT_EQ(alone.size(), count);
      EXPECT_EQ(ListSolutions(problem, {.engine = engine, .threads = 4}),
                alone);
      EXPECT_EQ(
          CountOf(problem, {.engine = engine, .threads = 3, .memo_bytes = 0}),
          std::to_string(count));
    }
  }
}

TEST(SearchThreads, PickTheSameAmongEquallyCheapSolutions) {
  for (const int cost_range : {1, 2, 1000}) {
    const Problem problem = Dominoes(10, 10, cost_range);
    const CheapestResult alone = *FindCheapest(problem, 5, {.threads = 1});
    const CheapestResult together = *FindCheapest(problem, 5, {.threads = 4});
    ASSERT_EQ(alone.solutions.size(), 5U);
    for (size_t i = 0; i < 5; ++i)
      EXPECT_EQ(together.solutions[i].options, alone.solutions[i].options);
  }
}

TEST(SearchThreads, StopAtEachLimit) {
  const Problem problem = test::Queens(30);
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(CountSolutions(problem, {.limits = {.max_nodes = 100'000}})->nodes,
            100'000U);
  EXPECT_EQ(
      CountSolutions(problem, {.limits = {.timeout = absl::Milliseconds(50)}})
          ->stop,
      Stop::kDeadline);
  EXPECT_EQ(FindCheapest(problem, 1, {.limits = {.cancel = &cancel}})->stop,
            Stop::kCancelled);
  const CheapestResult so_far = *FindCheapest(Dominoes(20, 20, 1000), 1000,
                                              {.limits = {.max_nodes = 2000}});
  EXPECT_EQ(so_far.stop, Stop::kBudget);
  EXPECT_FALSE(so_far.solutions.empty());
}

TEST(Search, EstimatesWithinAFifth) {
  EXPECT_NEAR(
      static_cast<double>(EstimateSearch(test::Queens(8), 5000).solutions), 92,
      18);
}

TEST(Search, AnEstimateSaysIfALimitEndedIt) {
  const Problem queens = test::Queens(8);
  const Estimate cut = EstimateSearch(queens, 100, 0, {.max_nodes = 1});
  EXPECT_EQ(cut.stop, Stop::kBudget);
  EXPECT_EQ(cut.probes, 1);
  EXPECT_EQ(EstimateSearch(queens, 100).stop, Stop::kExhausted);
}

TEST(Verify, NamesTheFirstFault) {
  const Problem problem = test::Queens(4);
  EXPECT_TRUE(Verify(problem, {14, 1, 7, 8}).ok());
  EXPECT_EQ(Verify(problem, {1, 7, 8}).status().message(),
            "item '#3' is in 0 options, but needs 1");
  EXPECT_EQ(Verify(problem, {0, 5}).status().message(),
            "options 0 and 5 conflict on item '#20'");
  EXPECT_EQ(Verify(problem, {1, 1}).status().message(),
            "option 1 is chosen twice");
  EXPECT_EQ(Verify(problem, {16}).status().message(), "there is no option 16");
}

// The degrees pass 16 bits, and the colours are too many for masks.
TEST(Count, BitsetsTakeVeryManyOptionsAndColours) {
  constexpr int kValues = 33'000;
  ProblemBuilder builder;
  const Item items[] = {builder.AddPrimary(), builder.AddPrimary()};
  const Item shared = builder.AddSecondary();
  for (int value = 0; value < kValues; ++value) {
    const Colour colour = builder.AddColour(std::to_string(value));
    for (const Item item : items) builder.AddOption({item, {shared, colour}});
  }
  const Problem problem = *builder.Build();
  ASSERT_TRUE(
      internal::BitsetFits(internal::ProblemData::Of(problem).instance));
  EXPECT_EQ(
      CountSolutions(problem, {.engine = Engine::kBitset, .memo_bytes = 0})
          ->solutions,
      kValues);
}

}  // namespace
}  // namespace gavotte::dlx
