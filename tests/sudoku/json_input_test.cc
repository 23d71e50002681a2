#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

using sudoku::Input;
using sudoku::Reader;
using sudoku::Record;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(JsonInput, ReadsEveryFormOfGrid) {
  for (const std::string& grid :
       {std::string(R"("$P")"), Nested(kPuzzle), Flat(kPuzzle),
        "[" + Rows(kPuzzle, "", "\"", "\",") + "]",
        "\"" + Rows(kPuzzle, " ", "", "\\n") + "\"",
        "[" + Rows(kPuzzle, R"(",")", R"([")", R"("],)") + "]"}) {
    ExpectRead(grid, {"$P"});
    ExpectRead(
        std::string("[").append(grid).append(",").append(grid).append("]"),
        {"$P", "$P"});
    ExpectRead(std::string(grid).append("\n").append(grid), {"$P", "$P"});
    ExpectRead(R"({"puzzles": [{"id": 1, "puzzle": )" + grid + "}]}", {"1 $P"});
  }
}

TEST(JsonInput, KeepsIdsAndOtherFieldsAsWritten) {
  ExpectRead(
      R"([{"id": 12345678901234567890123, "puzzle": "$P", "solution": "$S", "a": [1.50, {"b": "é\n"}]},
                 {"name": "x", "grid": "$Q", "solution": null}])",
      {R"(12345678901234567890123 $P claims $S {"a":[1.50,{"b":"é\n"}]})",
       R"("x" $Q {"solution":null})"});
}

TEST(JsonInput, PassesOverCommentsAndFencesBetweenRecords) {
  ExpectRead(
      "```json\n// Mine\n[{\"id\": 1, \"puzzle\": \"$P\"},\n# "
      "Next\n\"$Q\"]\n```\n",
      {"1 $P", "$Q"});
}

TEST(JsonInput, ReadsItsOwnOutput) {
  ExpectRead(
      R"({"index":1,"id":7,"puzzle":"$P","verdict":"unique","solution":"$S","claimed":"wrong","meta":{"a":1}})",
      {R"(7 $P claims $S {"a":1})"});
}

TEST(JsonInput, FindsPuzzlesAtAnyDepthUnderAnyKey) {
  ExpectRead(
      R"({"v": 2, "levels": {"easy": [{"z": "$S", "y": "$P"}], "hard": ["$Q"]}})",
      {"$P claims $S", "$Q"});
  ExpectRead(R"({"a": "$P", "b": "$Q"})", {R"("a" $P)", R"("b" $Q)"});
  ExpectRead(R"({"k": {"problem": "$P"}})", {R"("k" $P)"});
  ExpectRead(R"([{"id": 4, "data": {"board": "$P"}, "answer": "$S"}])",
             {"4 $P claims $S"});
  ExpectRead(
      R"({"solutions": ["$S", "$S"], "id": [5, 6], "puzzles": ["$P", "$Q"]})",
      {"5 $P claims $S", "6 $Q claims $S"});
  ExpectRead(R"({"quizzes": {"0": "$P"}, "solutions": {"0": "$S"}})",
             {R"("0" $P claims $S)"});
}

TEST(JsonInput, AsksWhichFieldIsThePuzzle) {
  const std::string json = Expand(R"([{"first": "$P", "second": "$Q"}])");
  EXPECT_THAT(Read(json), ElementsAre(HasSubstr("`puzzle_field")));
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

TEST(JsonInput, LetsPythonsNumbersPass) {
  ExpectRead(R"({"puzzle": "$P", "a": [Infinity, -Infinity, NaN]})",
             {R"($P {"a":[null,null,null]})"});
}

TEST(JsonInput, ResolvesEscapes) {
  ExpectRead(R"({"id": "Zo\u00eb \ud83e\udde9 \ud83e", "p\u0075zzle": "$P"})",
             {"\"Zoë 🧩 \uFFFD\" $P"});
}

TEST(JsonInput, DamagedRecordsThatBalanceEachOtherCostNoOther) {
  const std::vector<std::string> lines = Read(Expand(R"([{"puzzle": "$P"},
      {"puzzle": "$P",
      {"puzzle": "$Q"},
      {"puzzle": "$P"}},
      {"puzzle": "$Q"}])"));
  EXPECT_THAT(lines, ElementsAre(kPuzzle, HasSubstr("line 2: invalid"),
                                 kOtherPuzzle, kPuzzle, kOtherPuzzle));
}

TEST(JsonInput, MatchesSolutionsThatStandApart) {
  ExpectRead(
      R"({"puzzles": [{"grid": "$P"}, {"grid": "$Q"}], "solutions": ["$S", "$S"]})",
      {"$P claims $S", "$Q claims $S"});
  ExpectRead(
      R"({"puzzles": [{"id": "a", "grid": "$P"}, {"id": "b", "grid": "$Q"}], "solutions": {"b": "$S", "a": null}})",
      {R"("a" $P)", R"("b" $Q claims $S)"});
  const std::string uneven =
      R"({"puzzles": ["$P", "$Q"], "solutions": ["$S", "$S", "$S"]})";
  EXPECT_THAT(Read(Expand(uneven)),
              ElementsAre(kPuzzle, kOtherPuzzle,
                          HasSubstr("`ignore_fields=solutions")));
  ExpectRead(uneven, {"$P", "$Q"}, {.ignored_fields = {"solutions"}});
}

TEST(JsonInput, AnUnnamedGridHidesNoList) {
  ExpectRead(R"({"example": "$Q", "puzzles": [{"grid": "$P"}]})",
             {R"("example" $Q)", "$P"});
  ExpectRead(R"({"seed": "1203402400123401", "puzzles": [{"grid": "$P"}]})",
             {"$P"});
}

TEST(JsonInput, WhatCannotBeMatchedInALargeFileIsAnError) {
  std::string list = R"("puzzles": [)";
  for (int i = 0; i < 9; ++i)
    list += R"({"grid": "$P", "x": ")" + std::string(1 << 20, 'x') + R"("},)";
  list += "]";
  for (const auto& [late, cause] :
       {std::pair(R"("variant": "diagonal")", "too late"),
        std::pair(R"("solutions": ["$S"])", "cannot be matched"),
        std::pair(R"("type": "daily")", "xxx")}) {
    Reader reader(
        {Input::Text(Expand(absl::StrCat("{", list, ",", late, "}")))});
    std::string last;
    for (std::vector<Record> batch; !(batch = reader.Read(99)).empty();)
      last = batch.back().error + batch.back().meta;
    EXPECT_NE(last.find(cause), last.npos) << late;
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
