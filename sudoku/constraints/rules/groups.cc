// Groups of cells that are alike: in their sum, or in their digits with repeats
// counted. The board's largest houses may be such groups too.

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

bool HaveSameDigits(const std::vector<std::vector<Cell>>& groups,
                    const Values& grid) {
  return std::ranges::all_of(groups, [&](const std::vector<Cell>& group) {
    return std::ranges::is_permutation(
        group, groups[0], [&](Cell a, Cell b) { return grid[a] == grid[b]; });
  });
}

// The groups are of one size.
void AddSameDigits(const std::vector<std::vector<Cell>>& groups, Model& model) {
  const std::vector<Cell>& first = groups[0];
  const auto count = std::ssize(first);
  for (size_t i = 1; i < groups.size() && count == 1; ++i)
    model.AddPair(groups[i - 1][0], groups[i][0], std::equal_to<>());
  if (count == 1) return;
  model.AddEqualSums(groups);
  std::vector<std::vector<Cell>> lines;
  for (const std::vector<Cell>& group : std::span(groups).subspan(1)) {
    std::vector<Cell>& line = lines.emplace_back(first);
    line.insert(line.end(), group.begin(), group.end());
  }
  const int most = model.AreAllPeers(first) ? 1 : static_cast<int>(count);
  for (int counted = model.board().least_value();
       counted <= model.board().greatest_value(); ++counted) {
    model.AddAutomata(
        lines,
        [&](int64_t ahead, int position, int digit) -> std::optional<int64_t> {
          if (digit == counted) ahead += position < count ? 1 : -1;
          if (ahead > most || (position + 1 == 2 * count && ahead != 0))
            return std::nullopt;
          return ahead;
        });
  }
}

std::string WordsForGroups(const Instance& rule, const char* alike) {
  return absl::StrCat(
      "These groups have the same ", alike, ": ",
      absl::StrJoin(rule.Groups(), "; ",
                    [&](std::string* out, const std::vector<Cell>& group) {
                      *out += NamesOf(rule, group);
                    }),
      ".");
}

class EqualSumsType final : public RuleType {
 public:
  EqualSumsType()
      : RuleType({.name = "equal_sums",
                  .noun = "set of equal sums",
                  .has_everyday_name = true,
                  .fewest_cells = 1,
                  .has_groups = true,
                  .iss = {{"EqualSum", IssName::kSegments}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    std::set<int> sums;
    for (const std::vector<Cell>& group : rule.Groups())
      sums.insert(SumOf(group, grid));
    return sums.size() == 1;
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddEqualSums(rule.Groups());
  }

  std::string Words(const Instance& rule) const override {
    return WordsForGroups(rule, "sum");
  }
};

class SameDigitsType final : public RuleType {
 public:
  SameDigitsType()
      : RuleType({.name = "same_digits",
                  .noun = "set of like groups",
                  .has_everyday_name = true,
                  .has_groups = true,
                  .iss = {{"SameValues", IssName::kEqualGroups}},
                  .maker = {302, MakerName::kLines, "groups"}}) {}

  std::string FindFault(const Instance& rule) const override {
    const std::vector<int>& sizes = rule.group_sizes;
    return sizes.empty() ||
                   std::ranges::count(sizes, sizes[0]) < std::ssize(sizes)
               ? "it needs several groups of one size"
               : "";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return HaveSameDigits(rule.Groups(), grid);
  }

  void Lower(const Instance& rule, Model& model) const override {
    AddSameDigits(rule.Groups(), model);
  }

  std::string Words(const Instance& rule) const override {
    return WordsForGroups(rule, "digits");
  }
};

class SameHouseDigitsType final : public RuleType {
 public:
  SameHouseDigitsType()
      : RuleType({.name = "same_house_digits",
                  .noun = "same digits in all houses",
                  .form = Form::kSwitch,
                  .iss = {{"RegionSameValues"}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return HaveSameDigits(LargestHouses(*rule.board), grid);
  }

  void Lower(const Instance& rule, Model& model) const override {
    const std::vector<std::vector<Cell>> houses = LargestHouses(*rule.board);
    if (houses.size() > 1 && std::ssize(houses[0]) < model.num_digits())
      AddSameDigits(houses, model);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "The largest of the rows, columns and boxes all have the same "
           "digits.";
  }
};

}  // namespace

std::vector<std::vector<Cell>> LargestHouses(const Board& board) {
  std::vector<House> houses = board.lines();
  if (board.has_regions())
    houses.insert(houses.end(), board.regions().begin(), board.regions().end());
  std::vector<std::vector<Cell>> largest;
  for (const House& house : houses) {
    if (!largest.empty() && house.cells.size() > largest[0].size())
      largest.clear();
    if (largest.empty() || house.cells.size() == largest[0].size())
      largest.push_back(house.cells);
  }
  return largest;
}

const RuleType& EqualSums() { return TheOne<EqualSumsType>(); }
const RuleType& SameDigits() { return TheOne<SameDigitsType>(); }
const RuleType& SameHouseDigits() { return TheOne<SameHouseDigitsType>(); }

}  // namespace gavotte::sudoku::internal
