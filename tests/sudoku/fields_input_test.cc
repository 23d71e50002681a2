// Whatever in a record bears on the verdict is used or refused, in every
// format.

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

std::string Beside(const std::string& fields,
                   const std::string& puzzle = "$P") {
  return absl::StrCat(R"({"puzzle": ")", puzzle, R"(", )", fields, "}");
}

TEST(RulesInput, SwitchesInTheirUsualSpellings) {
  for (const char* field :
       {R"("diagonals": true)", R"("isDiagonal": "Yes")", R"("X_Sudoku": 1)",
        R"("variant": "Sudoku X")", R"("type": "diagonal")",
        R"("variants": ["classic", "x"])",
        R"("constraints": {"diagonal": true, "thermo": []})",
        R"("Rules": "{\"diagonals\": true}")",
        R"("sudoku_type": "X Sudoku 9x9")"}) {
    ExpectRead(Beside(field), {R"($P under {"diagonals":true})"});
  }
  ExpectRead(Beside(R"("variant": "Anti-Knight + anti king")"),
             {R"($P under {"anti_king":true,"anti_knight":true})"});
  ExpectRead(Beside(R"("type": "diagonal")", ".Shape~4x4.Diagonal~1"),
             {R"(................ under {"rising_diagonal":true})"});
  ExpectRead(Beside(R"("settings": {"hyper": true})"),
             {R"($P under {"windows":true} {"settings":{"hyper":true}})"});
}

TEST(RulesInput, HoldInEveryFormat) {
  for (const char* text : {"puzzle,Variant\n$P,windoku\n",
                           R"(<game data="$P" variant="windoku"/>)",
                           "<a><puzzle>$P</puzzle><windoku>true</windoku></a>",
                           "puzzle: $P\nwindoku: yes\n",
                           R"({"variant": "windoku", "puzzles": ["$P"]})",
                           R"({"puzzles": [{"grid": "$P"}], "windoku": true})",
                           R"({"windoku": ["$P"]})",
                           R"({"type": ["windoku"], "puzzle": ["$P"]})"}) {
    ExpectRead(text, {R"($P under {"windows":true})"});
  }
}

TEST(RulesInput, HarmlessFieldsGoToMeta) {
  for (const std::string field : {R"("type":"daily")",
                                  R"("type":"x-wing")",
                                  R"("type":"9x9")",
                                  R"("tags":["daily","x-wing"])",
                                  R"("title":"Easter Monster")",
                                  R"("difficulty":"killer")",
                                  R"("cages":[])",
                                  R"("thermo":null)",
                                  R"("antiKnight":false)",
                                  R"("variant":"classic")",
                                  R"("region":"EU")",
                                  R"("regions":["EU","US"])",
                                  R"("symmetry":"diagonal")",
                                  R"("symmetry":{"diagonal":true})",
                                  R"("techniques":{"skyscraper":[1]})",
                                  R"("skyscraper":2)",
                                  R"("box":5)",
                                  R"("boxWidth":120)",
                                  R"("x":1)",
                                  R"("clues":30)",
                                  R"("mode":"dark")",
                                  R"("layout":"portrait")",
                                  R"("ruleset":"Normal sudoku rules apply.")",
                                  R"("sparrow":1)"}) {
    ExpectRead(Beside(field), {"$P {" + field + "}"});
  }
}

TEST(RulesInput, OthersAreRefusedByName) {
  for (const auto& [name, value] :
       {std::pair("thermo", R"(["hot"])"),
        std::pair("arrowLines", R"("r1c1-r1c2")"),
        std::pair("variant", R"("chess")"), std::pair("type", R"("killer")"),
        std::pair("type", R"("not diagonal")"), std::pair("isJigsaw", "true"),
        std::pair("rules", R"("Digits may repeat in a box.")"),
        std::pair("constraints", R"([{"type":"thermo"}])"),

        std::pair("cages", R"([{"sum":6,"cells":["r1c1"],"op":"*"}])"),
        std::pair("cages", R"([{"sum":3,"cells":[[1,1],[1,2]]}])"),
        std::pair("candidates", "[[1,2],[3]]")}) {
    const std::string field = absl::StrCat("\"", name, "\":", value);
    ExpectRefused(Beside(field), absl::StrCat("field '", name, "'"));
    ExpectRefused(Beside(field), "`ignore_fields");
    ExpectRead(Beside(field), {"$P {" + field + "}"},
               {.ignored_fields = {name}});
  }
  ExpectRefused(R"({"thermos": [[1, 2]], "puzzles": ["$P"]})", "thermos");
}

