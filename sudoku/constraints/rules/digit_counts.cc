// Digits that some cells must have: at least so often as they are listed, as in
// a quadruple around a corner, or exactly so often as a table says.

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

using Counts = std::map<int, int>;  // By the digit's value.

// One automaton counts as many digits together as its states allow.
void AddCounts(const std::vector<Cell>& cells, const Counts& counts,
               bool exactly, Model& model) {
  constexpr int64_t kMostStates = 300;
  for (auto next = counts.begin(); next != counts.end();) {
    // The state has what was found of each digit, in a mixed radix.
    std::map<int, int64_t> units;
    int64_t states = 1;
    for (; next != counts.end() &&
           (units.empty() || states * (next->second + 1) <= kMostStates);
         ++next)
      units[next->first] = std::exchange(states, states * (next->second + 1));
    model.AddAutomaton(
        cells,
        [&](int64_t found, int position, int digit) -> std::optional<int64_t> {
          if (const auto unit = units.find(digit); unit != units.end()) {
            const int wanted = counts.at(digit);
            const bool has_all = found / unit->second % (wanted + 1) == wanted;
            if (has_all && exactly) return std::nullopt;
            found += has_all ? 0 : unit->second;
          }
          if (position + 1 == std::ssize(cells) && found + 1 != states)
            return std::nullopt;
          return found;
        });
  }
}

class RequiredDigitsType : public RuleType {
 public:
  RequiredDigitsType()
      : RuleType({.name = "required_digits",
                  .noun = "group with required digits",
                  .has_everyday_name = true,
                  .fewest_cells = 1,
                  .values_key = "digits",
                  .iss = {{"ContainAtLeast", IssName::kDigitsAndCells}}}) {}

  std::string FindFault(const Instance& rule) const override {
    return rule.values.empty() ? "it has no digits"
                               : FaultOfDigits(rule, rule.values);
  }

  bool Holds(const Instance& rule, const Values& grid) const final {
    const Values digits = rule.ValuesOf(grid);
    return std::ranges::all_of(rule.values, [&](int digit) {
      return std::ranges::count(digits, digit) >=
             std::ranges::count(rule.values, digit);
    });
  }

  void Lower(const Instance& rule, Model& model) const final {
    Counts counts;
    for (const int digit : rule.values) ++counts[digit];
    AddCounts(rule.cells, counts, /*exactly=*/false, model);
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat("Among ", NamesOf(rule, rule.cells), " there are ",
                        absl::StrJoin(rule.values, ", "), ".");
  }

 protected:
  using RuleType::RuleType;
};

class QuadrupleType final : public RequiredDigitsType {
 public:
  QuadrupleType()
      : RequiredDigitsType({.name = "quadruples",
                            .noun = "quadruple",
                            .spellings = "quad",
                            .fewest_cells = 4,
                            .most_cells = 4,
                            .cells_differ = true,
                            .values_key = "digits",
                            .speaks_for_itself = true,
                            .fpuzzles = {"quadruple", FpuzzlesName::kCells},
                            .iss = {{"Quad", IssName::kCorner}},
                            .maker = {303, MakerName::kCorners}}) {}

  std::string FindFault(const Instance& rule) const override {
    std::set<Place> places;
    for (const Cell cell : rule.cells) places.insert(rule.board->PlaceOf(cell));
    const auto [top, left] = *places.begin();
    if (places !=
        std::set<Place>{
            {top, left}, {top, left + 1}, {top + 1, left}, {top + 1, left + 1}})
      return "its cells do not meet at a corner";
    return RequiredDigitsType::FindFault(rule).empty() &&
                   rule.values.size() <= 4
               ? ""
               : "it needs one to four digits of the grid";
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "The digits in a circle all occur in the four cells around it.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    Point at;
    for (const Point point : PointsOf(rule)) at = at + 0.25 * point;
    canvas.Disc(Canvas::kLabels, at, 0.3, kWhite, {kBlack});
    const std::span<const int> digits = rule.values;
    if (digits.size() <= 2)
      return canvas.Text(at, absl::StrJoin(digits, " "), 0.24, kBlack);
    canvas.Text(at - Point{0, 0.11}, absl::StrJoin(digits.first(2), " "), 0.22,
                kBlack);
    canvas.Text(at + Point{0, 0.11}, absl::StrJoin(digits.subspan(2), " "),
                0.22, kBlack);
  }
};

class ExactDigitsType final : public RuleType {
 public:
  ExactDigitsType()
      : RuleType({.name = "exact_digits",
                  .noun = "look-and-say cage",
                  .spellings = "lookandsay",
                  .fewest_cells = 1,
                  .table_key = "counts",
                  .iss = {{"ContainExact", IssName::kDigitsAndCells},
                          {"LookAndSay", IssName::kLookAndSay}},
                  .maker = {304, MakerName::kCages}}) {}

  std::string FindFault(const Instance& rule) const override {
    std::set<int> digits;
    for (const std::vector<int>& row : rule.table) {
      if (row.size() != 2 || row[0] < 0 || row[0] > kManyCells)
        return "each of its counts must be like [2, 7], for two 7s";
      if (!rule.board->HasValue(row[1]))
        return FaultOfDigits(rule, {&row[1], 1});
      if (!digits.insert(row[1]).second)
        return absl::StrCat("it has two counts for ", row[1]);
    }
    return rule.table.empty() ? "it has no counts" : "";
  }

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::all_of(rule.table, [&](const std::vector<int>& row) {
      return std::ranges::count(rule.ValuesOf(grid), row[1]) == row[0];
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    Counts counts;
    for (const std::vector<int>& row : rule.table) counts[row[1]] = row[0];
    AddCounts(rule.cells, counts, /*exactly=*/true, model);
  }

  std::string Words(const Instance& /*rule*/) const override {
    return "In a green cage, 2×7 means that it has exactly two 7s.";
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    DrawCage(rule, canvas,
             absl::StrJoin(rule.table, " ",
                           [](std::string* out, const auto& row) {
                             absl::StrAppend(out, row[0], "×", row[1]);
                           }),
             kCountCageTint);
  }
};

}  // namespace

const RuleType& RequiredDigits() { return TheOne<RequiredDigitsType>(); }
const RuleType& Quadruples() { return TheOne<QuadrupleType>(); }
const RuleType& ExactDigits() { return TheOne<ExactDigitsType>(); }

}  // namespace gavotte::sudoku::internal
