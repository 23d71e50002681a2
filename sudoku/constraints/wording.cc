#include "sudoku/constraints/wording.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

// Tells whether a rule draws anything.
class Witness final : public Canvas {
 public:
  bool has_mark() const { return has_mark_; }

 private:
  void Line(Layer, std::span<const Point>, Pen) override { has_mark_ = true; }
  void Polygon(Layer, std::span<const Point>, std::string_view, Pen) override {
    has_mark_ = true;
  }
  void Disc(Layer, Point, double, std::string_view, Pen) override {
    has_mark_ = true;
  }
  void Text(Point, const std::string&, double, std::string_view) override {
    has_mark_ = true;
  }
  void Shade(std::span<const Cell>, std::string_view) override {
    has_mark_ = true;
  }
  void Outline(std::span<const Cell>, const std::string&,
               std::string_view) override {
    has_mark_ = true;
  }

  void Letter(std::span<const Point>, std::string_view) override {}

  bool has_mark_ = false;
};

// Without its parts.
Rule RuleOf(const Instance& instance) {
  const Signature& signature = instance.type->signature();
  Rule rule{.type = std::string(signature.name),
            .values = instance.values,
            .group_sizes = instance.group_sizes,
            .text = instance.text,
            .table = instance.table};
  if (!signature.value_key.empty()) rule.value = instance.value;
  for (const Cell cell : instance.cells)
    rule.cells.push_back(instance.board->PlaceOf(cell));
  if (signature.form == Form::kOutside) rule.cells = {instance.from};
  for (const Cell cell : instance.other_cells)
    rule.other_cells.push_back(instance.board->PlaceOf(cell));
  return rule;
}

}  // namespace

std::string NameWithArguments(const Rule& rule) {
  constexpr size_t kMostRowsNamed = 12;
  const RuleType* const type = FindRuleType(rule.type);
  std::string name =
      type != nullptr ? std::string(type->signature().noun) : rule.type;
  if (rule.value && (rule.value != 0 || type != &Cages()))
    absl::StrAppend(&name, " of ", *rule.value);
  if (!rule.text.empty()) absl::StrAppend(&name, " '", rule.text, "'");
  if (!rule.values.empty())
    absl::StrAppend(&name, " (", absl::StrJoin(rule.values, ", "), ")");
  for (const std::vector<int>& row : rule.table) {
    if (rule.table.size() <= kMostRowsNamed)
      absl::StrAppend(&name, " [", absl::StrJoin(row, " "), "]");
  }
  for (const auto* cells : {&rule.cells, &rule.other_cells}) {
    if (!cells->empty()) name += cells == &rule.cells ? " at" : " to";
    for (const Place& place : *cells) name += " " + PlaceName(place);
  }
  if (rule.rules.empty()) return name;
  return absl::StrCat(
      name, " (",
      absl::StrJoin(rule.rules, type == &AnyOfRules() ? " or " : " and ",
                    [](std::string* out, const Rule& part) {
                      *out += NameWithArguments(part.rules.size() == 1 &&
                                                        part.type == "all_of"
                                                    ? part.rules[0]
                                                    : part);
                    }),
      ")");
}

std::string ShortNameOf(const Rules& rules, int index) {
  const Instance& rule = RuleSet::Of(rules).instances()[index];
  const Signature& signature = rule.type->signature();
  const Board& board = rules.board();
  std::string name(signature.form == Form::kAllOf ? "group of rules"
                                                  : signature.noun);
  if (!signature.value_key.empty() &&
      rule.value != rule.type->DefaultValue(board.num_digits()))
    name = absl::StrCat(rule.value, rule.text.size() == 1 ? rule.text : "", " ",
                        name);
  if (rule.cells.empty())
    return !rule.parts.empty() || name.find("rule") != name.npos
               ? name
               : name + " rule";
  if (signature.form != Form::kOutside)
    return absl::StrCat(name, " at ",
                        board.Name(signature.name.ends_with("cages")
                                       ? std::ranges::min(rule.cells)
                                       : rule.cells[0]));
  const auto [row, column] = board.PlaceOf(rule.cells.back());
  if (rule.from.first == row) return absl::StrCat(name, " in row ", row + 1);
  if (rule.from.second == column)
    return absl::StrCat(name, " in column ", column + 1);
  return absl::StrCat(name, " from ", board.Name(rule.cells[0]));
}

std::string StatementOf(const Instance& rule) {
  if (rule.type == &Repeated()) return AllOf().Words(rule);
  Witness witness;
  rule.type->Draw(rule, witness);
  if (!witness.has_mark()) return rule.type->Words(rule);
  std::string name = NameWithArguments(RuleOf(rule));
  name[0] = absl::ascii_toupper(name[0]);
  return name + ".";
}

std::vector<std::string> DifferentWordsOf(const std::vector<Instance>& rules,
                                          bool skip_plain_marks) {
  std::vector<std::string> sentences;
  std::set<std::string> seen;
  for (const Instance& rule : rules) {
    if (skip_plain_marks && rule.type->signature().speaks_for_itself) continue;
    std::string words = rule.type->Words(rule);
    if (seen.insert(words).second) sentences.push_back(std::move(words));
  }
  return sentences;
}

}  // namespace gavotte::sudoku::internal
