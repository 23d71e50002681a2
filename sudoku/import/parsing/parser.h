// The one interface that every input format implements.

#ifndef SUDOKU_IMPORT_PARSING_PARSER_H_
#define SUDOKU_IMPORT_PARSING_PARSER_H_

#include <cstdint>
#include <string_view>

#include "sudoku/import/parsing/record_batch.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms::importer {

// A line of text may be this long. A row of a table must hold any record that
// JSON may, with each quote doubled, and what was found out about it.
inline constexpr size_t kMaxLineBytes = size_t{1} << 20;
inline constexpr size_t kMaxRowBytes = size_t{32} << 20;

// What follows the bytes that a parser is given.
enum class Supply : uint8_t {
  kMore,
  kStalled,  // Perhaps more, but the sender may be waiting for an answer.
  kEnd,
};

// Turns UTF-8 into records. It never waits and never fails: a fault becomes a
// malformed record. How the bytes are cut into calls changes nothing. At a
// stall it may answer for a puzzle, and must report an error if later bytes
// change that one.
class Parser {
 public:
  virtual ~Parser() = default;

  // Adds records until `out` is full or it needs more bytes, and returns how
  // many bytes it has used. The next call begins with the rest. It holds back
  // only a bounded number of bytes, and at `kEnd` none unless `out` is full.
  virtual size_t Parse(std::string_view bytes, Supply supply,
                       RecordBatch& out) = 0;

  // Called as soon as no byte is at hand, well before a stall. A parser may
  // then add what it has held back for no strong reason.
  virtual void AnswerEarly(RecordBatch& /*out*/) {}
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_PARSING_PARSER_H_
