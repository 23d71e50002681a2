#include <sstream>
#include <string>

#include "gtest/gtest.h"
#include "sudoku/checker.h"
#include "sudoku/human/ladder.h"
#include "sudoku/human/techniques/table.h"
#include "tests/support/evidence.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::sudoku::human {
namespace {

// An open grid narrowed by words: "12=5" is the clue 5 in r1c2, "12:57" leaves
// that cell 5 and 7, and "r1:5@23" leaves 5 the places 2 and 3 in row 1 (or in
// a column c, or a box b).
Puzzle Sketch(const std::string& words) {
  Puzzle puzzle{.clues = Grid(81),
                .candidates = std::vector<DigitSet>(81, AllDigits(9))};
  const auto set_of = [](const std::string& digits) {
    DigitSet set = 0;
    for (const char digit : digits) set |= DigitBit(digit - '0');
    return set;
  };
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    const size_t at = word.find('@');
    if (at == word.npos) {
      const Cell cell = 9 * (word[0] - '1') + word[1] - '1';
      puzzle.candidates[cell] = set_of(word.substr(3));
      if (word[2] == '=') puzzle.clues[cell] = word[3] - '0';
      continue;
    }
    const House& house =
        puzzle.rules
            .houses()[9 * std::string("rcb").find(word[0]) + word[1] - '1'];
    for (const int place :
         PlacesIn(AllDigits(9) & ~set_of(word.substr(at + 1)))) {
      puzzle.candidates[house.cells[place]] &= ~set_of(word.substr(3, at - 3));
    }
  }
  return puzzle;
}

constexpr char kNeedsBug[] =
    ".2.4..7...56.8...37...3....29.6...4...8..5.7.5...1.3..6..5......14...2.6.."
    "...8...";

TechniqueSet SetOf(std::initializer_list<const char*> names) {
  TechniqueSet set;
  for (const char* name : names) set.Add(*FindTechnique(name));
  return set;
}

struct Case {
  const char* technique;
  Rating rating;  // By the table in docs/explaining.md.
  const char* common;
  const char* fires;
  const char* near_miss;
  const char* text;  // Part of the wording.
};

constexpr Case kCases[] = {
    {"last cell", 10, "11=1 12=2 13=3 14=4 15=5 16=6 17=7", "18=8", "",
     "The last blank in row 1 is r1c9, so it is 9."},
    {"hidden single", 15, "", "c2:8@8", "c2:8@18",
     "In column 2, 8 fits only in r8c2."},
    {"direct pointing", 17, "b1:5@12", "b2:5@14", "b2:5@147",
     "Then in box 2, 5 fits only in r2c4."},
    {"direct claiming", 19, "r1:5@12", "r2:5@14", "r2:5@147",
     "Then in row 2, 5 fits only in r2c4."},
    {"direct hidden pair", 20, "r1:12@14", "r1:3@17", "r1:3@178",
     "3 fits only in r1c7."},
    {"naked single", 23, "", "55:7", "55:78", "Only 7 fits in r5c5."},
    {"direct hidden triple", 25, "r1:123@147", "r1:4@149", "r1:4@189",
     "4 fits only in r1c9."},
    {"pointing", 26, "", "b1:5@12", "b1:5@15", "Remove 5 from r1c4,"},
    {"claiming", 28, "", "r1:5@12", "r1:5@14", "Remove 5 from r2c1,"},
    {"naked pair", 30, "11:12", "15:12", "15:13",
     "r1c1 and r1c5 can hold only 1 and 2"},
    {"X-Wing", 32, "r1:5@14", "r5:5@14", "r5:5@15",
     "5 fits only in column 1 and column 4"},
    {"hidden pair", 34, "r1:1@14", "r1:2@14", "r1:2@15",
     "1 and 2 fit only in r1c1 and r1c4"},
    {"naked triple", 36, "11:12 14:23", "17:13", "17:14",
     "can hold only 1, 2 and 3"},
    {"Swordfish", 38, "r1:5@14 r4:5@47", "r7:5@17", "r7:5@18",
     "Remove 5 from r2c1,"},
    {"hidden triple", 40, "r1:12@147", "r1:3@47", "r1:3@48",
     "1, 2 and 3 fit only in"},
    {"XY-Wing", 42, "11:12 15:13", "51:23", "51:24", "Remove 3 from r5c5."},
    {"XYZ-Wing", 44, "11:123 15:13", "21:23", "51:23",
     "Remove 3 from r1c2 and r1c3."},
    {"unique loop", 45, "11:12 14:12", "21:12", "41:12",
     "Remove 1 from r2c4; 2 from r2c4."},
    {"naked quad", 50, "11:12 14:23 17:34", "19:14", "19:15",
     "can hold only 1, 2, 3 and 4"},
    {"Jellyfish", 52, "r1:5@14 r4:5@47 r7:5@79", "r5:5@19", "r5:5@18",
     "Remove 5 from r2c1,"},
    {"hidden quad", 54, "r1:123@1479", "r1:4@19", "r1:4@18",
     "1, 2, 3 and 4 fit only in"},
    {"aligned pair exclusion", 62, "11:12 12:345 14:13 15:14", "16:15", "16:16",
     "Remove 1 from r1c1."},
    {"chain", 66, "r1:1@15", "r5:1@16", "r5:1@168",
     "(5) So r5c6 is 1: the only other 1 in row 5."},
    {"Nishio", 76, "r1:1@15", "r5:1@156", "r5:1@1689",
     "(7) By (5) and (6), r5c1 is 1: the last place for 1 in row 5."},
    {"multiple forcing chain", 83, "11:123 15:14 16:24", "17:34", "17:345",
     "(4), (8) and (12) agree."},
    {"dynamic chain", 88, "11:123 15:14 16:24", "17:34", "17:345",
     "(2) and (11) agree.\nRemove 1 from r1c2."},
    {"dynamic chain plus", 93, "11:123 15:123", "17:124 18:124",
     "17:1245 18:1267", "Remove"}};

