// Where the parsers put their records.

#ifndef SUDOKU_IMPORT_PARSING_RECORD_BATCH_H_
#define SUDOKU_IMPORT_PARSING_RECORD_BATCH_H_

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dlx/base/assert.h"
#include "sudoku/internal/tuning.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms::importer {

// Adds a name to a sorted list, of which only the first few are kept.
void NoteField(std::string_view name, std::vector<std::string>& names);

// Records that keep their memory from one use to the next.
//
// Reading is serial, so a parser may put off the slow part. It then only finds
// where records end, and defers their text, to be parsed on the thread that
// works on the batch.
class RecordBatch {
 public:
  // Parses whole records, the first on the line `line`. It is called on any
  // thread.
  using PieceParser = std::function<void(std::string_view text, uint64_t line,
                                         RecordBatch& out)>;

  // `wanted` is a wish: a reader stops at the first chance after it.
  void Reset(size_t wanted) {
    wanted_ = wanted;
    // Growing by doubling would touch twice as many fresh pages.
    records_.reserve(std::bit_ceil(std::min(wanted, tuning::kLargestBatch)));
    size_ = deferred_ = 0;
    piece_parser_.reset();
  }
  // Deferred records count for these two.
  size_t room() const { return wanted_ - std::min(wanted_, size_ + deferred_); }
  bool empty() const { return size_ + deferred_ == 0; }
  bool full() const { return room() == 0; }
  size_t size() const { return size_; }

  // A record with nothing set but its line. Its clues are left over from an
  // earlier use. Valid until the next call. Deferred text must be parsed first.
  Record& Add(uint64_t line) {
    GAVOTTE_ASSERT(!has_deferred());
    if (size_ == records_.size()) records_.emplace_back();
    Record& record = records_[size_++];
    record.puzzle.candidates.clear();
    record.symbols = Symbols();
    record.layout = Layout::kLine;
    record.has_claim = false;
    record.id.clear();
    record.meta.clear();
    record.error.clear();
    record.unread.clear();
    record.source_text.clear();
    record.line = line;
    return record;
  }
  void Remove(size_t position);

  // `text` holds about `count` records, and follows any that is deferred
  // already.
  void Defer(const std::shared_ptr<const PieceParser>& parser,
             std::string_view text, uint64_t line, size_t count);
  bool has_deferred() const { return piece_parser_ != nullptr; }
  void ParseDeferred();

  std::span<Record> records() { return {records_.data(), size_}; }
  // Those of the records since it was last emptied.
  FieldsUsed& fields_used() { return fields_used_; }

 private:
  std::vector<Record> records_;
  size_t size_ = 0;
  size_t wanted_ = 0;
  FieldsUsed fields_used_;

  std::shared_ptr<const PieceParser> piece_parser_;
  std::string piece_;
  uint64_t piece_line_ = 0;
  size_t deferred_ = 0;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_PARSING_RECORD_BATCH_H_
