// Setters' texts and links on the lines of plain text.

#ifndef SUDOKU_IMPORT_TEXT_SETTER_LINES_H_
#define SUDOKU_IMPORT_TEXT_SETTER_LINES_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gavotte::sudoku::forms::importer {

struct SetterLine {
  std::string_view label;  // The words before it.
  std::string_view text;
  std::string_view remarks;  // Those after it.
};

std::optional<SetterLine> FindSetterText(std::string_view line);

// Interactive Sudoku Solver's text, which may go on over several lines. A file
// may also have a whole puzzle on each line, so a short search tells whether
// two lines belong together.
class IssLines {
 public:
  enum class Join : uint8_t { kTogether, kApart, kUnclear };

  const std::string& text() const { return text_; }
  // Whether the lines before were a puzzle each.
  bool is_list() const { return mode_ == Mode::kList; }
  bool is_several_lines() const { return mode_ == Mode::kOnePuzzle; }
  // Whether the text alone has several solutions, or cannot be read.
  bool IsOpen() const;
  // Whether it had a solution of its own before a later line took that away.
  bool MayBeTwoPuzzles() const;

  // Appends a line if it belongs to the text.
  Join Add(std::string_view line, uint64_t number);

  void Begin(std::string_view line, uint64_t number, bool in_list);
  bool IsRightAbove(uint64_t number) const { return last_line_ + 1 == number; }

 private:
  enum class Mode : uint8_t { kUnknown, kOnePuzzle, kList };

  Join Judge(std::string_view line, bool adjacent);

  std::string text_;
  uint64_t last_line_ = 0;
  Mode mode_ = Mode::kUnknown;
  bool was_settled_ = false;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_SETTER_LINES_H_
