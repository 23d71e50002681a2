// Rules that combine or encode others, with counts that can be worked out by
// hand, and the forms in which setters give them.

#include <regex>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/constraints/nfa.h"
#include "sudoku/forms/setters/lz_string.h"
#include "sudoku/read.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku {
namespace {

using testing::HasSubstr;

absl::StatusOr<Rules> RulesFromJson(const std::string& json, int size = 4) {
  const absl::StatusOr<RuleOptions> options = ParseRules(json);
  if (!options.ok()) return options.status();
  return Rules::Create(size, *options);
}

std::string FaultIn(const std::string& json, int size = 4) {
  return std::string(RulesFromJson(json, size).status().message());
}

uint64_t CountOf(const Puzzle& puzzle) {
  return Checker({.max_solutions = 0}).Check(puzzle).count;
}

uint64_t CountUnder(const std::string& json) {
  const Rules rules = RulesFromJson(json).value();
  return CountOf({rules, Grid(rules.num_cells())});
}

uint64_t CountOfText(const std::string& text) {
  const Record record = test::ReadOne(text);
  EXPECT_EQ(record.error, "") << text;
  return record.malformed() ? 0 : CountOf(record.puzzle);
}

std::string RandomPattern(test::Random& random, int depth) {
  constexpr const char* kAtoms[] = {"1",    "2",    "3",    ".",
                                    "[12]", "[^2]", "[2-4]"};
  constexpr const char* kQuantifiers[] = {"",  "",    "*",    "+",
                                          "?", "{2}", "{1,}", "{0,2}"};
  std::string pattern;
  for (int part = random.Below(3); part >= 0; --part) {
    pattern += depth > 0 && random.OneIn(3)
                   ? absl::StrCat("(", RandomPattern(random, depth - 1), "|",
                                  RandomPattern(random, depth - 1), ")")
                   : kAtoms[random.Below(std::size(kAtoms))];
    pattern += kQuantifiers[random.Below(std::size(kQuantifiers))];
  }
  return pattern;
}

TEST(GeneralRules, PatternsMatchAsInTheStandardLibrary) {
  test::Random random(1);
  const Rules rules = *Rules::Create(4);
  int matches = 0;
  for (int round = 0; round < 100; ++round) {
    const std::string pattern = RandomPattern(random, 1);
    const internal::Nfa nfa =
        internal::CompileRegex(pattern, rules.board()).value();
    const std::regex reference(pattern);
    for (int trial = 0; trial < 20; ++trial) {
      std::vector<int> values(1 + random.Below(4));
      std::string word;
      for (int& value : values)
        absl::StrAppend(&word, value = 1 + random.Below(4));
      EXPECT_EQ(nfa.Accepts(values), std::regex_match(word, reference))
          << pattern << " " << word;
      matches += nfa.Accepts(values) ? 1 : 0;
    }
  }
  EXPECT_GT(matches, 100);
}

// An empty 4x4 grid has 288 solutions, and 72 with a given digit in a cell.
TEST(GeneralRules, AGridThatSatisfiesTwoBranchesCountsOnce) {
  EXPECT_EQ(CountUnder(R"({"any_of": [{"odd_cells": ["r1c1"]},
      {"allowed_digits": [{"cells": ["r1c1"], "digits": [1, 2]}]}]})"),
            216U);
  EXPECT_EQ(CountUnder(R"({"any_of": [{}, {"odd_cells": ["r1c1"]}]})"), 288U);
  EXPECT_EQ(CountOfText(".Shape~4x4.Or.~R1C1_1~R1C1_2.End"), 144U);
  EXPECT_EQ(CountOfText(".Shape~4x4.Or.And.~R1C1_1~R1C2_2.End.~R1C1_2.End"),
            96U);
  EXPECT_EQ(CountOfText(".Shape~4x4.Or.End"), 0U);
}

