// The common part of the formats that are read line by line.

#ifndef SUDOKU_IMPORT_PARSING_LINE_PARSER_H_
#define SUDOKU_IMPORT_PARSING_LINE_PARSER_H_

#include <cstdint>
#include <string_view>

#include "sudoku/import/parsing/parser.h"

namespace gavotte::sudoku::forms::importer {

// The position of the first line end, or the size of the text.
size_t FindLineEnd(std::string_view text);

// Lines end in LF, CR LF or CR. One that is too long is refused.
class LineParser : public Parser {
 public:
  size_t Parse(std::string_view bytes, Supply supply,
               RecordBatch& out) override;

 protected:
  virtual size_t max_line_bytes() const { return kMaxLineBytes; }
  // The length of the line that `bytes` begin with, which may have line ends
  // within it. All of them, if that needs more bytes.
  virtual size_t LineLength(std::string_view bytes, bool /*may_go_on*/) const {
    return FindLineEnd(bytes);
  }
  // A chance to take whole lines from the front of `bytes` in a quicker way.
  // Returns how many bytes it took, having called `NextLine` for each line.
  virtual size_t TakeQuickly(std::string_view /*bytes*/, RecordBatch& /*out*/) {
    return 0;
  }
  virtual void TakeLine(std::string_view line, RecordBatch& out) = 0;
  // Gives up what it holds: all of it, or on a stall what is complete.
  virtual void Release(Supply /*supply*/, RecordBatch& /*out*/) {}

  uint64_t NextLine() { return ++line_; }
  uint64_t line() const { return line_; }

 private:
  uint64_t line_ = 0;
  bool after_carriage_return_ = false;
  bool skipping_ = false;  // In the rest of a line that is too long.
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_PARSING_LINE_PARSER_H_
