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
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST(TextInput, ReadsLinesWithAnyEnding) {
  for (const char* text :
       {"$P\n$Q\n", "$P\r\n$Q", "$P\r$Q\r",
        "\xEF\xBB\xBF# note\n\n  $P \n// more\n$Q", "A title\n2\n$P\n$Q\n",
        "$P\nTime: 16.07 milliseconds\n$Q"}) {
    EXPECT_THAT(Read(Expand(text)), ElementsAre(kPuzzle, kOtherPuzzle)) << text;
  }
}

TEST(TextInput, KeepsWhatSurroundsAPuzzle) {
  EXPECT_THAT(Read(std::string(kPuzzle).insert(36, " ")), ElementsAre(kPuzzle));
  EXPECT_THAT(Read(Expand("00015097c6c3 $P  7.2\n$P:$S\n")),
              ElementsAre(Expand(R"("00015097c6c3" $P {"comment":"7.2"})"),
                          Expand("$P claims $S")));
}

TEST(TextInput, ANearMissIsMalformedAndShiftsNothing) {
  EXPECT_THAT(Read(Expand("$P\n$X\n$P1\nz$X\n$Q\n")),
              ElementsAre(kPuzzle, "line 2: the puzzle has 80 cells, not 81",
                          HasSubstr("82 cells"), HasSubstr("r1c1 holds 'z'"),
                          kOtherPuzzle));
}

TEST(TextInput, ReadsBoardsHoweverTheyAreDrawn) {
  const auto with_blank = [](const char* blank, const std::string& rows) {
    return absl::StrReplaceAll(rows, {{".", blank}});
  };
  for (const std::string& board :
       {Rows(kPuzzle), with_blank("0", Rows(kPuzzle, " ")),
        with_blank("-", Rows(kPuzzle, " ")), with_blank("", Rows(kPuzzle, ",")),
        with_blank("", Rows(kPuzzle, "\t")), with_blank("_", Rows(kPuzzle)),
        with_blank(" ", Rows(kPuzzle, "|", "|", "|\n")),
        Rows(kPuzzle, " | ", "| ", " |\n+---+---+\n"),
        Rows(kPuzzle, " ", "", "\n\n"), Rows(kPuzzle, " │ ", "║", "║\n"),
        Rows(kPuzzle, ",", "", ",\n"),
        ".---------------.------------.-------------.\n" + Rows(kPuzzle, " "),
        "1 2 3 4 5 6 7 8 9\n---------\n" + Rows(kPuzzle, " ")}) {
    EXPECT_THAT(Read(board), ElementsAre(kPuzzle)) << board;
    EXPECT_THAT(Read(std::string(board).append("\n").append(board)),
                ElementsAre(kPuzzle, kPuzzle))
        << board;
  }
  EXPECT_THAT(Read(Rows(kPuzzle) + Rows(kOtherPuzzle) + Rows(kPuzzle)),
              ElementsAre(kPuzzle, kOtherPuzzle, kPuzzle));
  EXPECT_THAT(Read("Grid 01\n" + Rows(kPuzzle) + "\n" + Rows(kSolution)),
              ElementsAre(Expand(R"("Grid 01" $P claims $S)")));
}

TEST(TextInput, ADamagedBoardCostsNoOther) {
  const std::string good = Rows(kOtherPuzzle);
  for (const std::string& bad :
       {good.substr(10), good.substr(1), good + good.substr(0, 10),
        good.substr(30), "z" + good.substr(1)}) {
    for (const std::string between : {"\n", "Next grid\n"}) {
      EXPECT_THAT(
          Read(Rows(kPuzzle).append(between).append(bad).append(between).append(
              Rows(kPuzzle))),
          ElementsAre(kPuzzle, HasSubstr("line 11: "), EndsWith(kPuzzle)))
          << bad;
    }
  }
}

TEST(TextInput, Tells4x4LinesFromThe16x16Grid) {
  std::string small;
  std::string large;
  for (int row = 0; row < 16; ++row) {
    small += "1..2...........3\n";
    large += std::string(16, '.').replace(row, 1, row < 8 ? "1" : "G") + "\n";
  }
  EXPECT_THAT(Read(small), testing::SizeIs(16));
  EXPECT_THAT(Read(large), ElementsAre(testing::SizeIs(256)));
  EXPECT_THAT(Read(".....1..1.43.31.\n.....1..1.43.31\n.....1..1.43.31.\n"),
              ElementsAre(testing::SizeIs(16), HasSubstr("15 cells"),
                          testing::SizeIs(16)));
}

TEST(TextInput, ReadsOtherSymbols) {
  const std::string letters = absl::StrReplaceAll(kPuzzle, {{"1", "A"},
                                                            {"2", "B"},
                                                            {"3", "C"},
                                                            {"4", "D"},
                                                            {"5", "E"},
                                                            {"6", "F"},
                                                            {"7", "G"},
                                                            {"8", "H"},
                                                            {"9", "I"}});
  EXPECT_THAT(Read(letters), ElementsAre(letters));
  const std::string hexadecimal = "0123456789ABCDEF" + std::string(240, '.');
  EXPECT_THAT(Read(hexadecimal), ElementsAre(hexadecimal));
  EXPECT_THAT(Read("♠♥..\n..♦♣\n....\n....\n",
                   {.symbols = *sudoku::Symbols::Parse("♠♥♦♣")}),
              ElementsAre("♠♥....♦♣........"));
}

