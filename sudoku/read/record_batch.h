// Where the readers put their records.

#ifndef SUDOKU_READ_RECORD_BATCH_H_
#define SUDOKU_READ_RECORD_BATCH_H_

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/record.h"

namespace gavotte::sudoku::reading {

// Records that keep their memory from one use to the next.
class RecordBatch {
 public:
  // `wanted` is a wish: a reader stops at the first chance after it.
  void Reset(size_t wanted) {
    wanted_ = wanted;
    size_ = 0;
  }
  bool full() const { return size_ >= wanted_; }
  size_t size() const { return size_; }

  // A record with nothing set but its line. Its clues are left over from an
  // earlier use. Valid until the next call.
  Record& Add(uint64_t line) {
    if (size_ == records_.size()) records_.emplace_back();
    Record& record = records_[size_++];
    record.puzzle.candidates.clear();
    record.symbols = Symbols();
    record.layout = Layout::kLine;
    record.has_claim = false;
    record.id.clear();
    record.meta.clear();
    record.error.clear();
    record.line = line;
    return record;
  }

  void RemoveLast() { --size_; }

  std::span<Record> records() { return {records_.data(), size_}; }

 private:
  std::vector<Record> records_;
  size_t size_ = 0;
  size_t wanted_ = 0;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_RECORD_BATCH_H_
