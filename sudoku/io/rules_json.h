// The JSON form of a puzzle's rules.

#ifndef SUDOKU_IO_RULES_JSON_H_
#define SUDOKU_IO_RULES_JSON_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::io {

// An unknown rule is an error, since ignoring it would give a wrong verdict.
absl::StatusOr<RuleOptions> ParseRules(std::string_view text);

// An object with only what differs from the classic rules.
std::string FormatRules(const Rules& rules);

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_RULES_JSON_H_
