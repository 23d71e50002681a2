// Boards that are no plain square: their cells, how they are read, and the
// services on them.

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/board.h"
#include "sudoku/candidates.h"
#include "sudoku/checker.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/generate.h"
#include "sudoku/read.h"
#include "sudoku/render.h"
#include "sudoku/repair.h"
#include "sudoku/report.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"

namespace gavotte::sudoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Rules BoardIn(const std::string& json) {
  return Rules::Create(9, ParseRules(json).value()).value();
}

Generated MakeOne(const Recipe& recipe) {
  Generated made;
  EXPECT_TRUE(
      Generate(recipe, {.threads = 1}, [&](std::span<const Generated> some) {
        if (!some.empty()) made = some[0];
        return true;
      }).ok());
  return made;
}

// Every third cell of a solution.
Puzzle SomePuzzle(const Rules& rules) {
  Grid clues = Checker({.max_solutions = 1})
                   .Check({rules, Grid(rules.num_cells())})
                   .solution;
  for (size_t cell = 0; cell < clues.size(); ++cell) {
    if (cell * cell % 7 > 1) clues[cell] = 0;
  }
  return {rules, clues};
}

std::vector<std::string> RowsOf(const Puzzle& puzzle, const std::string& blank,
                                const std::string& outside,
                                const std::string& between) {
  const Board& board = puzzle.rules.board();
  std::vector<std::string> rows(board.num_rows());
  for (Cell cell = 0; cell < board.area(); ++cell) {
    const auto [row, column] = board.PlaceOf(cell);
    absl::StrAppend(&rows[row], column > 0 ? between : "",
                    board.is_hole(cell) ? outside
                    : puzzle.clues[cell] == 0
                        ? blank
                        : absl::StrCat(int{puzzle.clues[cell]}));
  }
  return rows;
}

TEST(Board, KnowsItsCellsNeighboursAndHouses) {
  const Rules rules =
      BoardIn(R"({"variant": "twodoku", "extra_cells": ["r0c1"]})");
  const Board& board = rules.board();
  EXPECT_EQ(board.area(), 15 * 15);
  EXPECT_EQ(board.cells().size(), 2 * 81 - 9 + 1U);
  EXPECT_EQ(rules.houses().size(), 2 * 27 - 1U);
  EXPECT_FALSE(board.At({0, 9}));
  EXPECT_EQ(board.Name(board.At({-1, 0}).value()), "r0c1");
  EXPECT_THAT(board.NeighboursOf(8), ElementsAre(7, 23));
  EXPECT_EQ(BoardIn(R"({"board": "6x8"})").houses().size(), 6U + 6);
  EXPECT_EQ(
      BoardIn(R"({"board": "6x6", "digits": 9, "box": "3x3"})").houses().size(),
      4U);
  EXPECT_EQ(BoardIn(R"({"board": "9x9", "digits": "1-9"})"), Rules());
}

TEST(Board, NamesItsFault) {
  const auto fault = [](const std::string& json) {
    return std::string(
        Rules::Create(9, ParseRules(json).value()).status().message());
  };
  EXPECT_THAT(fault(R"({"digits": "1-8"})"),
              HasSubstr("must repeat one of 8 digits"));
  EXPECT_THAT(fault(R"({"digits": "2-10"})"), HasSubstr("begin with 0 or 1"));
  EXPECT_THAT(fault(R"({"grids": ["r1c1", "r99c1"]})"), HasSubstr("r99c1"));
  EXPECT_THAT(fault(R"({"extra_cells": ["r1c1"]})"),
              HasSubstr("not outside the grid"));
  EXPECT_THAT(fault(R"({"board": "6x8", "box": "4x2"})"),
              HasSubstr("do not fill"));
}

TEST(Board, OverlappingGridsAreReadAsPeopleKeepThem) {
  for (const forms::GridLayout& layout : forms::UsualLayouts()) {
    const Puzzle puzzle =
        SomePuzzle(*Rules::Create(9, {.board = {.grids = layout.grids}}));
    const auto nested = [&](const char* blank, const char* outside) {
      return "[[" + absl::StrJoin(RowsOf(puzzle, blank, outside, ","), "],[") +
             "]]";
    };
    const std::string named = absl::StrCat(
        R"({"variant": ")", std::string(layout.name), R"(", "puzzle": )");
    std::vector<std::string> files = {
        named + "\"" + ToString(puzzle.clues) + "\"}",
        named + "[\"" + absl::StrJoin(RowsOf(puzzle, ".", " ", ""), "\",\"") +
            "\"]}",
        named + nested("0", "0") + "}"};
    if (!puzzle.rules.board().holes().empty()) {
      files.insert(
          files.end(),
          {R"({"puzzle": )" + nested("0", "-1") + "}",
           R"({"puzzle": )" + nested("0", "null") + "}", nested("0", "-1"),
           absl::StrJoin(RowsOf(puzzle, ".", " ", ""), "\n"),
           "Sunday\n" + absl::StrJoin(RowsOf(puzzle, "0", " ", " "), "\r\n"),
           absl::StrJoin(RowsOf(puzzle, "0", "-1", ","), "\n"),
           absl::StrJoin(RowsOf(puzzle, "0", "-1", " "), "\n"),
           "Sunday,,\n,,,\n" +
               absl::StrJoin(RowsOf(puzzle, "0.0", "\"-1\"", ","), ",\n") +
               ",\n,,,\n",
           "```\n" + absl::StrJoin(RowsOf(puzzle, "0", "", ";"), "\n") +
               "\n```\n",
           DrawGrid({.puzzle = puzzle}, puzzle.clues)});
    }
    for (const std::string& file : files) {
      const Record record = test::ReadOne(file);
      ASSERT_EQ(record.error, "") << file;
      EXPECT_EQ(record.puzzle.rules, puzzle.rules) << file;
      EXPECT_EQ(record.puzzle.clues, puzzle.clues) << file;
    }
  }
}

