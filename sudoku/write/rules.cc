// The JSON form of a puzzle's rules.

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "nlohmann/json.hpp"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

using nlohmann::json;

constexpr std::pair<const char*, bool RuleOptions::*> kSwitches[] = {
    {"diagonals", &RuleOptions::diagonals},
    {"windows", &RuleOptions::windows},
    {"anti_knight", &RuleOptions::anti_knight},
    {"anti_king", &RuleOptions::anti_king}};

}  // namespace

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
  return all.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace gavotte::sudoku
