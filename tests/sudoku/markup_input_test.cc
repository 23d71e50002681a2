// XML and YAML.

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(XmlInput, ReadsOpenSudoku) {
  EXPECT_THAT(
      Read(Expand("<?xml?>\n<opensudoku><!-- <game data='$Q'/> -->\n<game "
                  "id=\"a&amp;b\" data=\"$P\"/>\n"
                  "<game data='$X'/>\n<game data='$Q' />")),
      ElementsAre(Expand(R"("a&b" $P)"), HasSubstr("line 4: the puzzle has 80"),
                  kOtherPuzzle, HasSubstr("truncated")));
}

TEST(XmlInput, ReadsSavedGames) {
  for (const char* note : {"-", "0|", "0", "0|0"}) {
    std::string cells;
    for (const char cell : std::string(kPuzzle))
      absl::StrAppend(&cells, cell == '.' ? "3" : std::string(1, cell), "|",
                      note, cell == '.' ? "|1|" : "|0|");
    ExpectRead(R"(<game data="version: 2&#10;)" + cells + R"("/>)", {"$P"});
    ExpectRefused(R"(<game data="version: 2&#10;)" + cells.substr(2) + R"("/>)",
                  "saved game");
  }
}

TEST(XmlInput, AttributesAndChildrenAreFields) {
  ExpectRead(
      R"(<set><item id="a &gt; &#x62; > c & d"><puzzle>$P</puzzle><solution><![CDATA[$S]]></solution></item><item><puzzle level="2">$Q</puzzle></item></set>)",
      {R"("a > b > c & d" $P claims $S)", R"($Q {"level":"2"})"});
  ExpectRead(
      "<set><puzzle>$P</puzzle><solution>$S</solution><puzzle>$Q</"
      "puzzle><solution>$S</solution></set>",
      {"$P claims $S", "$Q claims $S"});
  ExpectRead("<puzzle>" + Rows(kPuzzle, "", "", "&#xD;&#xA;") + "</puzzle>",
             {"$P"});
  ExpectRead("<puzzle>" + Rows(kPuzzle, "", "<row>", "</row>\n") + "</puzzle>",
             {"$P"});
  ExpectRead("<a name='Zo\xEB'><b>$P</b></a>\n<?xml version='1.0'?><c>$Q</c>",
             {R"("Zoë" $P)", "$Q"});
}

TEST(XmlInput, RowsMayHaveAnElementForEachCell) {
  const std::string rows = absl::StrReplaceAll(
      Rows(kPuzzle, "</c><c>", "<row><c>", "</c></row>"), {{".", ""}});
  ExpectRead(
      R"(<s xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="a">)" +
          rows + "</s>",
      {"$P"});
}

TEST(XmlInput, OneDamagedElementCostsNoOther) {
  for (const char* bad :
       {"<game data='$P/>", "<game data=$P/>", "<game data='$P'",
        "<game a='1' a='2'><puzzle>$P</puzzle></game>",
        "<game><puzzle>$P</puzzle><cages a=></cages></game>"}) {
    EXPECT_THAT(Read(Expand(absl::StrCat("<set>\n<game data='$Q'/>\n", bad,
                                         "\n<game data='$Q'/></set>"))),
                ElementsAre(kOtherPuzzle, HasSubstr("line 3: invalid XML"),
                            kOtherPuzzle))
        << bad;
  }
  ExpectRefused("<item><puzzle>$P</puzzle><solution>9631", "truncated");
}

TEST(XmlInput, NoEntityIsExpanded) {
  ExpectRead(
      R"(<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt"><!ENTITY f "&e;&e;">]><game id="&f;" data="$P"/>)",
      {R"("&f;" $P)"});
}

// More than is read whole.
constexpr int kManyRecords = 1200;
std::string Many(const std::string& record) {
  const std::string one =
      absl::StrReplaceAll(record, {{"$N", std::string(1000, 'n')}});
  std::string all;
  for (int i = 0; i < kManyRecords; ++i) all += one;
  return all;
}

void ExpectManyUnderDiagonalsThenTooLate(const std::string& text) {
  std::vector<std::string> lines = Read(Expand(text));
  ASSERT_EQ(lines.size(), kManyRecords + 1U);
  EXPECT_THAT(lines.back(), HasSubstr("too late"));
  lines.pop_back();
  EXPECT_THAT(lines, testing::Each(testing::StartsWith(
                         Expand(R"($P under {"diagonals":true} claims $S)"))));
}

