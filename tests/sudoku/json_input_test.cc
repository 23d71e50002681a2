#include <algorithm>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void ExpectJson(const std::string& json,
                const std::vector<std::string>& lines) {
  std::vector<std::string> expected(lines.size());
  std::transform(lines.begin(), lines.end(), expected.begin(), Expand);
  EXPECT_EQ(Read(Expand(json)), expected) << json;
}

std::string Zeros(std::string grid) {
  std::replace(grid.begin(), grid.end(), '.', '0');
  return grid;
}
std::string Nested(const std::string& grid) {
  return "[" + Rows(Zeros(grid), ",", "[", "],") + "]";
}
std::string Flat(const std::string& grid) {
  return "[" + Rows(Zeros(grid), ",", "", ",") + "]";
}

TEST(JsonInput, ReadsEveryFormOfGrid) {
  for (const std::string& grid :
       {std::string(R"("$P")"), Nested(kPuzzle), Flat(kPuzzle),
        "[" + Rows(kPuzzle, "", "\"", "\",") + "]",
        "\"" + Rows(kPuzzle, " ", "", "\\n") + "\"",
        "[" + Rows(kPuzzle, R"(",")", R"([")", R"("],)") + "]"}) {
    ExpectJson(grid, {"$P"});
    ExpectJson(
        std::string("[").append(grid).append(",").append(grid).append("]"),
        {"$P", "$P"});
    ExpectJson(std::string(grid).append("\n").append(grid), {"$P", "$P"});
    ExpectJson(R"({"puzzles": [{"id": 1, "puzzle": )" + grid + "}]}", {"1 $P"});
  }
}

TEST(JsonInput, KeepsIdsAndOtherFieldsAsWritten) {
  ExpectJson(
      R"([{"id": 12345678901234567890123, "puzzle": "$P", "solution": "$S", "a": [1.50, {"b": "é\n"}]},
                 {"name": "x", "grid": "$Q", "solution": null}])",
      {R"(12345678901234567890123 $P claims $S {"a":[1.50,{"b":"é\n"}]})",
       R"("x" $Q {"solution":null})"});
}

TEST(JsonInput, PassesOverCommentsAndFencesBetweenRecords) {
  ExpectJson(
      "```json\n// Mine\n[{\"id\": 1, \"puzzle\": \"$P\"},\n# "
      "Next\n\"$Q\"]\n```\n",
      {"1 $P", "$Q"});
}

TEST(JsonInput, ReadsItsOwnOutput) {
  ExpectJson(
      R"({"index":1,"id":7,"puzzle":"$P","verdict":"unique","solution":"$S","claimed":"wrong","meta":{"a":1}})",
      {R"(7 $P claims $S {"a":1})"});
}

TEST(JsonInput, FindsPuzzlesAtAnyDepthUnderAnyKey) {
  ExpectJson(
      R"({"v": 2, "levels": {"easy": [{"z": "$S", "y": "$P"}], "hard": ["$Q"]}})",
      {"$P claims $S", "$Q"});
  ExpectJson(R"({"a": "$P", "b": "$Q"})", {R"("a" $P)", R"("b" $Q)"});
  ExpectJson(R"({"k": {"problem": "$P"}})", {R"("k" $P)"});
  ExpectJson(R"([{"id": 4, "data": {"board": "$P"}, "answer": "$S"}])",
             {"4 $P claims $S"});
  ExpectJson(
      R"({"solutions": ["$S", "$S"], "id": [5, 6], "puzzles": ["$P", "$Q"]})",
      {"5 $P claims $S", "6 $Q claims $S"});
  ExpectJson(R"({"quizzes": {"0": "$P"}, "solutions": {"0": "$S"}})",
             {R"("0" $P claims $S)"});
}

TEST(JsonInput, AsksWhichFieldIsThePuzzle) {
  const std::string json = Expand(R"([{"first": "$P", "second": "$Q"}])");
  EXPECT_THAT(Read(json), ElementsAre(HasSubstr("--puzzle-field")));
  EXPECT_THAT(Read(json, {.puzzle_field = "second"}),
              ElementsAre(testing::StartsWith(kOtherPuzzle)));
}

TEST(JsonInput, OneDamagedRecordCostsNoOther) {
  for (const std::string bad :
       {R"({"puzzle": "$X"})", R"({"puzzle": "$P})", R"({"puzzle": "$P")",
        R"({"puzzle" "$P"})", R"({"puzzle": [[1, 2})", R"({"puzzle": null})",
        R"({"note": "no grid"})", R"({"puzzle": "$P", "rules": {"thermo": 1}})",
        "17", "oops", R"({"puzzle": "$P", "x": tru})", R"({'puzzle': 1})"}) {
    for (const char* form : {"[%1,%2,%1]", "[\n%1,\n%2,\n%1\n]", "%1\n%2\n%1\n",
                             R"({"puzzles": [%1,%2,%1]})"}) {
      std::string json = form;
      json.replace(json.find("%2"), 2, bad);
      for (int i = 0; i < 2; ++i)
        json.replace(json.find("%1"), 2, R"({"puzzle": "$Q"})");
      EXPECT_THAT(Read(Expand(json)),
                  ElementsAre(kOtherPuzzle, HasSubstr("line "), kOtherPuzzle))
          << json;
    }
  }
  EXPECT_THAT(Read(Expand(R"(["$P","$Q,"$P"])")),
              ElementsAre(kPuzzle, HasSubstr("quote"), kPuzzle));
}

TEST(JsonInput, ATruncatedFileKeepsTheRecordsBeforeTheCut) {
  const std::string json =
      Expand(R"({"puzzles": [{"puzzle": "$P"}, {"puzzle": "$Q"}]})");
  for (size_t cut = json.find('}') + 1; cut < json.size(); ++cut) {
    const std::vector<std::string> lines = Read(json.substr(0, cut));
    EXPECT_EQ(lines.front(), kPuzzle) << cut;
    EXPECT_THAT(lines.back(), HasSubstr("truncated")) << cut;
  }
}

TEST(JsonInput, RefusesWhatIsBeyondItsLimits) {
  EXPECT_THAT(Read(std::string(100'000, '[')), ElementsAre(HasSubstr("deep")));
  EXPECT_THAT(Read(Expand(R"([{"puzzle": "$P", "x": ")") +
                   std::string(9 << 20, 'x') + Expand(R"("}, "$Q"])")),
              ElementsAre(HasSubstr("larger than"), kOtherPuzzle));
  EXPECT_THAT(Read("[]"), ElementsAre(HasSubstr("no puzzle found")));
}

}  // namespace
}  // namespace gavotte::test