TEST(RulesInput, SettersRulesAreUsedInPeoplesSpellings) {
  for (const auto& [field, rules] :
       {std::pair(R"("thermo":[[[0,0],[0,1]]])",
                  R"({"thermometers":[["r1c1","r1c2"]]})"),
        std::pair(R"("nonConsecutive":true)", R"({"non_consecutive":true})"),
        std::pair(R"("even":[0])", R"({"even_cells":["r1c1"]})"),
        std::pair(R"("diagonal+":true)", R"({"rising_diagonal":true})"),
        std::pair(R"("constraints":{"boxes":false})", R"({"no_boxes":true})")})
    ExpectRead(Beside(field), {absl::StrCat("$P under ", rules)});
}

constexpr char kSmall[] = "1...............";

TEST(RulesInput, RegionsAndBoxes) {
  const std::string jigsaw =
      absl::StrCat(kSmall, R"( under {"regions":"1112122233343444"})");
  for (const char* field :
       {R"("regions": "1112 1222 3334 3444")",
        R"("regionMap": [[1,1,1,2],[1,2,2,2],[3,3,3,4],[3,4,4,4]])",
        R"("layout": "1112122233343444")",
        R"("jigsaw": [[0,1,2,4],[3,5,6,7],[8,9,10,12],[11,13,14,15]])"}) {
    ExpectRead(Beside(field, kSmall), {jigsaw});
  }
  ExpectRead(absl::StrCat(kSmall, ",1112122233343444\n"), {jigsaw});
  ExpectRead(Beside(R"("regions":"1122112233443344")", kSmall),
             {absl::StrCat(kSmall, R"( {"regions":"1122112233443344"})")});
  const std::string six(36, '.');
  for (const char* field :
       {R"("boxWidth": 2, "boxHeight": 3)", R"("box_rows": "3")",
        R"("box": [3, 2])", R"("boxSize": {"width": 2, "height": 3})"})
    ExpectRead(Beside(field, six), {six + R"( under {"box":"3x2"})"});
}

TEST(RulesInput, Cages) {
  const std::string rules =
      R"( under {"cages":[{"cells":["r1c1","r1c2"],"sum":3},{"cells":["r4c4"],"sum":2}]})";
  for (
      const char* cages :
      {R"([{"sum": 3, "cells": [[0,0],[0,1]]}, {"sum": 2, "cells": [[3,3]]}])",
       R"([{"id": 1, "total": 3, "cells": [[1,1],[1,2]]}, {"total": 2, "cells": [[4,4]]}])",
       R"([[3, [0, 1]], [2, [15]]])",
       R"([{"value": "3", "cells": [{"row":0,"col":0}, {"x":1,"y":0}]}, {"value": "2", "cells": ["R4C4"]}])"}) {
    ExpectRead(
        Beside(absl::StrCat(R"("type": "killer", "cages": )", cages), kSmall),
        {kSmall + rules});
    ExpectRead(absl::StrCat(R"([{"size": 4, "cages": )", cages, "}]"),
               {"................" + rules + R"( {"size":4})"});
  }
  ExpectRefused(R"({"cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]})",
                "size");
  ExpectRefused(R"({"board": "$S", "cages": [{"sum": 9, "cells": ["r1c1"]}]})",
                "`solution_field");
}

TEST(RulesInput, ASamuraiIsRefusedByName) {
  std::string grid(441, '.');
  for (int row = 0; row < 21; ++row) grid[22 * row] = '1' + row % 9;
  ExpectRefused(grid, "samurai");
  ExpectRefused(std::string(369, '.'), "samurai");
}