TEST(XmlInput, ALargeDocumentIsReadPieceByPiece) {
  ExpectManyUnderDiagonalsThenTooLate(
      "<a diagonal='true'><b>" +
      Many("<c note='$N'><puzzle>$P</puzzle><solution>$S</solution></c>\n") +
      "</b><windoku>1</windoku></a>");
}

TEST(YamlInput, ReadsAsJsonWould) {
  ExpectRead("# Mine\nid: 7\npuzzle: " + Zeros(kPuzzle) +
                 "\nsolution: $S\ndone: true\n",
             {R"(7 $P claims $S {"done":true})"});
  ExpectRead("puzzle:\n" + Rows(Zeros(kPuzzle), ", ", "  - [", "]\n"), {"$P"});
  ExpectRead("grid:\n" + Rows(Zeros(kPuzzle), "\n  - ", "- - ", "\n"), {"$P"});
  ExpectRead("- name: a\n  puzzle: |\n" + Rows(kPuzzle, "", "    ") +
                 "- name: b\n  puzzle: '$Q'\n",
             {R"("a" $P)", R"("b" $Q)"});
  ExpectRead("---\npuzzle: $P\n---\npuzzle: $Q\n...\n", {"$P", "$Q"});
  ExpectRead(
      "- rules: &x {diagonals: true}\n  grid: $P\n- rules: *x\n  grid: $Q\n",
      {R"($P under {"diagonals":true})", R"($Q under {"diagonals":true})"});
}

TEST(YamlInput, AMappingOverridesWhatItMerges) {
  ExpectRead(
      "- &a {diagonals: true, puzzle: '$P'}\n- &b {<<: *a, diagonals: "
      "false}\n- {windoku: true, <<: [*b, *a], puzzle: '$Q'}\n",
      {R"($P under {"diagonals":true})", R"($P {"diagonals":false})",
       R"($Q under {"windows":true} {"diagonals":false})"});
}

TEST(YamlInput, MayBeAllInBrackets) {
  ExpectRead("[\n  {id: 1, puzzle: \"$P\"},\n]\n", {"1 $P"});
  ExpectRead("{'id': 1, 'puzzle': '$P'}", {"1 $P"});
}

TEST(YamlInput, TextThatIsValidYamlStaysText) {
  ExpectRead("a1: $P\na2: $Q\n", {R"("a1" $P)", R"("a2" $Q)"});
  ExpectRead(absl::StrReplaceAll(Rows(kPuzzle, " "), {{".", "-"}}), {"$P"});
}

TEST(YamlInput, OneDamagedItemCostsNoOther) {
  for (const char* above : {"", "title: x\npuzzles:\n"}) {
    EXPECT_THAT(
        Read(Expand(
            absl::StrCat(above, "- grid: $Q\n- grid: [$P\n- grid: $Q\n"))),
        ElementsAre(kOtherPuzzle, HasSubstr("invalid YAML"), kOtherPuzzle));
  }
  EXPECT_THAT(
      Read(Expand("- grid: $P\n  note: \x01\n- grid: $Q\n")),
      ElementsAre(HasSubstr("control characters are not allowed (line 2)"),
                  kOtherPuzzle));
  ExpectRefused("puzzle: $P\ncages: [\n", "invalid YAML",
                {.format = sudoku::InputFormat::kYaml});
}

TEST(YamlInput, ASlipDoesNotHideARule) {
  ExpectRead("puzzles:\n- id:\u00A01\n  puzzle: $P\n  x: {windoku: true}",
             {R"(1 $P under {"windows":true} {"x":{"windoku":true}})"});
  ExpectRead("puzzles:\n\t- puzzle: $P\n\t\twindoku: true",
             {R"($P under {"windows":true})"});
  EXPECT_THAT(
      Read(Expand(
          "puzzles:\n\t\t- id: 1\n    puzzle: $P\n    x: {windoku: true}")),
      testing::Each(testing::HasSubstr("invalid YAML")));
}

TEST(YamlInput, AliasesCannotBlowUp) {
  std::string text = "puzzle: $P\na0: &a0 [" + std::string(1000, 'x') + "]\n";
  for (int i = 1; i < 30; ++i)
    absl::StrAppend(&text, "a", i, ": &a", i, " [*a", i - 1, ", *a", i - 1,
                    "]\n");
  ExpectRefused(text, "aliases");
  ExpectRefused("puzzle: $P\na: &a [*a]\n", "alias");
}

TEST(YamlInput, ALargeDocumentIsReadPieceByPiece) {
  ExpectManyUnderDiagonalsThenTooLate(
      "variant: x\npuzzles:\n" +
      Many("  - puzzle: $P\n    solution: $S\n    note: $N\n") +
      "windoku: true\n");
}

}  // namespace

}  // namespace gavotte::test
