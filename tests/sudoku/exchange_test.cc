// The forms that setters exchange.

#include <array>
#include <span>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/setters/lz_string.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"

namespace gavotte::sudoku {
namespace {

using test::ExpectRefused;
using test::ReadOne;

// Without quotes and spaces, to keep the cases short.
std::string RulesIn(const std::string& text) {
  const Record record = ReadOne(text);
  if (record.malformed()) return record.error;
  return absl::StrReplaceAll(FormatRules(record.puzzle.rules),
                             {{"\"", ""}, {" ", ""}});
}

std::string Fpuzzle(const std::string& members) {
  return absl::StrCat(
      R"({"size":4,"grid":[[{"value":1,"given":true},{"value":2},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)",
      members, "}");
}

TEST(IssText, IsReadAsItsOwnToolReadsIt) {
  for (const auto& [text, rules] :
       std::initializer_list<std::pair<const char*, const char*>>{
           {".Thermo~R1C1~r1c2..", "{thermometers:[[r1c1,r1c2]]}"},
           {".Renban~RaCg~RaCf.Shape~16x16",
            "{renban_lines:[[r10c16,r10c15]]}"},
           {".Diagonal~1", "{rising_diagonal:true}"},
           {".GreaterThan~R1C2~R1C1~R2C2",
            "{inequalities:[[r1c2,r1c1],[r1c2,r2c2]]}"},
           {".PillArrow~2~R1C2~R1C1~R2C1~R3C1",
            "{arrows:[{circle:[r1c1,r1c2],line:[r2c1,r3c1]}]}"},
           {".Sandwich~5~R3.Sandwich~0~R3", "{sandwiches:[{from:r3c0,sum:0}]}"},
           {".Shape~12x12.XSum~C12~9~", "{x_sums:[{from:r0c12,sum:9}]}"},
           {".GreaterThan~R1C1~R1C2~R1C1", "{inequalities:[[r1c1,r1c2]]}"},
           {".Cage~~R1C1~R2C4", "{cages:[{cells:[r1c1,r2c4]}]}"},
           {"https://a.example/?q=.Thermo%7ER1C1%7eR1C2&x=1",
            "{thermometers:[[r1c1,r1c2]]}"},
           {".XSum~C2~~9", "{x_sums:[{from:r10c2,sum:9}]}"},
           {".LittleKiller~4~R1C2",
            "{little_killers:[{cells:[r1c2,r2c1],sum:4}]}"},
       })
    EXPECT_EQ(RulesIn(text), rules) << text;
}

TEST(IssText, HasCluesAndCandidates) {
  const Puzzle puzzle =
      ReadOne(".Shape~4x4.~R1C1_3~R1C2_1_2_4.Given~R1C2_2_3_4").puzzle;
  EXPECT_EQ(puzzle.Allowed(0), DigitBit(3));
  EXPECT_EQ(puzzle.Allowed(1), DigitBit(2) | DigitBit(4));
}

TEST(IssText, OnlyTheFirstCellOfAPillGoesAboveNine) {
  const Puzzle puzzle =
      ReadOne(".Shape~10x10.PillArrow~2~R1C2~R1C1~R2C3").puzzle;
  EXPECT_EQ(puzzle.Allowed(0), AllDigits(10));
  EXPECT_EQ(puzzle.Allowed(1), AllDigits(9));
}

TEST(IssText, ALargeSolutionIsInLettersFromA) {
  const Record record =
      ReadOne(R"({"puzzle": ".Shape~10x10.~R1C1_1", "solution": "AJ)" +
              std::string(98, 'B') + "\"}");
  EXPECT_THAT(std::span(record.claimed).first(3),
              testing::ElementsAre(1, 10, 2));
}

TEST(IssText, KeepsAChoiceWholeOverSeveralLines) {
  const Record record =
      test::ReadOne(".Shape~4x4\n.Or\n  .~R1C2_3\n  .~R1C2_4\n.End\n");
  EXPECT_EQ(Checker({.max_solutions = 1000}).Check(record.puzzle).count,
            288U / 2);
}

TEST(IssText, NamesWhatItCannotUse) {
  ExpectRefused(".~R1C1_1\n.ConnectedValues~~1\n", "ConnectedValues");
  ExpectRefused(".Thermo~R1C1~R1C2.Tetrahedron~R1C1", "Tetrahedron");
  ExpectRefused(".Shape~4x4.Thermo~R1C1~R1C5", "column '5'");
  ExpectRefused(".Cage~many~R1C1~R1C2", "Cage");
}

TEST(KillerStrings, BothGiveTheSameCages) {
  std::string arrows;
  std::string numbers = "3x3::k:";
  for (int cell = 0; cell < 81; ++cell) {
    arrows += cell % 3 == 0 ? 'F' : '<';
    absl::StrAppend(&numbers, 256 * 15 + cell / 3, ":");
  }
  EXPECT_THAT(RulesIn(arrows),
              testing::StartsWith("{cages:[{cells:[r1c1,r1c2,r1c3],sum:15},"));
  EXPECT_EQ(RulesIn(numbers), RulesIn(arrows));
  EXPECT_THAT(
      RulesIn("3x3::k:3840:3840:3840:0000:0000:0000" + numbers.substr(36)),
      testing::StartsWith(
          "{cages:[{cells:[r1c1,r1c2,r1c3],sum:15},{cells:[r1c7,"));
  ExpectRefused("<" + arrows.substr(1), "lead to no sum");
  ExpectRefused(numbers + "7:", "82 numbers");
}

TEST(JigsawString, HasTheGridAndThenTheRegions) {
  test::ExpectRead(
      "1...............AAABABBBCCCDCDDD",
      {R"(1............... under {"regions":"AAABABBBCCCDCDDD"})"});
  std::string rows;
  for (char label = '0'; label < '9'; ++label) rows.append(9, label);
  test::ExpectRead("$P" + rows + "\n$Q\n",
                   {"$P under {\"regions\":\"" + rows + "\"}", "$Q"});
}

TEST(Fpuzzles, OnlyAGivenValueIsAClue) {
  EXPECT_EQ(ToString(ReadOne(Fpuzzle(R"("antiking":true)")).puzzle.clues),
            "1...............");
}

TEST(Fpuzzles, RulesKeepTheirMeaning) {
  for (
      const auto& [members, rules] :
      std::initializer_list<std::pair<const char*, const char*>>{
          {R"("diagonal+":true)", "{rising_diagonal:true}"},
          {R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"],["R1C1","R2C1"]]}])",
           "{arrows:[{circle:[r1c1],line:[r2c2]},{circle:[r1c1],line:[r2c1]}]"
           "}"},
          {R"("sandwichsum":[{"cell":"R5C2","value":"0"}])",
           "{sandwiches:[{from:r5c2,sum:0}]}"},
          {R"("littlekillersum":[{"cell":"R0C2","direction":"DR","value":"5"}])",
           "{little_killers:[{cells:[r1c3,r2c4],sum:5}]}"},
          {R"("killercage":[{"cells":["R1C1","R2C3"],"value":"?"}])",
           "{cages:[{cells:[r1c1,r2c3]}]}"},
          {R"("nonconsecutive":true)", "{non_consecutive:true}"},
          {R"("negative":["ratio"])", "{negative_ratios:[2]}"},
          {R"("negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}])",
           "{negative_ratios:[3],ratio_dots:[{cells:[r1c1,r1c2],ratio:3}]}"},
      })
    EXPECT_EQ(RulesIn(Fpuzzle(members)), rules) << members;
}

