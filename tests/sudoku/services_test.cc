// The public services, as a program would call them.

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/batch.h"
#include "sudoku/dedupe.h"
#include "sudoku/generate.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku {
namespace {

Reader ReaderOf(const std::string& line, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += test::Expand(line);
  return Reader({Input::Text(text)});
}

TEST(BatchThreads, ReportInOrderUntilToldToStop) {
  Reader reader = ReaderOf("$P\n$X\n", 2000);
  uint64_t seen = 0;
  ExamineAll(reader, {.threads = 4}, [&](const Report& report) {
    EXPECT_EQ(report.record.index, ++seen);
    EXPECT_EQ(report.result.verdict,
              seen % 2 == 1 ? Verdict::kUnique : Verdict::kMalformed);
    return seen < 3000;
  });
  EXPECT_EQ(seen, 3000U);
}

TEST(BatchThreads, AnExceptionReachesTheCaller) {
  Reader reader = ReaderOf("$P\n", 2000);
  const auto visit = [](const Report& report) {
    if (report.record.index == 500) throw std::runtime_error("enough");
    return true;
  };
  EXPECT_THROW(ExamineAll(reader, {.threads = 4}, visit), std::runtime_error);
}

TEST(Writer, RecordsOutliveTheirReader) {
  const std::vector<Record> records =
      Reader({Input::Text("ab..cd..........\nab..cd.........\n")},
             {.symbols = *Symbols::Parse("abcd")})
          .Read(9);
  const RecordWriter writer(RecordFormat::kJson,
                            {Field::kPuzzle, Field::kReason});
  std::string text;
  for (const Record& record : records) writer.Append({record, {}}, text);
  EXPECT_EQ(writer.Header() + text + writer.Footer(),
            "[\n{\"puzzle\":\"ab..cd..........\"},\n{\"reason\":\"<text>, line "
            "2: the puzzle has 15 cells, not 16\"}\n]\n");
}

TEST(Writer, EachEnumeratorIsItsRow) {
  using enum Field;
  for (const auto& [field, name] : {std::pair(kVerdict, "verdict"),
                                    {kClaimed, "claimed"},
                                    {kRedundant, "redundant"},
                                    {kProved, "proved"},
                                    {kSteps, "steps"},
                                    {kCompared, "compared"},
                                    {kMeta, "meta"},
                                    {kSeconds, "seconds"}}) {
    EXPECT_EQ(FieldName(field), name);
    EXPECT_EQ(FindField(name), field);
  }
}

TEST(CopyFinder, NumbersEachSetByItself) {
  std::string mirrored = test::kPuzzle;
  std::ranges::reverse(mirrored);
  const std::string small = "1.....2..3.....4";
  CopyFinder finder("old");
  finder.AddOther(ReadGrid("no grid"));
  finder.AddOther(ReadGrid(test::kOtherPuzzle));
  std::vector<std::string> found;
  for (const std::string& grid : std::vector<std::string>{
           "no grid", "no grid", test::kPuzzle, mirrored, test::kOtherPuzzle,
           small, small, "2.....1..3.....4"}) {
    const Duplicate duplicate = finder.Add(ReadGrid(grid));
    found.push_back(std::to_string(duplicate.of)
                        .append(duplicate.in)
                        .append(duplicate.exact ? " exactly" : ""));
  }
  EXPECT_THAT(found,
              testing::ElementsAre("0", "0", "0", "3", "2old", "0 exactly",
                                   "6 exactly", "0 exactly"));
}

TEST(ParseRules, RefusesDeepNesting) {
  const std::string deep =
      std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(
      std::string(
          ParseRules(R"({"regions": )" + deep + "}").status().message()),
      testing::HasSubstr("nested"));
}

std::vector<Grid> GeneratedClues(const Recipe& recipe, int threads) {
  std::vector<Grid> all;
  const auto keep = [&](std::span<const Generated> batch) {
    for (const Generated& made : batch) {
      EXPECT_EQ(test::CountByBruteForce(made.puzzle, 2), 1U);
      EXPECT_TRUE(IsSolution(made.puzzle, made.solution));
      all.push_back(made.puzzle.clues);
    }
    return true;
  };
  EXPECT_EQ(*Generate(recipe, {.count = 12, .threads = threads}, keep),
            dlx::Stop::kLimit);
  return all;
}

TEST(GenerateThreads, MakeTheSameProperPuzzles) {
  const Rules killer = *Rules::Create(4, {.cages = {{3, {{0, 0}, {0, 1}}}}});
  for (const Recipe& recipe :
       {Recipe{killer}, Recipe{.rules = *Rules::Create(6), .least = 1}})
    EXPECT_EQ(GeneratedClues(recipe, 4), GeneratedClues(recipe, 1));
}

TEST(GenerateThreads, AnExceptionReachesTheCaller) {
  const auto take = [](std::span<const Generated> /*batch*/) -> bool {
    throw std::runtime_error("enough");
  };
  EXPECT_THROW(Generate({}, {.count = 1000, .threads = 3}, take).IgnoreError(),
               std::runtime_error);
}

}  // namespace

}  // namespace gavotte::sudoku