TEST(RulesInput, PlainTextRefusesThePuzzlesNearARule) {
  EXPECT_THAT(Read(Expand("Variant: diagonal\n$P\n$Q\n")),
              ElementsAre(HasSubstr("'Variant'"), HasSubstr("'Variant'")));
  EXPECT_THAT(
      Read(
          Expand("[[a]]\ngrid = \"$P\"\ncages = [\n]\n[[a]]\ngrid = \"$Q\"\n")),
      ElementsAre(HasSubstr("'cages'"), HasSubstr(kOtherPuzzle)));
  ExpectRead("Rules: no digit may repeat in a row\n$P\nKiller 2: $Q\n",
             {"$P", R"("Killer 2" $Q unread title {"title":"Killer 2"})"});
}

// An entry for each cell of the puzzle, or for each clue.
template <typename Entry>
std::string ListOf(bool only_clues, Entry entry) {
  std::string list;
  for (int cell = 0; cell < 81; ++cell) {
    if (!only_clues || kPuzzle[cell] != '.')
      absl::StrAppend(&list, list.empty() ? "" : ",",
                      entry(cell, kPuzzle[cell] != '.', kSolution[cell] - '0'));
  }
  return "[" + list + "]";
}

std::string Mask(const char* clue, const char* blank) {
  return ListOf(false,
                [&](int, bool given, int) { return given ? clue : blank; });
}

TEST(CluesInput, AMaskPicksThemFromAFullGrid) {
  for (const std::string& field :
       {R"("fixed": )" + Mask("true", "false"), R"("given": )" + Mask("1", "0"),
        R"("isEditable": )" + Mask("false", "true"),
        R"("clue_mask": ")" +
            absl::StrReplaceAll(Mask("1", "0"),
                                {{",", ""}, {"[", ""}, {"]", ""}}) +
            "\"",
        R"("givens": )" + ListOf(true, [](int cell, bool, int) {
          return absl::StrCat("[", cell / 9, ",", cell % 9, "]");
        })}) {
    ExpectRead(R"({"board": "$S", )" + field + "}", {"$P claims $S"});
    ExpectRead(R"({"solution": "$S", )" + field + "}", {"$P claims $S"});
  }
  // A game under way.
  ExpectRead(absl::StrCat(R"({"board": "9$X", "fixed": )", Mask("1", "0"), "}"),
             {"$P"});
}

TEST(CluesInput, AnUnclearMaskIsRefusedUntilItIsChosen) {
  for (const std::string& mask :
       {Mask("true", "false"),
        ListOf(true, [](int cell, bool, int) { return cell; })}) {
    const std::string record = R"({"board": "$S", "mask": )" + mask + "}";
    ExpectRefused(record, "field 'mask'");
    ExpectRead(record, {"$P claims $S"}, {.puzzle_field = "mask"});
  }
}

TEST(CluesInput, AFullGridIsRefusedBesideWhatMayBeItsClues) {
  const std::string indices =
      ListOf(true, [](int cell, bool, int) { return cell; });
  for (const std::string& text :
       {R"([{"s": "$S", "g": {"hard": )" + indices + "}}]",
        R"({"result": {"grid": "$S"}, "g": )" + indices + "}",
        "board,g\n$S,\"" + indices + "\"\n",
        std::string(R"({"puzzle": "$S", "g": "$P"})")})
    ExpectRefused(text, "`ignore_fields=g");
  ExpectRefused("solution = \"$S\"\nshown = " + indices + "\n", "line 2");
  ExpectRead(
      R"({"grid": "$S", "made": "2024-01-02T03:04:05Z", "hints": [3, 17]})",
      {R"($S {"made":"2024-01-02T03:04:05Z","hints":[3,17]})"});
}

TEST(CluesInput, APromptWithOneGrid) {
  const std::string prompt = "Solve this:\\n" + Rows(kPuzzle, " ", "", "\\n");
  ExpectRead(R"({"question": "Please solve $P now", "answer": "$S"})",
             {"$P claims $S"});
  EXPECT_THAT(Read(Expand(R"({"messages": [{"role": "user", "content": ")" +
                          prompt + R"("}], "ideal": "$S"})")),
              ElementsAre(testing::StartsWith(Expand("$P claims $S"))));
  ExpectRefused(R"({"prompt": "Like $Q, now solve $P", "ideal": "$S"})",
                "prompt");
  ExpectRefused(R"({"question": "Solve the anti-knight $P", "answer": "$S"})",
                "rules");
}

TEST(CluesInput, AVerdictDoesNotMakeASolutionThePuzzle) {
  ExpectRefused(R"({"verdict": "unique", "solution": "$S"})", "no puzzle");
}