TEST(Fpuzzles, ProseAndDrawingsAreUnreadParts) {
  for (
      const auto& [members, unread] :
      std::initializer_list<std::pair<const char*, const char*>>{
          {R"("line":[{"lines":[["R1C1","R2C2"]]}])", R"({"line":"drawing"})"},
          {R"("ruleset":"Primes never touch.")", R"({"ruleset":"prose"})"},
          {R"("ruleset":"Anti-knight.")", R"({"ruleset":"prose"})"},
          {R"("title":"Anti-knight")", R"({"title":"prose"})"},
          {R"("cage":[{"value":"rules: Primes never touch."}])",
           R"({"ruleset":"prose"})"},
          {R"("metadata":{"rules":"Primes never touch."})",
           R"({"ruleset":"prose"})"},
          {R"("killercage":[{"cells":["R1C1","R1C2"],"value":"<6"}])",
           R"({"killercage_marks":"drawing"})"},
          {R"("sandwichsum":[{"cell":"R0C1"}])",
           R"({"sandwichsum_marks":"drawing"})"},
          {R"("ratio":[{"cells":["R1C1","R1C2"],"value":"?"}])",
           R"({"ratio_marks":"drawing"})"},
          {R"("line":[{"lines":[["R1C1","R2C2"]],"fromConstraint":"Renban"}])",
           "{}"},
          {R"("ruleset":"Normal sudoku rules apply. Anti-knight.","antiknight":true)",
           "{}"},
          {R"("foglight":["R1C1"],"cage":[{"cells":["R1C1"],"value":"FOW"}])",
           "{}"},
          {R"("sandwichsum":[{"cell":"R0C1","value":"?"}])", "{}"},
      }) {
    const Record record = ReadOne(Fpuzzle(members));
    ASSERT_EQ(record.error, "") << members;
    EXPECT_EQ(forms::FormatUnread(record.unread), unread) << members;
    EXPECT_EQ(ReadOne(FpuzzlesLink(record).value()).unread.empty(),
              record.unread.empty())
        << members;
  }
  ExpectRefused(Fpuzzle(R"("tetrahedron":[{"cells":["R1C1"]}])"),
                "tetrahedron");
}

