// Lets the records of a JSON list be parsed on many threads.
//
// The reader only matches quotes and brackets to find where each ends, which is
// several times as quick as parsing it.

#ifndef SUDOKU_IMPORT_SYNTAX_JSON_PIECES_H_
#define SUDOKU_IMPORT_SYNTAX_JSON_PIECES_H_

#include <memory>
#include <string_view>

#include "sudoku/forms/values/json_tape.h"
#include "sudoku/import/fields/collections.h"
#include "sudoku/import/parsing/record_batch.h"

namespace gavotte::sudoku::forms::importer {

// Longer values are left to the reader. That bounds the work after a lost
// bracket.
inline constexpr size_t kMaxDeferredValueBytes = size_t{1} << 16;

struct Extent {
  enum class Kind : uint8_t { kWhole, kUnfinished, kUnclear };
  Kind kind = Kind::kUnclear;
  size_t length = 0;
};

// Of the object, array or string that `text` begins with. A whole one may still
// be invalid.
Extent MeasureValue(std::string_view text);

// The commas and white space that `text` begins with.
size_t SeparatorsAt(std::string_view text);

// Makes `record` that of the value on which `tape` has just failed.
void RefuseJson(const JsonTape& tape, std::string_view cause,
                std::string_view text, Record& record);
std::string DescribeInvalidJson(const JsonTape& tape, uint64_t first_line);

// Parses whole values with separators between them. They are elements of a
// list, or documents if `inheritance` is null.
std::shared_ptr<const RecordBatch::PieceParser> NewJsonPieceParser(
    const ReadOptions& options, std::shared_ptr<const Inheritance> inheritance);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_JSON_PIECES_H_
