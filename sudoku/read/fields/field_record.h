// A record of named text fields, as a table's row or an XML element has them.
// It is read as the JSON object with those members, so one set of rules tells
// the puzzle, the solution and the id in every format.

#ifndef SUDOKU_READ_FIELDS_FIELD_RECORD_H_
#define SUDOKU_READ_FIELDS_FIELD_RECORD_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/read/fields/interpreter.h"
#include "sudoku/read/syntax/json_tape.h"

namespace gavotte::sudoku::reading {

class FieldRecord {
 public:
  explicit FieldRecord(const ReadOptions& options)
      : records_(options, [this](const char* /*place*/) { return line_; }) {}

  void Add(std::string_view name, std::string_view value);

  // Adds the record to `out` if it has a puzzle or must have one, and starts
  // another.
  void Finish(uint64_t line, bool expected, RecordBatch& out);

 private:
  std::string json_ = "{";
  uint64_t line_ = 0;
  JsonTape tape_;
  JsonRecords records_;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_FIELDS_FIELD_RECORD_H_