TEST(Fpuzzles, ASolutionMayBeWrittenInManyWays) {
  for (const char* solution :
       {R"("solution":"1234341221434321")",
        R"("solution":"1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1")",
        R"("solution":[["1","2","3","4"],[3,4,1,2],[2,1,4,3],[4,3,2,1]])",
        R"("cage":[{"value":"solution: 1234341221434321"}])"})
    EXPECT_EQ(ToString(ReadOne(Fpuzzle(solution)).claimed), "1234341221434321")
        << solution;
}

TEST(Fpuzzles, ALinkMayStandWhereAGridMay) {
  const std::string packed =
      forms::CompressToBase64(Fpuzzle(R"("antiking":true)"));
  const std::string link = "https://www.f-puzzles.com/?load=" + packed;
  for (const std::string& text :
       {link, "https://sudokupad.app/fpuzzles" + packed, "id,puzzle\n7," + link,
        R"({"puzzle": ")" + link + "\"}"})
    EXPECT_EQ(RulesIn(text), "{anti_king:true}") << text;
  EXPECT_TRUE(ReadOne(link.substr(0, link.size() - 12)).malformed());
}

TEST(Fpuzzles, ALinkNamesTheRuleThatDoesNotFit) {
  EXPECT_THAT(
      std::string(FpuzzlesLink(ReadOne(".Sum~5~R1C1~R5C5")).status().message()),
      testing::HasSubstr("\"sums\""));
}

TEST(LzString, UndoesItselfWithinItsCap) {
  EXPECT_EQ(forms::CompressToBase64("Hello"), "BIUwNmD2Q===");
  base::Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::string text = "{";
    for (int i = random.Below(400); i > 0; --i)
      text += std::array{"a", "b", "ab", "é", "∞", "🎲"}[random.Below(6)];
    EXPECT_EQ(forms::DecompressFromBase64(forms::CompressToBase64(text), 1000)
                  .value(),
              text);
  }
  EXPECT_FALSE(forms::DecompressFromBase64(
                   forms::CompressToBase64(std::string(5000, 'a')), 1000)
                   .ok());
}

TEST(Exchange, JoinsLoneConstraintsUnlessTheLinesAreAList) {
  const std::string whole = ".Shape~4x4.Thermo~R1C1~R1C2\n";
  const std::string lone = ".Thermo~R2C1~R2C2";
  EXPECT_EQ(test::Read(".Shape~4x4\n" + lone + "\n" + whole).size(), 2U);
  EXPECT_EQ(test::Read(whole + lone + "\n").size(), 1U);
  EXPECT_EQ(test::Read(whole + lone + ".\n" + whole).size(), 3U);
  EXPECT_EQ(test::Read(whole + whole + lone + "\n" + whole).size(), 4U);
}

TEST(Exchange, LinesAreOnePuzzleAsLongAsTheyFitTogether) {
  const std::string proper = ".Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4";
  for (const char* text :
       {".Shape~4x4.~R1C1_1\n.~R2C3_2.~R3C2_3\n.~R4C4_4\n",
        ".Shape~4x4\n\n# Givens\n.~R1C1_1\n\n.~R2C3_2.~R3C2_3\n\n.~R4C4_4",
        ".Shape~4x4.Given~R1C1_1~R2C3_2\n~R3C2_3~R4C4_4\n\n.~R1C1_1"})
    EXPECT_EQ(test::Read(text), test::Read(proper)) << text;
  EXPECT_THAT(test::Read(".~R1C1_1.~R2C2_2\n.~R1C1_2.~R3C3_3\n"),
              testing::ElementsAre(testing::HasSubstr("end it with a dot"),
                                   testing::HasSubstr("end it with a dot")));
  for (const char* text : {"$P\n.AntiKnight.AntiKing\n", ".AntiKnight\n\n$P\n"})
    EXPECT_THAT(test::Read(test::Expand(text)),
                testing::Each(testing::HasSubstr("not clear")))
        << text;
}

}  // namespace
}  // namespace gavotte::sudoku