TEST(GeneralRules, ARuleIsRepeatedAtItsCellsOrWhereverItFits) {
  EXPECT_EQ(
      CountUnder(
          R"({"repeated": [{"rules": {"inequalities": [["r1c2", "r1c1"]]},
                           "at": ["r1c1", "r1c2", "r1c3"]}]})"),
      CountUnder(R"({"thermometers": [["r1c1", "r1c2", "r1c3", "r1c4"]]})"));
  EXPECT_EQ(
      CountUnder(
          R"({"repeated": [{"rules": {"extra_regions": [["r1c1", "r2c3"]]}},
      {"rules": {"extra_regions": [["r1c3", "r2c1"]]}},
      {"rules": {"extra_regions": [["r1c1", "r3c2"]]}},
      {"rules": {"extra_regions": [["r1c2", "r3c1"]]}}]})"),
      CountUnder(R"({"anti_knight": true})"));
  EXPECT_EQ(CountOfText(".Shape~4x4.Replicate~H.Thermo~R1C1~R1C2.End"), 12U);
}

TEST(GeneralRules, AnExtraCellIsBoundOnlyByTheRulesThatNameIt) {
  EXPECT_EQ(CountUnder(R"({"extra_cells": ["r6c1"]})"), 4 * 288U);
  EXPECT_EQ(CountOfText(".Shape~4x4.Var~X~~2.Thermo~VX1~VX2~R1C1"), 4 * 72U);
}

TEST(GeneralRules, TiedLinesShareARankOnlyIfThatIsAllowed) {
  const std::string clue = R"("full_ranks": [{"from": "r1c0", "rank": 1}])";
  EXPECT_GT(CountUnder("{" + clue + R"(, "any_rank_ties": true})"),
            CountUnder("{" + clue + "}"));
}

TEST(GeneralRules, WhatIsBeyondALimitIsRefusedWithTheCause) {
  const auto with_pattern = [](const std::string& pattern) {
    std::string cells = R"("r1c1")";
    for (int i = 1; i < 60; ++i)
      absl::StrAppend(&cells, R"(, "r)", i / 9 + 1, "c", i % 9 + 1, "\"");
    return FaultIn(absl::StrCat(R"({"regex_lines": [{"pattern": ")", pattern,
                                R"(", "cells": [)", cells, "]}]}"),
                   9);
  };
  EXPECT_THAT(with_pattern("((.{99}){99}){99}"),
              HasSubstr("more than 100000 states"));
  EXPECT_EQ(with_pattern(".*[1-4].{30}"), "");
  EXPECT_THAT(with_pattern("(.?){900}[1-4].{30}"),
              HasSubstr("too large to model"));
  EXPECT_THAT(with_pattern(std::string(200, '(')),
              HasSubstr("nested more than"));
  EXPECT_THAT(with_pattern("1("), HasSubstr("lacks a ')'"));
  EXPECT_THAT(with_pattern("A"),
              HasSubstr("where a digit of the grid should be"));
  std::string nested = ".Shape~4x4";
  for (int depth = 0; depth < 30; ++depth) nested += ".Or.~R1C1_1";
  EXPECT_THAT(test::ReadOne(nested).error,
              HasSubstr("nested more than 16 deep"));
  EXPECT_THAT(FaultIn(R"({"any_of": [{"no_boxes": true}]})"),
              HasSubstr("cannot be part of another rule"));
  EXPECT_THAT(FaultIn(R"({"any_of": [{"odd_cells": ["r9c9"]}]})"),
              HasSubstr("choice 1: branch 1: odd cell 1 has r9c9"));
  EXPECT_THAT(
      test::ReadOne(".ChaosConstruction.NoBoxes").error,
      HasSubstr("ChaosConstruction: regions that the solver must find"));
}

TEST(GeneralRules, IssCodesMeanTheirTablesAndPatterns) {
  // Pairs that rise, the pattern 1.*, and an automaton that reads 1 and then 2.
  EXPECT_EQ(CountOfText(".Shape~4x4.Pair~Oj~_a%2Eb~R1C1~R1C2"), 144U);
  EXPECT_EQ(CountOfText(".Shape~4x4.Regex~MS4q~R1C1~R1C2~~R2C3~R2C4"), 36U);
  EXPECT_EQ(CountOfText(".Shape~4x4.NFA~RFTEgA~R1C1~R1C2"), 24U);
  EXPECT_THAT(test::ReadOne(".Shape~4x4.NFA~!~R1C1").error,
              HasSubstr("damaged"));
}

