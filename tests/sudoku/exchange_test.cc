// The forms that setters exchange.

#include <array>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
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

TEST(IssText, NamesWhatItCannotUse) {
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
  ExpectRefused("<" + arrows.substr(1), "lead to no sum");
  ExpectRefused(numbers + "7:", "82 numbers");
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
          {R"("nonconsecutive":true)", "{non_consecutive:true}"},
          {R"("negative":["ratio"])", "{negative_ratios:[2]}"},
          {R"("negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}])",
           "{negative_ratios:[3],ratio_dots:[{cells:[r1c1,r1c2],ratio:3}]}"},
      })
    EXPECT_EQ(RulesIn(Fpuzzle(members)), rules) << members;
}

TEST(Fpuzzles, WarnsOfDrawingsAndProseAndRefusesUnknownRules) {
  const auto warning = [](const std::string& members) {
    return ReadOne(Fpuzzle(members)).warning;
  };
  EXPECT_THAT(warning(R"("line":[{"lines":[["R1C1","R2C2"]]}])"),
              testing::HasSubstr("drawings (line)"));
  EXPECT_THAT(warning(R"("ruleset":"Primes never touch.")"),
              testing::HasSubstr("prose"));
  EXPECT_EQ(
      warning(
          R"("line":[{"lines":[["R1C1","R2C2"]],"fromConstraint":"Renban"}])"),
      "");
  ExpectRefused(Fpuzzle(R"("tetrahedron":[{"cells":["R1C1"]}])"),
                "tetrahedron");
}

TEST(Fpuzzles, ALinkMayStandWhereAGridMay) {
  const std::string packed =
      exchange::CompressToBase64(Fpuzzle(R"("antiking":true)"));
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
  EXPECT_EQ(exchange::CompressToBase64("Hello"), "BIUwNmD2Q===");
  base::Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::string text = "{";
    for (int i = random.Below(400); i > 0; --i)
      text += std::array{"a", "b", "ab", "é", "∞", "🎲"}[random.Below(6)];
    EXPECT_EQ(
        exchange::DecompressFromBase64(exchange::CompressToBase64(text), 1000)
            .value(),
        text);
  }
  EXPECT_FALSE(exchange::DecompressFromBase64(
                   exchange::CompressToBase64(std::string(5000, 'a')), 1000)
                   .ok());
}

TEST(Exchange, JoinsLoneConstraintsUnlessTheLinesAreAList) {
  const std::string whole = ".Shape~4x4.Thermo~R1C1~R1C2\n";
  const std::string lone = ".Thermo~R2C1~R2C2";
  EXPECT_EQ(test::Read(".Shape~4x4\n" + lone + "\n" + whole).size(), 1U);
  EXPECT_EQ(test::Read(whole + lone + "\n").size(), 1U);
  EXPECT_EQ(test::Read(whole + lone + ".\n" + whole).size(), 3U);
  EXPECT_EQ(test::Read(whole + whole + lone + "\n" + whole).size(), 4U);
}

}  // namespace
}  // namespace gavotte::sudoku
