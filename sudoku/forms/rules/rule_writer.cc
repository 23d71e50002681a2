// The JSON form of a puzzle's rules.

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "nlohmann/json.hpp"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/constraints/table.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

using nlohmann::json;

json PlaceNames(const std::vector<internal::Place>& places) {
  json names = json::array();
  for (const internal::Place& place : places)
    names.push_back(internal::PlaceName(place));
  return names;
}

void AddRule(const Rule& rule, json& all) {
  using internal::Form;
  const internal::RuleType* const type = internal::FindRuleType(rule.type);
  if (type == nullptr) return;
  const internal::Signature& signature = type->signature();
  json& entries = all[rule.type];
  const json cells = PlaceNames(rule.cells);
  if (signature.form == Form::kSwitch) {
    entries = true;
  } else if (signature.form == Form::kNumbers) {
    for (const int value : rule.values) entries.push_back(value);
  } else if (signature.form == Form::kEachCell) {
    entries.push_back(cells.at(0));
  } else if (signature.value_key.empty() && signature.values_key.empty() &&
             signature.other_cells_key.empty()) {
    entries.push_back(cells);
  } else {
    json entry = {{signature.cells_key,
                   signature.form == Form::kOutside ? cells.at(0) : cells}};
    if (!rule.other_cells.empty())
      entry[std::string(signature.other_cells_key)] =
          PlaceNames(rule.other_cells);
    // A cage's sum of 0 stands for none.
    if (rule.value && (rule.value != 0 || type != &internal::Cages()))
      entry[std::string(signature.value_key)] = *rule.value;
    if (!rule.values.empty())
      entry[std::string(signature.values_key)] = rule.values;
    entries.push_back(entry);
  }
}

std::string DumpRules(std::span<const Rule> rules, json all) {
  for (const Rule& rule : rules) AddRule(rule, all);
  return all.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace

std::string FormatRules(std::span<const Rule> rules) {
  return DumpRules(rules, json::object());
}

std::string FormatRules(const Rules& rules) {
  const RuleOptions& options = rules.options();
  json board = json::object();
  if (options.box_rows != Rules::Create(rules.size())->options().box_rows) {
    board["box"] = absl::StrCat(options.box_rows, "x", options.box_columns);
  }
  if (!options.regions.empty()) {
    const std::string joined = absl::StrJoin(options.regions, "");
    board["regions"] = joined.size() == options.regions.size()
                           ? json(joined)
                           : json(options.regions);
  }
  return DumpRules(internal::RuleSet::Of(rules).rules(), board);
}

}  // namespace gavotte::sudoku
