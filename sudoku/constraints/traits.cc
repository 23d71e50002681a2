#include "sudoku/constraints/traits.h"

#include "sudoku/constraints/rule_set.h"

namespace gavotte::sudoku::internal {

std::optional<std::string_view> FindRuleBeyond(RuleKind kind,
                                               const Rules& rules) {
  for (const Instance& rule : RuleSet::Of(rules).instances()) {
    const Signature& signature = rule.type->signature();
    if (signature.kind > kind) return signature.name;
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku::internal