TEST(TextInput, ReadsPencilMarks) {
  EXPECT_THAT(Read(absl::StrReplaceAll(Rows(kPuzzle, " "), {{".", "1379"}})),
              ElementsAre(Expand("$P with marks")));
  std::string marks = "..3......";
  for (int cell = 1; cell < 81; ++cell) marks += "123456789";
  EXPECT_THAT(Read(marks), ElementsAre(StartsWith("3....")));
}

TEST(TextInput, ARuleOnThePuzzlesLineRefusesIt) {
  for (const char* line :
       {R"(x = { clues: "$P", variant: "diagonal" },)",
        R"(variant: "diagonal", clues: "$P")", "$P antiknight=true",
        R"(new Game({ clues: "$P", thermo: [[0, 1]] }))"})
    ExpectRefused(std::string("A set\n") + line, "`ignore_fields");
  ExpectRead("Killer 12: $P",
             {R"("Killer 12" $P unread title {"title":"Killer 12"})"});
}

TEST(TextInput, APlusMarksAPlacedDigit) {
  std::string line = Expand("$S");
  for (size_t at = 0; at < line.size(); at += 3) line.insert(at, "+");
  ExpectRead(line, {"$S"});
}

TEST(TextInput, ReadsFramesWithSpacesForBlanks) {
  for (const std::string gap : {" ", ""}) {
    std::string board;
    for (int cell = 0; cell < 81; ++cell) {
      absl::StrAppend(&board, cell % 27 == 0 ? "+---+---+---+\n" : "",
                      cell % 3 == 0 ? "|" + gap : "",
                      cell < 9 || kPuzzle[cell] == '.'
                          ? " "
                          : std::string(1, kPuzzle[cell]),
                      gap, cell % 9 == 8 ? "|\n" : "");
    }
    ExpectRead(board, {std::string(kPuzzle).replace(0, 9, 9, '.')});
  }
}

TEST(TextInput, ALabelledSolutionIsAClaim) {
  ExpectRead("$Q\n$P\nSolution: $S\n$Q\nAnswer:\n$S\n$S\n",
             {"$Q", "$P claims $S", "$Q claims $S", "$S"});
  ExpectRead("const a = [\n  { solution: \"$S\",\n    clues: \"$P\" },\n];\n",
             {R"("clues" $P claims $S {"comment":"}"})"});
  ExpectRead("[[sudoku]]\nclues = " + Nested(kPuzzle) + "\nsolution = \"$S\"\n",
             {R"("clues" $P claims $S)"});
  ExpectRead("Puzzle 1: $P\nPuzzle 2: $Q\nSolution 1: $S\n",
             {R"("Puzzle 1" $P)", R"("Puzzle 2" $Q)", R"("Solution 1" $S)"});
}

TEST(TextInput, ReadsLinks) {
  ExpectRead("https://a.example/play?bd=" + Zeros(kPuzzle) +
                 "&theme=2\nx "
                 "https://a.example/$Q/\n$P https://a.example/1\n",
             {"$P", R"("x" $Q)", R"($P {"comment":"https://a.example/1"})"});
  EXPECT_THAT(
      Read(Expand(
          "https://a.example/1\nhttps://a.example/$P\nhttps://a.example/3\n")),
      ElementsAre(HasSubstr("line 1: the link"), kPuzzle,
                  HasSubstr("line 3: the link")));
  ExpectRead("https://a.example/source\n$P\n", {"$P"});
  ExpectRead("id,url\n7,https://a.example/#$P\n", {R"("7" $P)"});
  ExpectRefused("https://a.example/sudokux.htm?bd=$P", "`rules");
  ExpectRefused("https://a.example/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9",
                "link");
}

TEST(TextInput, ReadsHodokusStruckOutCandidates) {
  const std::vector<sudoku::Record> records =
      sudoku::Reader({sudoku::Input::Text(Expand(":0000:x:.+6") +
                                          (kPuzzle + 2) + ":311 411 213::\n")})
          .Read(1);
  EXPECT_EQ(sudoku::ToString(records.at(0).puzzle.clues), kPuzzle);
  EXPECT_EQ(records[0].puzzle.Allowed(0), 0b111110011U);
  EXPECT_EQ(records[0].puzzle.Allowed(2), 0b111111101U);
  ExpectRefused(":0000:x:$P:31::\n", "'31'");
}

TEST(TextInput, RefusesAnEndlessLineAndGoesOn) {
  EXPECT_THAT(Read(std::string(3 << 20, '1') + Expand("\n$P")),
              ElementsAre(HasSubstr("longer than"), kPuzzle));
}

}  // namespace
}  // namespace gavotte::test