TEST(Techniques, EachFiresOnItsPatternAndNotOnANearMiss) {
  Position position;
  // These have tests below, or in human_rules_test.cc.
  TechniqueSet tried = SetOf({"BUG", "guess", "one rule", "required digit",
                              "house sum", "contradiction"});
  for (const Case& c : kCases) {
    SCOPED_TRACE(c.technique);
    const Technique technique = *FindTechnique(c.technique);
    tried.Add(technique);
    position.Reset(Sketch(std::string(c.common) + " " + c.near_miss));
    EXPECT_FALSE(FindStep(position, technique));
    position.Reset(Sketch(std::string(c.common) + " " + c.fires));
    const std::optional<Step> step = FindStep(position, technique);
    ASSERT_TRUE(step);
    EXPECT_EQ(step->rating, c.rating);
    const std::string text = Describe(*step, Rules(), Symbols());
    EXPECT_NE(text.find(c.text), text.npos) << text;
    EXPECT_TRUE(test::EvidenceHolds(position.AsPuzzle(), *step));
  }
  EXPECT_EQ(tried.Names(), TechniqueSet::All().Names());
}

// A grave needs a whole grid, so this one comes from a solve.
TEST(Techniques, BugFiresOnlyWhenAllElseIsPairs) {
  const Puzzle puzzle = test::Parsed(kNeedsBug);
  Position position;
  position.Reset(puzzle);
  EXPECT_FALSE(FindStep(position, *FindTechnique("BUG")));
  const Walkthrough walk = *Explain(puzzle);
  EXPECT_EQ(walk.difficulty.hardest_step, "BUG");
  EXPECT_EQ(walk.difficulty.rating, 56);
  const std::vector<Puzzle> positions = ReplaySteps(puzzle, walk.steps);
  for (size_t i = 0; i < walk.steps.size(); ++i)
    EXPECT_TRUE(test::EvidenceHolds(positions[i], walk.steps[i]));
}

void ExpectSound(const Position& position, const Step& step,
                 const Grid& solution) {
  for (const auto [cell, digit] : step.place) EXPECT_EQ(solution[cell], digit);
  for (const auto [cell, digit] : step.eliminate)
    EXPECT_NE(solution[cell], digit);
  EXPECT_TRUE(test::EvidenceHolds(position.AsPuzzle(), step))
      << Describe(step, position.rules(), Symbols());
}

