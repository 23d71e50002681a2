#include <string>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(CsvInput, ReadsTablesAsTheyAreSaved) {
  for (const char* table :
       {"id,puzzle,solution\n7,$P,$S\n",
        "My set;;\r\n\r\nSolution;ID;Quiz\r\n;;\r\n$S;7;$P", "7\t$P\t$S\n",
        "sep=,\n\"id\",\"a\",\"b\"\n\"7\",\"$S\",\"$P\"\nTotal of one\n",
        "id|puzzle|answer\n7|'$P|=\"$S\"\n"}) {
    EXPECT_THAT(Read(Expand(table)), ElementsAre(Expand(R"("7" $P claims $S)")))
        << table;
  }
  EXPECT_THAT(Read("note,puzzle\n\"a, \"\"b\"\"\",\"" + Rows(kPuzzle) + "\"\n"),
              ElementsAre(Expand(R"($P {"note":"a, \"b\""})")));
  EXPECT_THAT(Read(Expand("name,puzzle\nZo\xEB,$P\n")),
              ElementsAre(Expand("\"Zoë\" $P")));
}

TEST(CsvInput, TheSeparatorGivesHeaderAndRowsOneWidth) {
  for (const std::string other : {";", "\t", "|"}) {
    for (const std::string& note : {"a" + other + " b", "\"a" + other + "b\""})
      EXPECT_THAT(Read(Expand("puzzle,diagonal,note\n$P,true," + note + "\n")),
                  ElementsAre(HasSubstr("under")))
          << note;
  }
  ExpectRead("puzzle;diagonal;note\n$P;1;a, b, c\n",
             {R"($P under {"diagonals":true} {"note":"a, b, c"})"});
}

TEST(CsvInput, AQuotedCellMaySpanAnyLines) {
  ExpectRead("id,puzzle\n\"a\nb\",$P\n\"c,$Q\nd\",$P\n",
             {R"("a\nb" $P)", R"("c,$Q\nd" $P)"});
  EXPECT_THAT(
      Read(Expand("note,puzzle\n\"" + std::string(500, '\n') + "\",$P\n,$X")),
      ElementsAre(testing::StartsWith(kPuzzle), HasSubstr("line 503: ")));
}

TEST(CsvInput, ReadsAColumnForEachCell) {
  const auto names = [](const std::string& stem, int count = 81) {
    std::string header;
    for (int i = 0; i < count; ++i) header += "," + stem + std::to_string(i);
    return header;
  };
  const auto cells = [](std::string_view grid) {
    std::string row;
    for (const char cell : grid)
      row += cell == '.' ? "," : std::string{',', cell};
    return row;
  };
  const std::string puzzle = cells(kPuzzle);
  const std::string solution = cells(Expand("$S"));
  EXPECT_THAT(Read("id" + names("") + "\n7" + puzzle + "\n8" + puzzle +
                   ",1\n9" + puzzle),
              ElementsAre(Expand(R"("7" $P)"),
                          HasSubstr("line 3: the row has 83 columns"),
                          Expand(R"("9" $P)")));
  for (const std::string& header :
       {names("s") + names("cell_"), names("", 162)}) {
    EXPECT_THAT(
        Read(absl::StrCat("id", header, ",level\n7", solution, puzzle, ",3\n")),
        ElementsAre(Expand(R"("7" $P claims $S {"level":"3"})")));
  }
  EXPECT_THAT(Read(names("", 82) + "\n,1" + puzzle + "\n"),
              testing::Each(HasSubstr("line ")));
}

TEST(JsonInput, ReadsRowsUnderAHeader) {
  EXPECT_THAT(
      Read(
          Expand(R"({"columns": ["id", "quiz", "answer"], "index": [0, 1, 2, 3],
                              "data": [[7, "$P", "$S"], ["$P"], [9, "$X", null], [1, "$Q", "$S"]]})")),
      ElementsAre(Expand("7 $P claims $S"), HasSubstr("3 columns"),
                  HasSubstr("80 cells"), Expand("1 $Q claims $S")));
}

TEST(CsvInput, OneDamagedRowCostsNoOther) {
  for (const std::string bad :
       {"$X,1", ",1", "12345,1", "\"$X,1", "1.54E+80,1"}) {
    EXPECT_THAT(Read(Expand("puzzle,level\n" + bad + "\n$P,\n")),
                ElementsAre(HasSubstr("line 2: "), kPuzzle))
        << bad;
  }
  EXPECT_THAT(Read("string,level\n1.54E+80,easy\n"),
              ElementsAre(HasSubstr("spreadsheet")));
  EXPECT_THAT(Read("1,54E+80\n"), ElementsAre(HasSubstr("spreadsheet")));
}

TEST(CsvInput, AsksWhichColumnIsThePuzzle) {
  EXPECT_THAT(Read(Expand("$P,$Q\n")), ElementsAre(HasSubstr("`puzzle_field")));
  EXPECT_THAT(Read(Expand("$P,$Q\n"), {.puzzle_field = "2"}),
              ElementsAre(testing::StartsWith(kOtherPuzzle)));
}

TEST(CsvInput, ARowThatBeginsLikeACommentIsDataIfItHasAGrid) {
  ExpectRead(
      "# A note, with a comma\ntag,puzzle\n#ff0000,$P\n//draft,$Q\n# 3,$P\n// "
      "no more, really\n",
      {R"($P {"tag":"#ff0000"})", R"($Q {"tag":"//draft"})",
       R"($P {"tag":"# 3"})"});
  ExpectRead("# puzzle,diagonal\n$P,1\n", {R"($P under {"diagonals":true})"});
}

TEST(CsvInput, RowsOfSeveralLinesKeepTheirOrderAndLines) {
  EXPECT_THAT(
      Read(Expand("puzzle,note\r\n$P,\r\n$Q,\r\n$P,\"a\r\nb\"\r\n$X,\r\n\r\n$X,"
                  "\r\n$Q,")),
      ElementsAre(kPuzzle, kOtherPuzzle, Expand(R"($P {"note":"a\u000d\nb"})"),
                  HasSubstr("line 6: "), HasSubstr("line 8: "), kOtherPuzzle));
}

}  // namespace
}  // namespace gavotte::test
