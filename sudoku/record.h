// One puzzle of an input, with all that the input said about it.

#ifndef SUDOKU_RECORD_H_
#define SUDOKU_RECORD_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sudoku/puzzle.h"
#include "sudoku/symbols.h"

namespace gavotte::sudoku {

// How a grid was written, so that its solution can be written alike.
enum class Layout : uint8_t { kLine, kRows, kSpacedRows };

// Something that came with a puzzle and may carry a rule, but is no data. Its
// content is in the record's `meta`.
struct UnreadPart {
  enum class Kind : uint8_t { kProse, kShading, kDrawing, kScript };

  bool operator==(const UnreadPart&) const = default;

  std::string field;
  Kind kind = Kind::kProse;
};

struct Record {
  bool malformed() const { return !error.empty(); }

  // The id for people to read: a string without its quotes and escapes.
  std::string IdText() const;

  Puzzle puzzle;  // Meaningless if the record is malformed.
  Symbols symbols = Symbols::Of(puzzle.rules.board());
  Layout layout = Layout::kLine;

  bool has_claim = false;
  Grid claimed;  // The input's solution; empty if it was not even a grid.

  // These two are JSON text, so that they come out with their types, and
  // numbers with all their digits. Both are empty if the input had none.
  std::string id;
  // The other fields: an object's members, without the braces.
  std::string meta;

  std::string error;  // The cause, without the place.

  std::shared_ptr<const std::string> file;  // Null if it came from no input.
  uint64_t line = 0;                        // Where it begins there, from 1.
  uint64_t index = 0;                       // In the whole run, from 1.

  // Mostly empty. A verdict on the puzzle alone must go through
  // `AllowForUnread`.
  std::vector<UnreadPart> unread;
  // What the input had for a malformed record, so that nothing is lost.
  std::string source_text;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RECORD_H_
