// Rules that combine other rules: all of some, any of some, and the same ones
// again at other places.

#include <algorithm>
#include <iterator>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/table.h"
#include "sudoku/constraints/wording.h"

namespace gavotte::sudoku::internal {
namespace {

std::string WordsOfParts(const Instance& rule, const char* between) {
  return absl::StrJoin(rule.parts, between,
                       [](std::string* out, const Instance& part) {
                         *out += StatementOf(part);
                       });
}

class AllOfType : public RuleType {
 public:
  AllOfType()
      : RuleType({.name = "all_of",
                  .noun = "branch",
                  .has_everyday_name = true,
                  .form = Form::kAllOf,
                  .iss = {{"And", IssName::kRules}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const final {
    return std::ranges::all_of(rule.parts, [&](const Instance& part) {
      return part.type->Holds(part, grid);
    });
  }

  void Lower(const Instance& rule, Model& model) const final {
    for (const Instance& part : rule.parts) part.type->Lower(part, model);
  }

  std::string Words(const Instance& rule) const override {
    return rule.parts.empty() ? "Anything." : WordsOfParts(rule, " ");
  }

 protected:
  using RuleType::RuleType;
};

// Its rules hold as they are written for the first of its cells, and also moved
// to each other one. Without cells, they hold wherever they fit.
class RepeatedType final : public AllOfType {
 public:
  RepeatedType()
      : AllOfType({.name = "repeated",
                   .noun = "repeated rule",
                   .has_everyday_name = true,
                   .cells_key = "at",
                   .fewest_cells = 0,
                   .most_cells = kMaxSide * kMaxSide,
                   .cells_differ = true,
                   .rules_key = "rules",
                   .iss = {{"Replicate", IssName::kCopies}}}) {}

  std::vector<Rule> PartsOf(const Rule& rule,
                            const Board& board) const override {
    std::vector<Rule> copies;
    for (const Place& step : StepsOf(rule, board)) {
      Rule copy = Moved({.rules = rule.rules}, step);
      std::ranges::move(copy.rules, std::back_inserter(copies));
      if (copies.size() > kMostRulesWithParts) break;
    }
    return copies;
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrJoin(DifferentWordsOf(rule.parts), " ");
  }

  void Draw(const Instance& rule, Canvas& canvas) const override {
    for (const Instance& part : rule.parts) part.type->Draw(part, canvas);
  }

 private:
  static void AddPlaces(const std::vector<Rule>& rules,
                        std::set<Place>& places) {
    for (const Rule& rule : rules) {
      places.insert(rule.cells.begin(), rule.cells.end());
      places.insert(rule.other_cells.begin(), rule.other_cells.end());
      AddPlaces(rule.rules, places);
    }
  }

  static std::vector<Place> StepsOf(const Rule& rule, const Board& board) {
    const auto from = [](Place start, Place end) {
      return Place(end.first - start.first, end.second - start.second);
    };
    std::vector<Place> steps;
    steps.reserve(rule.cells.size());
    for (const Place& place : rule.cells)
      steps.push_back(from(rule.cells[0], place));
    if (!steps.empty()) return steps;
    // As they are written comes first, so that a fault there is found.
    steps = {{0, 0}};
    std::set<Place> places;
    AddPlaces(rule.rules, places);
    for (const Cell cell :
         places.empty() ? std::vector<Cell>() : board.cells()) {
      const Place step = from(*places.begin(), board.PlaceOf(cell));
      const auto fits = [&](Place place) {
        return board
            .InGridAt({place.first + step.first, place.second + step.second})
            .has_value();
      };
      if (step != steps[0] && std::ranges::all_of(places, fits))
        steps.push_back(step);
    }
    return steps;
  }
};

class AnyOfType final : public RuleType {
 public:
  AnyOfType()
      : RuleType({.name = "any_of",
                  .noun = "choice",
                  .has_everyday_name = true,
                  .form = Form::kAnyOf,
                  .iss = {{"Or", IssName::kRules}}}) {}

  bool Holds(const Instance& rule, const Values& grid) const override {
    return std::ranges::any_of(rule.parts, [&](const Instance& part) {
      return part.type->Holds(part, grid);
    });
  }

  void Lower(const Instance& rule, Model& model) const override {
    model.AddAnyOf(static_cast<int>(rule.parts.size()), [&](int branch) {
      rule.parts[branch].type->Lower(rule.parts[branch], model);
    });
  }

  std::string Words(const Instance& rule) const override {
    return absl::StrCat("At least one of these holds: (",
                        WordsOfParts(rule, ") or ("), ").");
  }
};

}  // namespace

const RuleType& AllOf() { return TheOne<AllOfType>(); }
const RuleType& AnyOfRules() { return TheOne<AnyOfType>(); }
const RuleType& Repeated() { return TheOne<RepeatedType>(); }

}  // namespace gavotte::sudoku::internal
