// What is left of a record decides by its shape, whatever its name.

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr char kRegions[] =
    "11122223311122233314112233344445556644455566677455566677888899677788999977"
    "8889999";

std::string Lettered(std::string labels) {
  for (char& label : labels) label += 'A' - '1';
  return labels;
}

std::string WithField(const std::string& value) {
  return R"({"puzzle": "$P", "zz": )" + value + "}";
}

TEST(Leftovers, CellsAndGridsRefuseTheRecord) {
  for (
      const std::string& value : std::initializer_list<std::string>{
          R"([["r1c1","r1c2"]])",
          R"("R1C1-R1C2")",
          R"(["A1","B2"])",
          R"(["0,1","0,2"])",
          "[[0,0],[0,1]]",
          "[[[0,0],[0,1]]]",
          "[[0,1,2],[9,10]]",
          R"x("(0, 1), (0, 2)")x",
          R"([{"row":0,"col":0}])",
          R"([{"n":9,"at":[{"x":0,"y":0},{"x":0,"y":1}]}])",
          R"([{"n":9,"at":[0,1]}])",
          R"({"a":[0,1],"b":[9,10]})",
          R"({"r1c1":"odd"})",
          R"([{"r1":0,"c1":0,"r2":0,"c2":1}])",
          R"({"a":{"row":0,"col":0},"b":{"row":0,"col":1}})",
          R"(["A1-A2-A3"])",
          R"("0,0 0,1 0,2")",
          R"("anti-knight")",
          "\"" + Rows(std::string(81, '.').replace(3, 2, "EO"), "", "", "") +
              "\"",
          R"({"top":[null,2,null,4,5,6,7,8,9],"left":[null,0,12,0,0,0,0,0,35]})",
          R"({"deep":{"er":[["r1c1","r1c2"]]}})",
          R"("[[0,0],[0,1]]")",
          Nested(kRegions),
          Flat(kRegions),
          absl::StrCat("\"", Lettered(kRegions), "\""),
          "[" + Rows(kRegions, "", "\"", "\",") + "]",
          R"("$Q")",
          "[" + Rows(std::string(72, '<'), R"(",")", R"([")", R"("],)") +
              "]"}) {
    ExpectRefused(WithField(value), "`ignore_fields=zz");
    // In a wrapper, a second puzzle is a record of its own.
    if (value != R"("$Q")")
      ExpectRefused(
          R"({"zz": )" + value + R"(, "puzzles": [{"puzzle": "$P"}]})",
          "`ignore_fields=zz");
    EXPECT_THAT(Read(Expand(WithField(value)), {.ignored_fields = {"zz"}}),
                ElementsAre(StartsWith(kPuzzle)));
  }
  ExpectRefused("puzzle,zz\n$P,r1c1 r1c2\n", "`ignore_fields=zz");
  ExpectRefused(
      "<a><puzzle>$P</puzzle><zz><c row='1' col='1'/><c row='1' "
      "col='2'/></zz></a>",
      "zz");
  ExpectRefused("[[a]]\ngrid = \"$P\"\nzz = [[0, 0], [0, 1]]\n", "zz");
}

TEST(Leftovers, EverydayValuesPass) {
  std::string mask = kPuzzle;
  for (char& cell : mask) cell = cell == '.' ? '0' : '1';
  for (const std::string& value : std::initializer_list<std::string>{
           "[3,17]", "[9,9]", R"({"rows":9,"cols":9})", R"(["v1","v2"])",
           R"("A4")", "[[]]", "true", R"("2030-05-05T00:00:00.000Z")",
           R"("00000000-0000-4000-0000-000000000001")",
           R"("http://www.w3.org/2001/XMLSchema-instance")",
           R"("Made on a 9 x 9 (3, 3) grid")", R"([{"index":1,"seconds":31}])",
           R"({"grid":[9,9],"cell":[40,40]})", R"("Arrow Smith")", R"("9$X")",
           R"("$S")", Nested(mask), Nested(std::string(81, '.'))}) {
    EXPECT_THAT(Read(Expand(WithField(value))),
                ElementsAre(StartsWith(Expand("$P {"))))
        << value;
  }
  for (const char* about : {"2030-05-05T00:00:00.000Z", "2030-05-05 00:00:00",
                            "00000000-0000-4000-0000-000000000001"}) {
    ExpectRead(
        absl::StrCat(R"({"puzzles": [{"puzzle": "$P"}], "about": {"made": ")",
                     about, "\"}}"),
        {"$P"});
    ExpectRead(absl::StrCat("Made ", about, "\n$P\n"), {"$P"});
  }
}

TEST(Leftovers, AnUnknownMemberRefusesARule) {
  for (const char* member :
       {R"("operation":"+")", R"("max_sum":4)", R"("unique":false)"})
    ExpectRefused(
        absl::StrCat(
            R"({"puzzle": "$P", "cages": [{"cells": ["r1c1"], "sum": 9, )",
            member, "}]}"),
        "unknown member");
  ExpectRead(
      R"({"puzzle": "$P", "cages": [{"id": 1, "cells": ["r1c1"], "target_sum": 9}, ["r1c3", "r9c9"]]})",
      {R"($P under {"cages":[{"cells":["r1c1"],"sum":9},{"cells":["r1c3","r9c9"]}]})"});
}

