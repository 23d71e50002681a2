// Finds a setter's text or link on a line of plain text.

#ifndef SUDOKU_IMPORT_TEXT_SETTER_LINES_H_
#define SUDOKU_IMPORT_TEXT_SETTER_LINES_H_

#include <optional>
#include <string_view>

namespace gavotte::sudoku::reading {

struct SetterLine {
  std::string_view label;  // The words before it.
  std::string_view text;
  std::string_view remarks;  // Those after it.
};

std::optional<SetterLine> FindSetterText(std::string_view line);

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_IMPORT_TEXT_SETTER_LINES_H_