TEST(Ladder, EveryStepIsSoundAndItsEvidenceHolds) {
  test::Random random(5);
  Position position;
  TechniqueSet seen;
  for (int round = 0; round < 120; ++round) {
    const RuleOptions options{.diagonals = round % 20 == 2,
                              .windows = round % 20 == 3,
                              .anti_king = round % 20 == 4};
    // Minimal 9x9 variants are mostly beyond the ladder, and slow.
    const int size = round % 20 == 1 ? 8
                     : round % 20 == 0 || options.windows || options.anti_king
                         ? 6
                         : 9;
    const Puzzle puzzle =
        test::RandomProperPuzzle(random, *Rules::Create(size, options));
    SCOPED_TRACE(ToString(puzzle.clues));
    const Grid solution = Checker().Check(puzzle).solution;
    position.Reset(puzzle);
    Ladder ladder(TechniquesUpTo(options.diagonals ? 70 : 90));
    const Walkthrough walk = ladder.Solve(puzzle, solution);
    const Difficulty rated = ladder.Rate(puzzle, solution);
    EXPECT_EQ(rated.rating, walk.difficulty.rating);
    EXPECT_EQ(rated.hardest_step, walk.difficulty.hardest_step);
    EXPECT_EQ(rated.used.Names(), walk.difficulty.used.Names());
    EXPECT_EQ(ladder.num_steps(), walk.steps.size());
    for (const Step& step : walk.steps) {
      ExpectSound(position, step, solution);
      seen.Add(step.technique);
      // The ladder skips what has not changed, and must miss nothing by that.
      for (int easier = 0;
           easier < std::min<int>(static_cast<int>(step.technique),
                                  static_cast<int>(TechniqueNamed("chain")));
           ++easier)
        EXPECT_FALSE(FindStep(position, static_cast<Technique>(easier)));
      const Step afresh = FindStep(position, step.technique).value();
      EXPECT_TRUE(afresh.place == step.place &&
                  afresh.eliminate == step.eliminate);
      // Rare techniques get their turn too, once no single is left.
      const int other =
          static_cast<int>(step.technique) +
          random.Below(kNumTechniques - 1 - static_cast<int>(step.technique));
      if (const auto harder =
              NeedsPencilMarks(step.technique)
                  ? FindStep(position, static_cast<Technique>(other))
                  : std::nullopt) {
        ExpectSound(position, *harder, solution);
        seen.Add(harder->technique);
      }
      position.Apply(step);
    }
    ASSERT_TRUE(position.grid() == solution || options.diagonals);
  }
  EXPECT_GE(seen.Names().size(), 24U);
}

TEST(Ladder, BeyondItsReachGuessesOpenlyOrStops) {
  const Puzzle puzzle = test::Parsed(kNeedsBug);
  const Walkthrough stuck =
      *Explain(puzzle, {SetOf({"hidden single", "naked single"})});
  const Walkthrough guessed =
      *Explain(puzzle, {SetOf({"hidden single", "naked single", "guess"})});
  EXPECT_TRUE(stuck.difficulty.lower_bound && guessed.difficulty.lower_bound);
  EXPECT_EQ(guessed.steps[stuck.steps.size()].technique, kGuess);
  // That of direct pointing, the easiest that was not allowed.
  EXPECT_EQ(guessed.steps[stuck.steps.size()].rating, 17);
  EXPECT_EQ(std::ssize(guessed.steps),
            std::count(puzzle.clues.begin(), puzzle.clues.end(), 0));
}

TEST(Rate, RefusesWhatItCannotRate) {
  EXPECT_EQ(Rate({.clues = Grid(81)}).status().message(),
            "the puzzle is not proper: multiple");

  EXPECT_EQ(Rate(test::Parsed(kNeedsBug), {.limits = {.max_nodes = 3}})->stop,
            dlx::Stop::kBudget);
}

}  // namespace
}  // namespace gavotte::sudoku::human
