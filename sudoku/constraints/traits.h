// What kinds of rule are in force.
//
// Some services are right only for certain kinds. They ask here which kinds
// they face, and never list the rules that they cannot handle, since a new rule
// would slip past such a list.

#ifndef SUDOKU_CONSTRAINTS_TRAITS_H_
#define SUDOKU_CONSTRAINTS_TRAITS_H_

#include <cstdint>
#include <optional>
#include <string_view>

#include "sudoku/rules.h"

namespace gavotte::sudoku::internal {

// From the most regular to the least.
enum class RuleKind : uint8_t {
  kHouses,  // Each digit occurs once in some cells, as in `Rules::houses`.
  kPeers,   // Some cells differ, as in `Rules::peers`.
  kValues,  // It matters which digit is which, as in a sum.
};

// The name of a rule in force that is less regular than `kind`, if there is
// one.
std::optional<std::string_view> FindRuleBeyond(RuleKind kind,
                                               const Rules& rules);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_TRAITS_H_
