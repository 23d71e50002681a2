#include "sudoku/io/rules_json.h"

#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/internal/text.h"
#include "nlohmann/json.hpp"

namespace gavotte::sudoku::io {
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

}  // namespace

absl::StatusOr<RuleOptions> ParseRules(std::string_view text) {
  const json all = json::parse(text, nullptr, /*allow_exceptions=*/false);
  RuleOptions rules;
  if (all.is_null()) return rules;
  if (!all.is_object()) {
    return absl::InvalidArgumentError("the rules must be a JSON object");
  }
  for (const auto& [name, value] : all.items()) {
    if (name != "box") {
      return absl::InvalidArgumentError(
          absl::StrCat("unknown rule ", text::Quote(name)));
    }
    if (absl::Status status = ParseBox(value, rules); !status.ok())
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
  return all.dump();
}

}  // namespace gavotte::sudoku::io
