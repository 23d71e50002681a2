// What the reader and the writer of f-puzzles share. The keys of rules are in
// their signatures.

#ifndef SUDOKU_FORMS_SETTERS_FPUZZLES_KEYS_H_
#define SUDOKU_FORMS_SETTERS_FPUZZLES_KEYS_H_

#include <string>
#include <string_view>

#include "sudoku/rules.h"

namespace gavotte::sudoku::forms {

// Keys that only draw.
inline constexpr std::string_view kDrawingKeys =
    "line circle text rectangle cage";

// The unread parts that are no key of their own: the cells' colours, and under
// "xv_marks", say, those entries of "xv" that lack a value which can be read.
inline constexpr std::string_view kShadingField = "shading";
inline constexpr std::string_view kMarksSuffix = "_marks";

inline constexpr std::string_view kClassicRulesInWords =
    "Each row and column holds every digit once";

// The prose that our links have for a solver.
std::string RulesetOf(const Rules& rules);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_FPUZZLES_KEYS_H_
