// The arguments that Interactive Sudoku Solver packs in base 64.

#ifndef SUDOKU_FORMS_SETTERS_ISS_CODES_H_
#define SUDOKU_FORMS_SETTERS_ISS_CODES_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/rules.h"

namespace gavotte::sudoku::forms {

// The numbers of the bits that are set; nothing if the code is damaged.
std::optional<std::vector<int>> DecodeIssBits(std::string_view code);

// These fill in the arguments of a rule, and return whether they could.
bool DecodeIssPairs(std::string_view code, const Board& board, Rule& rule);
bool DecodeIssPattern(std::string_view code, Rule& rule);
bool DecodeIssAutomaton(std::string_view code, const Board& board, Rule& rule);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_ISS_CODES_H_