TEST(GeneralRules, KenKenHasNoBoxes) {
  const std::string cages =
      R"([{"cells": ["r1c1", "r1c2"], "operation": "×", "target": 12}])";
  const std::string named =
      test::Read(R"({"size": 4, "variant": "KenKen", "cages": )" + cages + "}")
          .at(0);
  EXPECT_THAT(named, HasSubstr("arithmetic_cages"));
  EXPECT_THAT(named, HasSubstr("no_boxes"));
  EXPECT_THAT(test::ReadOne(R"({"size": 4, "cages": )" + cages + "}").error,
              HasSubstr("KenKen"));
  // Of the 576 Latin squares, a sixth begin with 3 and 4.
  EXPECT_EQ(
      CountUnder(R"({"no_boxes": true, "arithmetic_cages": )" + cages + "}"),
      96U);
}

Record ReadMaker(const std::string& constraints, const std::string& more = "") {
  std::string cells = R"({"value": 1, "given": true}, {"value": 2})";
  for (int cell = 2; cell < 16; ++cell) cells += ", {}";
  return test::ReadOne(
      "https://sudokumaker.app/?puzzle=" +
      forms::CompressToBase64(
          absl::StrCat(R"({"formatVersion": "1.5.0", "puzzle": {"size": 4, )",
                       more, R"("cells": [)", cells,
                       R"(], "constraints": [{"type": 0},
          {"type": 1, "regions": [0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]})",
                       constraints, "]}}")));
}

TEST(SudokuMaker, ReadsCellsEdgesCornersAndOuterCells) {
  const Record record = ReadMaker(R"(,
      {"type": 301, "cages": [{"cells": [1, 5], "value": 6}]},
      {"type": 200, "clues": [{"edge": 9, "value": 1}, {"edge": 5, "value": 2}], "negative": []},
      {"type": 303, "clues": [{"corner": 12, "digits": [4]}]},
      {"type": 408, "bulbsWithArrows": [{"bulbCells": [15], "arrows": [[15, 14, 9]]}]},
      {"type": 500, "clues": [{"outerCell": 2, "diagonal": -1, "value": 5}, {"outerCell": 3}]},
      {"type": 300, "slow": true, "thermometers": [[8, 12]], "style": {}},
      {"type": 13, "disabled": true})");
  ASSERT_EQ(record.error, "");
  EXPECT_EQ(ToString(record.puzzle.clues), "1...............");
  EXPECT_EQ(record.puzzle.rules, RulesFromJson(R"({
      "cages": [{"cells": ["r1c2", "r2c2"], "sum": 6}],
      "difference_dots": [["r2c1", "r2c2"], {"cells": ["r1c2", "r2c2"], "difference": 2}],
      "quadruples": [{"cells": ["r2c2", "r2c3", "r3c2", "r3c3"], "digits": [4]}],
      "arrows": [{"circle": ["r4c4"], "line": ["r4c3", "r3c2"]}],
      "little_killers": [{"cells": ["r1c3", "r2c4"], "sum": 5}],
      "slow_thermometers": [["r3c1", "r4c1"]]})")
                                     .value());
}

TEST(SudokuMaker, ScriptsDrawingsAndProseAreUnread) {
  using enum UnreadPart::Kind;
  EXPECT_THAT(
      ReadMaker(
          R"(, {"type": 1000, "definition": {}}, {"type": 2000, "lines": []}, {"type": 4000})",
          R"("comment": "Blue lines are special.", )")
          .unread,
      testing::UnorderedElementsAre(UnreadPart{"scripts", kScript},
                                    UnreadPart{"drawings", kDrawing},
                                    UnreadPart{"comment", kProse}));
  EXPECT_THAT(ReadMaker(R"(, {"type": 777})").error,
              HasSubstr("constraint_777"));
  EXPECT_THAT(ReadMaker(R"(, {"type": 400, "lines": [], "wraps": true})").error,
              HasSubstr("'wraps' is not understood"));
}

TEST(Links, WithoutRulesSayWhatToExport) {
  for (const std::string& link :
       {std::string("https://sudokupad.app/abc123"),
        "https://sudokupad.app/scl" + std::string(300, 'A'),
        "https://example.org/penpa-edit/#p=" + std::string(300, 'A')})
    EXPECT_THAT(test::ReadOne(R"({"puzzle": ")" + link + "\"}").error,
                HasSubstr("export the full link of f-puzzles, Sudoku Maker"));
}

}  // namespace

}  // namespace gavotte::sudoku