TEST(Leftovers, ATitleThatNamesAVariantRefusesItsPuzzles) {
  for (const char* title : {"Anti-Knight", "Diagonal", "My killer sudoku",
                            "Thermo 12", "Sudoku X"}) {
    for (const std::string& form : std::initializer_list<std::string>{
             "$T\n" + Rows(kPuzzle), "$T\n\nGrid 1\n" + Rows(kPuzzle),
             Rows(kPuzzle) + "\n$T\n", "# $T\n$P\n", "$P $T\n",
             R"({"title": "$T", "puzzle": "$P"})",
             R"({"name": "$T", "puzzles": ["$P"]})", "title,puzzle\n$T,$P\n",
             "$T,\nid,puzzle\n1,$P\n"})
      ExpectRefused(absl::StrReplaceAll(form, {{"$T", title}}), "`rules");
  }
  EXPECT_THAT(Read(Expand("$Q\n\nWindoku\n$P\n$P\n\nClassic\n$Q\n")),
              ElementsAre(kOtherPuzzle, HasSubstr("Windoku"),
                          HasSubstr("Windoku"), kOtherPuzzle));
  EXPECT_THAT(
      Read(Expand("id,puzzle\n1,$Q\n2,$Q\nWindoku puzzles,\n3,$P\n4,$P\n")),
      ElementsAre(HasSubstr(kOtherPuzzle), HasSubstr(kOtherPuzzle),
                  HasSubstr("Windoku"), HasSubstr("Windoku")));
  ExpectRead(R"({"id": "Anti-Knight", "puzzle": "$P"})",
             {R"("Anti-Knight" $P)"});
  ExpectRead(R"({"title": "Windoku", "windows": true, "puzzle": "$P"})",
             {R"($P under {"windows":true} {"title":"Windoku"})"});
}

TEST(Leftovers, OtherWordsOfAVariantAreUnreadProse) {
  for (
      const char* text :
      {R"({"puzzle": "$P", "title": "Killer"})",
       R"({"puzzle": "$P", "how": "Cells that touch must not add up to ten."})",
       R"({"puzzle": "$P", "note": "The digit in r1c1 is a prime number."})",
       R"({"about": "Cells a knight's move apart differ: anti-knight.", "puzzles": ["$P"]})",
       R"({"killer": ["$P"]})", "# With diagonal symmetry\n$P\n"})
    EXPECT_THAT(Read(Expand(text)),
                ElementsAre(StartsWith(Expand("$P unread "))))
        << text;
}

TEST(Leftovers, AMapOrCellsInTextRefuseTheGridsBesideThem) {
  for (const std::string& other : std::initializer_list<std::string>{
           Rows(kRegions), Rows(Lettered(kRegions), " "),
           kRegions + std::string("\n"), "15 = r1c1 r1c2\n", "(0, 0), (0, 1)\n",
           "A1 < A2\n"}) {
    for (const std::string& grid : {Rows(kPuzzle), Expand("$P\n")}) {
      EXPECT_THAT(Read(absl::StrCat(other, "\n", grid)),
                  Each(HasSubstr("line ")))
          << other;
      EXPECT_THAT(Read(absl::StrCat(grid, "\n", other)),
                  Each(HasSubstr("line ")))
          << other;
      EXPECT_THAT(Read(grid + other), Each(HasSubstr("line "))) << other;
    }
  }
}

TEST(Leftovers, StruckCandidatesAreNoRemark) {
  ExpectRefused("$P:911\n", "struck-out");
  ExpectRefused("$P 911 213 314\n", "struck-out");
  ExpectRead("$P 911\n", {R"($P {"comment":"911"})"});
}

// Two copies of a solved grid, the second with its digits renamed so that its
// first box is the last of the other.
std::pair<std::string, std::string> OverlappingSolutions() {
  const std::string first = kSolution;
  std::string second = first;
  for (char& digit : second) {
    int cell = 0;
    while (first[cell / 3 * 9 + cell % 3] != digit) ++cell;
    digit = first[60 + cell / 3 * 9 + cell % 3];
  }
  return {first, second};
}

TEST(Leftovers, OverlappingGridsAreRefused) {
  auto [first, second] = OverlappingSolutions();
  for (const char outside : {'.', '-'}) {
    std::string both(225, outside);
    for (int cell = 0; cell < 81; ++cell) {
      both[cell / 9 * 15 + cell % 9] = cell % 2 == 0 ? first[cell] : '.';
      both[96 + cell / 9 * 15 + cell % 9] = cell % 2 == 0 ? second[cell] : '.';
    }
    ExpectRefused(both, "overlapping");
  }
  first.replace(0, 30, 30, '.');
  second.replace(40, 30, 30, '.');
  for (const char* form : {R"({"grids": ["$1", "$2"]})",
                           R"([{"grid": "$1"}, {"grid": "$2"}])", "$1\n$2\n"})
    EXPECT_THAT(
        Read(absl::StrReplaceAll(form, {{"$1", first}, {"$2", second}})),
        ElementsAre(HasSubstr("overlapping"), HasSubstr("overlapping")))
        << form;
  const std::string moved = kPuzzle + 27 + std::string(kPuzzle, 27);
  ExpectRead("$P\n" + moved, {"$P", moved});
}

}  // namespace
}  // namespace gavotte::test
