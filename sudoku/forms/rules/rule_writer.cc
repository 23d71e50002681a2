// The JSON form of a puzzle's rules.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/forms/values/json_text.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

using forms::JsonArray;
using SortedMembers = std::map<std::string_view, std::string>;

std::string PlaceAsJson(Place place) {
  return text::JsonString(PlaceName(place));
}

std::string RulesAsJson(std::span<const Rule> rules, SortedMembers all = {});

std::string CellsAsJson(const Rule& rule) {
  if (rule.group_sizes.empty()) return JsonArray(rule.cells, PlaceAsJson);
  std::span<const Place> rest = rule.cells;
  return JsonArray(rule.group_sizes, [&](size_t count) {
    const auto group = rest.first(std::min(count, rest.size()));
    rest = rest.subspan(group.size());
    return JsonArray(group, PlaceAsJson);
  });
}

// Its entries in the list under its key.
std::string RuleAsJson(const Rule& rule, const internal::RuleType& type) {
  const internal::Signature& signature = type.signature();
  if (signature.form == internal::Form::kNumbers)
    return absl::StrJoin(rule.values, ",");
  if (signature.form == internal::Form::kAllOf) return RulesAsJson(rule.rules);
  if (signature.form == internal::Form::kAnyOf)
    return JsonArray(rule.rules, [](const Rule& branch) {
      return branch.type == "all_of" ? RulesAsJson(branch.rules)
                                     : RulesAsJson({&branch, 1});
    });
  std::string cells = signature.form == internal::Form::kList
                          ? CellsAsJson(rule)
                          : PlaceAsJson(rule.cells.at(0));
  if (signature.value_key.empty() && signature.values_key.empty() &&
      signature.other_cells_key.empty() && signature.text_key.empty() &&
      signature.table_key.empty() && signature.rules_key.empty())
    return cells;
  SortedMembers entry;
  if (!rule.cells.empty()) entry[signature.cells_key] = cells;
  if (!rule.text.empty())
    entry[signature.text_key] = text::JsonString(rule.text);
  if (!signature.table_key.empty())
    entry[signature.table_key] = JsonArray(
        rule.table, [](const std::vector<int>& row) { return JsonArray(row); });
  if (!signature.rules_key.empty())
    entry[signature.rules_key] = RulesAsJson(rule.rules);
  if (!rule.other_cells.empty())
    entry[signature.other_cells_key] = JsonArray(rule.other_cells, PlaceAsJson);
  // A cage's sum of 0 stands for none.
  if (rule.value && (rule.value != 0 || &type != &internal::Cages()))
    entry[signature.value_key] = absl::StrCat(*rule.value);
  if (!rule.values.empty())
    entry[signature.values_key] = JsonArray(rule.values);
  return forms::JsonObject(entry);
}

std::string RulesAsJson(std::span<const Rule> rules, SortedMembers all) {
  std::map<std::string_view, std::vector<std::string>> lists;
  for (const Rule& rule : rules) {
    const internal::RuleType* const type = internal::FindRuleType(rule.type);
    if (type == nullptr) continue;
    if (type->signature().form == internal::Form::kSwitch) {
      all[rule.type] = "true";
    } else {
      lists[rule.type].push_back(RuleAsJson(rule, *type));
    }
  }
  for (const auto& [key, entries] : lists) all[key] = JsonArray(entries);
  return forms::JsonObject(all);
}

}  // namespace

std::string FormatRules(std::span<const Rule> rules) {
  return RulesAsJson(rules);
}

std::string FormatRules(const Rules& rules) {
  const RuleOptions& options = rules.options();
  const BoardShape& shape = rules.board().shape();
  const forms::JsonMembers fields = forms::BoardFieldsOf(rules.board());
  SortedMembers board(fields.begin(), fields.end());
  if (Place(options.box_rows, options.box_columns) !=
      UsualBox(shape.rows, shape.columns,
               std::min(std::max(shape.rows, shape.columns), shape.num_digits)))
    board["box"] =
        absl::StrCat("\"", options.box_rows, "x", options.box_columns, "\"");
  if (!options.regions.empty()) {
    // In a string, spaces and commas would part the labels.
    const bool are_letters =
        std::ranges::all_of(options.regions, [](const std::string& label) {
          return label.size() == 1 &&
                 label.find_first_of(" \t\r\n,[{") == label.npos;
        });
    board["regions"] =
        are_letters ? text::JsonString(absl::StrJoin(options.regions, ""))
                    : JsonArray(options.regions, text::JsonString);
  }
  return RulesAsJson(internal::RuleSet::Of(rules).rules(), board);
}

}  // namespace gavotte::sudoku
