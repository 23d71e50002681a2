// The words for the steps of condition_steps.h.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"
#include "sudoku/constraints/wording.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

std::string Capitalised(std::string text) {
  text[0] = absl::ascii_toupper(text[0]);
  return text;
}

// Such as "the 23 cage at r1c1", or "row 3" if that is too short for a house.
std::string SubjectOf(const Narrator& words) {
  const Step& step = words.step();
  if (!step.rules.empty())
    return "the " + internal::ShortNameOf(words.rules(), step.rules[0]);
  const Board& board = words.rules().board();
  for (const auto* groups : {&board.lines(), &board.regions()}) {
    for (const House& group : *groups) {
      if (group.cells == step.cells) return group.Name();
    }
  }
  return "the board";
}

// Such as "1 to 5 for r1c1; 2 or 4 for r1c2 and r1c3".
std::string WhatIsLeft(const Narrator& words) {
  const Step& step = words.step();
  std::vector<DigitSet> order;
  std::map<DigitSet, std::vector<Cell>> cells;
  for (size_t i = 0; i < step.cells.size(); ++i) {
    if (std::ranges::count(step.eliminate, step.cells[i], &Candidate::cell) ==
        0)
      continue;
    if (!cells.contains(step.left[i])) order.push_back(step.left[i]);
    cells[step.left[i]].push_back(step.cells[i]);
  }
  return absl::StrJoin(order, "; ", [&](std::string* out, DigitSet digits) {
    const int low = LowestDigit(digits);
    const int high = HighestDigit(digits);
    const bool is_run = high - low >= 3 && CountOf(digits) == high - low + 1;
    absl::StrAppend(
        out,
        is_run ? words.DigitNames(DigitBit(low) | DigitBit(high), " to ")
               : words.DigitNames(digits, " or "),
        " for ", words.CellNames(cells[digits]));
  });
}

// Such as "6, 8 and 9" or "{1,8} or {2,7}". Empty if there are too many.
std::string CombinationsOf(const Narrator& words) {
  constexpr size_t kMostListed = 6;
  const std::vector<DigitSet>& sets = words.step().combinations;
  if (sets.size() == 1) return words.DigitNames(sets[0]);
  if (sets.size() > kMostListed) return "";
  std::vector<std::string> names;
  names.reserve(sets.size());
  for (const DigitSet set : sets)
    names.push_back("{" + absl::StrJoin(words.EachDigit(set), ",") + "}");
  std::ranges::sort(names);
  return Enumerate(std::move(names), " or ");
}

std::string Conclusion(const Narrator& words, const std::string& subject) {
  const Step& step = words.step();
  if (step.form == Form::kImpossible)
    return absl::StrCat(subject, " cannot be met.");
  if (!step.place.empty())
    return absl::Substitute("$0 needs $1 in $2.", subject,
                            words.DigitNames(DigitBit(step.place[0].digit)),
                            words.CellNames({step.place[0].cell}));
  const std::string sets = CombinationsOf(words);
  const std::string opening =
      sets.empty() ? subject : absl::StrCat(subject, " must be ", sets);
  if (step.form != Form::kRequiredDigit)
    return absl::StrCat(opening, sets.empty() ? " leaves " : ". That leaves ",
                        WhatIsLeft(words), ".");
  const bool is_one = CountOf(step.digits) == 1;
  return absl::StrCat(
      opening, sets.empty() ? " needs " : ", and so needs ", words.Digits(),
      is_one ? " in " : " among ",
      words.CellNames(step.other_cells, is_one ? " or " : " and "), ". ",
      words.Outcome());
}

// Such as "r1c1 + r2c1 = r3c4 + 2".
std::string EquationOf(const Narrator& words) {
  const Step& step = words.step();
  std::vector<std::string> sides[2];
  for (size_t i = 0; i < step.cells.size(); ++i) {
    const int times = std::abs(step.weights[i]);
    sides[step.weights[i] < 0 ? 1 : 0].push_back(
        (times == 1 ? "" : absl::StrCat(times, " * ")) +
        words.CellNames({step.cells[i]}));
  }
  if (step.total != 0 || sides[1].empty())
    sides[step.total < 0 ? 0 : 1].push_back(absl::StrCat(std::abs(step.total)));
  return absl::StrCat(absl::StrJoin(sides[0], " + "), " = ",
                      absl::StrJoin(sides[1], " + "));
}

// Such as "box 1 and box 2", or "row 1 to row 4".
std::string HousesOf(const Narrator& words) {
  const std::vector<int>& houses = words.step().houses;
  if (houses.size() < 3 || houses.back() - houses.front() >= std::ssize(houses))
    return words.Houses();
  return absl::StrCat(words.HouseNames({houses.front()}), " to ",
                      words.HouseNames({houses.back()}));
}

std::string RulesOf(const Narrator& words) {
  constexpr size_t kMostNamed = 4;
  const std::vector<int>& rules = words.step().rules;
  if (rules.size() > kMostNamed)
    return absl::StrCat("the sums of ", rules.size(), " rules");
  std::vector<std::string> names;
  names.reserve(rules.size());
  for (const int rule : rules)
    names.push_back("the " + internal::ShortNameOf(words.rules(), rule));
  return Enumerate(std::move(names));
}

}  // namespace

std::string DescribeRule(const Narrator& words) {
  return Conclusion(words, Capitalised(SubjectOf(words)));
}

std::string DescribeHouseSum(const Narrator& words) {
  const Step& step = words.step();
  const Board& board = words.rules().board();
  const int each =
      (board.least_value() + board.greatest_value()) * board.num_digits() / 2;
  const std::string result =
      step.place.empty()
          ? EquationOf(words)
          : absl::StrCat(words.Cells(), " is ",
                         words.DigitNames(DigitBit(step.place[0].digit)));
  const std::string sum =
      step.houses.empty()
          ? absl::StrCat("By ", RulesOf(words), ", ", result, ".")
          : absl::StrCat(
                Capitalised(HousesOf(words)),
                step.houses.size() == 1 ? " adds up to " : " add up to ",
                each * std::ssize(step.houses), ", so ", result,
                step.rules.empty() ? "" : ", given " + RulesOf(words), ".");
  return step.place.empty() ? sum + " " + Conclusion(words, "This sum") : sum;
}

}  // namespace gavotte::sudoku::human
