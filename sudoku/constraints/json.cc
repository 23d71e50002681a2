// The JSON form of a puzzle's rules.

#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "dlx/base/json.h"
#include "dlx/base/text.h"
#include "sudoku/read.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

using nlohmann::json;

absl::Status ParseBox(const json& value, RuleOptions& rules) {
  const std::vector<std::string> sides =
      absl::StrSplit(value.is_string() ? value.get<std::string>() : "", 'x');
  if (sides.size() != 2 || !absl::SimpleAtoi(sides[0], &rules.box_rows) ||
      !absl::SimpleAtoi(sides[1], &rules.box_columns) || rules.box_rows < 1) {
    return absl::InvalidArgumentError(
        R"("box" must be rows by columns, like "2x3")");
  }
  return absl::OkStatus();
}

constexpr std::pair<const char*, bool RuleOptions::*> kSwitches[] = {
    {"diagonals", &RuleOptions::diagonals},
    {"windows", &RuleOptions::windows},
    {"anti_knight", &RuleOptions::anti_knight},
    {"anti_king", &RuleOptions::anti_king}};

// A string of labels, or an array of labels, of strings of them, or of rows.
void AddLabels(const json& value, bool is_row,
               std::vector<std::string>& labels) {
  if (value.is_array()) {
    for (const json& element : value)
      AddLabels(element,
                is_row && value.size() <= kMaxSize && !element.is_number() &&
                    (element.is_array() || element.dump().size() > 5),
                labels);
  } else if (!value.is_string() || !is_row) {
    labels.push_back(value.is_string() ? value.get<std::string>()
                                       : value.dump());
  } else {
    for (std::string_view rest = value.get_ref<const std::string&>();
         !rest.empty();) {
      if (const std::string_view label = text::TakeCharacter(rest);
          !text::IsSpace(label[0]))
        labels.emplace_back(label);
    }
  }
}

absl::Status ParseCages(const json& cages, RuleOptions& rules) {
  const auto refuse = [&] {
    return absl::InvalidArgumentError(
        absl::StrCat("cage ", rules.cages.size(),
                     R"( is not like {"sum": 10, "cells": ["r1c1", "r1c2"]})"));
  };
  if (!cages.is_array())
    return absl::InvalidArgumentError(R"("cages" must be an array)");
  for (const json& value : cages) {
    Cage& cage = rules.cages.emplace_back();
    if (!value.is_object() || value.size() != 2 || !value.contains("sum") ||
        !value.contains("cells") || !value["cells"].is_array() ||
        !absl::SimpleAtoi(value["sum"].dump(), &cage.sum))
      return refuse();
    for (const json& cell : value["cells"]) {
      const std::string name =
          cell.is_string() ? absl::AsciiStrToLower(cell.get<std::string>())
                           : "";
      const size_t c = name.find('c');
      int row = 0;
      int column = 0;
      if (!name.starts_with('r') || c == name.npos ||
          !absl::SimpleAtoi(name.substr(1, c - 1), &row) ||
          !absl::SimpleAtoi(name.substr(c + 1), &column) || row < 0 ||
          column < 0)
        return refuse();
      cage.cells.emplace_back(row - 1, column - 1);
    }
  }
  return absl::OkStatus();
}

absl::Status ParseRule(const std::string& name, const json& value,
                       RuleOptions& rules) {
  if (name == "box") return ParseBox(value, rules);
  if (name == "cages") return ParseCages(value, rules);
  if (name == "regions") {
    AddLabels(value, /*is_row=*/true, rules.regions);
    return rules.regions.empty()
               ? absl::InvalidArgumentError(R"("regions" is empty)")
               : absl::OkStatus();
  }
  for (const auto& [known, member] : kSwitches) {
    if (name != known) continue;
    if (!value.is_boolean())
      return absl::InvalidArgumentError(
          absl::StrCat("\"", name, "\" must be true or false"));
    rules.*member = value.get<bool>();
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("unknown rule ", text::Quote(name)));
}

}  // namespace

absl::StatusOr<RuleOptions> ParseRules(std::string_view json) {
  const absl::StatusOr<nlohmann::json> parsed = text::ParseJson(json);
  if (!parsed.ok())
    return absl::InvalidArgumentError(absl::StrCat(
        "the rules must be a JSON object: ", parsed.status().message()));
  const nlohmann::json& all = *parsed;
  RuleOptions rules;
  if (all.is_null()) return rules;
  if (!all.is_object()) {
    return absl::InvalidArgumentError("the rules must be a JSON object");
  }
  for (const auto& [name, value] : all.items()) {
    if (absl::Status status = ParseRule(name, value, rules); !status.ok())
      return status;
  }
  return rules;
}

std::string FormatRules(const Rules& rules) {
  const RuleOptions& options = rules.options();
  json all = json::object();
  if (options.box_rows != Rules::Create(rules.size())->options().box_rows) {
    all["box"] = absl::StrCat(options.box_rows, "x", options.box_columns);
  }
  for (const auto& [name, member] : kSwitches) {
    if (options.*member) all[name] = true;
  }
  if (!options.regions.empty()) {
    const std::string joined = absl::StrJoin(options.regions, "");
    all["regions"] = joined.size() == options.regions.size()
                         ? json(joined)
                         : json(options.regions);
  }
  for (const Cage& cage : options.cages) {
    json cells = json::array();
    for (const Cell cell : rules.CellsOf(cage))
      cells.push_back(rules.CellName(cell));
    all["cages"].push_back({{"sum", cage.sum}, {"cells", cells}});
  }
  return all.dump();
}

}  // namespace gavotte::sudoku