TEST(CluesInput, AMissingValueIsNoClaim) {
  ExpectRead("puzzle,solution\n$P,NaN\n$P,#N/A\n$P,$S",
             {"$P", "$P", "$P claims $S"});
}

TEST(CluesInput, AChatIsOneRecord) {
  ExpectRead(R"({"messages": [{"role": "system", "content": "Be brief."},
      {"role": "user", "content": "Solve $P"},
      {"role": "assistant", "content": "It is $S"}]})",
             {"$P claims $S"});
  ExpectRead(R"({"input": [{"role": "user", "content": "$P"}], "ideal": "$S"})",
             {"$P claims $S"});
  ExpectRefused(
      R"({"messages": [{"role": "user", "content": "$Q"}, {"role": "user", "content": "$P"}]})",
      "messages");
}

TEST(CluesInput, CellByCell) {
  const auto given = [](int, bool clue, int digit) {
    return absl::StrCat(R"({"value":)", digit, R"(,"isGiven":)",
                        clue ? "true" : "false", "}");
  };
  ExpectRead(ListOf(false, given), {"$P claims $S"});
  ExpectRead(R"([{"id": 1, "cells": )" + ListOf(false, given) + "}]",
             {"1 $P claims $S"});
  ExpectRead(ListOf(false,
                    [](int, bool clue, int digit) {
                      return absl::StrCat(R"({"value":)", clue ? digit : 0,
                                          R"(,"solution":)", digit, "}");
                    }),
             {"$P claims $S"});
  for (const int first : {0, 1}) {
    const auto placed = [&](const char* a, const char* b, const char* c,
                            const char* d) {
      return ListOf(true, [&](int cell, bool, int digit) {
        return absl::StrCat(a, cell / 9 + first, b, cell % 9 + first, c, digit,
                            d);
      });
    };
    ExpectRead(R"({"clues": )" +
                   placed(R"({"row":)", R"(,"col":)", R"(,"value":)", "}") +
                   "}",
               {"$P"});
    ExpectRead(placed(R"({"y":)", R"(,"x":)", R"(,"value":)", "}"), {"$P"});
    ExpectRead(R"({"givens": )" + placed("[", ",", ",", "]") + "}", {"$P"});
    ExpectRead(R"({"clues": )" +
                   absl::StrReplaceAll(placed("\"", ",", "\":", ""),
                                       {{"[", "{"}, {"]", "}"}}) +
                   "}",
               {"$P"});
  }
  ExpectRefused(R"({"size": 9, "clues": [{"row": 1, "col": 2, "value": 3}]})",
                "from 0 or from 1");
  ExpectRefused(ListOf(false,
                       [](int, bool clue, int digit) {
                         return absl::StrCat(R"({"value":)", digit,
                                             R"(,"bold":)",
                                             clue ? "true" : "false", "}");
                       }),
                "'bold'");
  ExpectRefused(ListOf(false,
                       [](int cell, bool, int) {
                         return absl::StrCat(R"({"value":0,"cage":)", cell / 2,
                                             "}");
                       }),
                "'cage'");
  ExpectRefused(ListOf(false,
                       [](int cell, bool, int) {
                         return absl::StrCat(R"({"value":0,"zz":)", cell / 3,
                                             "}");
                       }),
                "'zz'");
}

TEST(CluesInput, ALongNumberBesideAPuzzleIsItsId) {
  ExpectRead("1203402400123401 $P\n", {R"("1203402400123401" $P)"});
  ExpectRead("1203402400123401,$P\n", {R"("1203402400123401" $P)"});
  ExpectRead(R"([{"ref": "1203402400123401", "g": "$P"}])",
             {R"($P {"ref":"1203402400123401"})"});
}

TEST(CluesInput, DigitsFromZero) {
  std::string grid = kPuzzle;
  for (char& cell : grid) cell -= cell == '.' ? 0 : 1;
  ExpectRefused(grid + "\n" + "# end\n", "`symbols=012345678");
  ExpectRead(grid, {grid}, {.symbols = *sudoku::Symbols::Parse("012345678")});
  ExpectRead("0$X", {"$P"});
}

}  // namespace

}  // namespace gavotte::test