TEST(Board, ZeroIsADigitOnlyWhereTheRulesSaySo) {
  const Record record = test::ReadOne(
      R"({"puzzle": "0.....1..2.....3", "rules": {"digits": "0-3",
          "cages": [{"cells": ["r1c1", "r1c2"], "sum": 1}]}})");
  ASSERT_EQ(record.error, "");
  EXPECT_EQ(record.symbols.Format(Checker().Check(record.puzzle).solution),
            "0132231032011023");
  EXPECT_THAT(
      test::ReadOne(
          R"({"puzzle": "4...............", "rules": {"digits": "0-3"}})")
          .error,
      HasSubstr("not a digit from 0 to 3"));
  EXPECT_THAT(
      test::ReadOne(R"({"puzzle": "1...", "rules": {"board": "4x6"}})").error,
      HasSubstr("4 cells, not 24"));
}

TEST(Board, EveryDigitHasItsSymbolWhateverTheNumberOfCells) {
  constexpr std::string_view kSymbols = ".123456789ABCDEFGHIJKLMNOP";
  Grid grid;
  std::string expected = "before ";
  while (grid.size() < 100) {
    expected += kSymbols[grid.size() % kSymbols.size()];
    grid.push_back(grid.size() % kSymbols.size());
    std::string text = "before ";
    Symbols().Append(grid, text);
    EXPECT_EQ(text, expected);
  }
}

TEST(Board, NineByNineMayHaveMoreThanNineDigits) {
  const std::string clues = "ABC" + std::string(78, '.');
  const Record record =
      test::ReadOne(R"({"puzzle": ")" + clues +
                    R"(", "rules": {"board": "9x9", "digits": "1-12"}})");
  ASSERT_EQ(record.error, "");
  EXPECT_EQ(record.puzzle.clues[2], 12);
  EXPECT_EQ(record.symbols.Format(record.puzzle.clues), clues);
}

TEST(Board, ADraftWithoutAGridIsEmpty) {
  EXPECT_EQ(test::ReadOne(R"({"rules": {"thermometers": [["r1c1", "r1c2"]]}})")
                .puzzle.clues,
            Grid(81));
  EXPECT_EQ(test::ReadOne(R"({"rules": {"board": "4x6"}})").puzzle.clues,
            Grid(24));
  EXPECT_EQ(test::ReadOne(R"({"size": 6, "rules": {"anti_king": true}})")
                .puzzle.clues,
            Grid(36));
}

TEST(Board, AStoredSolutionNeedNotHaveTheExtraCells) {
  const auto is_wrong = [](const std::string& cage) {
    const Record record =
        test::ReadOne(R"({"puzzle": ".Shape~4x4.Var~X.Cage~)" + cage +
                      R"(~R1C1~VX", "solution": "1243342143122134"})");
    return HasWrongClaim({record, Checker().Check(record.puzzle)});
  };
  EXPECT_FALSE(is_wrong("5"));
  EXPECT_TRUE(is_wrong("7"));
}

TEST(Board, EveryServiceWorksOnOtherBoards) {
  for (const char* json :
       {R"({"board": "4x6"})", R"({"board": "4x4", "digits": "0-4"})",
        R"({"grids": ["r1c1", "r3c3"], "digits": 4})",
        R"({"board": "4x4", "extra_cells": ["r6c1"]})"}) {
    SCOPED_TRACE(json);
    const Rules rules = BoardIn(json);
    Generated made =
        MakeOne({.rules = rules, .symmetry = Symmetry::kNone, .seed = 1});
    EXPECT_TRUE(IsSolution(made.puzzle, made.solution));
    EXPECT_EQ(Checker({Engine::kDlx}).Check(made.puzzle).verdict,
              Verdict::kUnique);
    EXPECT_THAT(FindRedundantClues(made.puzzle)->cells, testing::IsEmpty());

    *std::ranges::max_element(made.puzzle.clues) = 0;
    const Fix fix = Diagnose(made.puzzle)->fixes.at(0);
    EXPECT_EQ(Checker().Check(Mend(made.puzzle, fix)).verdict,
              Verdict::kUnique);
    const std::vector<DigitSet> candidates =
        FindCandidates(made.puzzle)->digits;
    for (const Cell cell : rules.board().cells())
      EXPECT_NE(candidates[cell] & DigitBit(made.solution[cell]), 0U);

    const Generated killer =
        MakeOne({.rules = rules, .variant = Variant::kKiller});
    EXPECT_EQ(Checker({Engine::kDlx}).Check(killer.puzzle).verdict,
              Verdict::kUnique);
  }
}

}  // namespace

}  // namespace gavotte::sudoku
