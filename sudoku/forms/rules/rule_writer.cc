// The JSON form of a puzzle's rules.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/forms/values/json_text.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

using forms::JsonArray;
using internal::Form;
using SortedMembers = std::map<std::string_view, std::string>;

std::string PlaceAsJson(internal::Place place) {
  return text::JsonString(internal::PlaceName(place));
}

// Its entries in the list under its key.
std::string RuleAsJson(const Rule& rule, const internal::RuleType& type) {
  const internal::Signature& signature = type.signature();
  if (signature.form == Form::kNumbers) return absl::StrJoin(rule.values, ",");
  std::string cells = signature.form == Form::kList
                          ? JsonArray(rule.cells, PlaceAsJson)
                          : PlaceAsJson(rule.cells.at(0));
  if (signature.value_key.empty() && signature.values_key.empty() &&
      signature.other_cells_key.empty())
    return cells;
  SortedMembers entry = {{signature.cells_key, cells}};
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
    if (type->signature().form == Form::kSwitch) {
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
  return RulesAsJson(rules, {});
}

std::string FormatRules(const Rules& rules) {
  const RuleOptions& options = rules.options();
  SortedMembers board;
  if (options.box_rows != Rules::Create(rules.size())->options().box_rows)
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
