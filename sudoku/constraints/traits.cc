#include "sudoku/constraints/traits.h"

namespace gavotte::sudoku::internal {

std::optional<std::string_view> FindRuleBeyond(RuleKind kind,
                                               const Rules& rules) {
  // A new member of `RuleOptions` stops this line from compiling, until it has
  // been given its kind below.
  const auto& [box_rows, box_columns, regions, diagonals, windows, anti_knight,
               anti_king, cages] = rules.options();
  const struct {
    std::string_view name;
    bool in_force;
    RuleKind kind;
  } all[] = {{"box", box_rows * box_columns > 0, RuleKind::kHouses},
             {"regions", !regions.empty(), RuleKind::kHouses},
             {"diagonals", diagonals, RuleKind::kHouses},
             {"windows", windows, RuleKind::kHouses},
             {"anti_knight", anti_knight, RuleKind::kPeers},
             {"anti_king", anti_king, RuleKind::kPeers},
             {"cages", !cages.empty(), RuleKind::kValues}};
  for (const auto& rule : all) {
    if (rule.in_force && rule.kind > kind) return rule.name;
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku::internal
