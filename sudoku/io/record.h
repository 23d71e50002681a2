// One puzzle of an input, with all that the input said about it.

#ifndef SUDOKU_IO_RECORD_H_
#define SUDOKU_IO_RECORD_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/io/symbols.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::io {

// How a grid was written, so that its solution can be written alike.
enum class Layout : uint8_t { kLine, kRows, kSpacedRows };

struct Record {
  bool malformed() const { return !error.empty(); }

  // Adds a member to `meta`. The name is plain text.
  void AddMeta(std::string_view name, std::string_view json);

  Puzzle puzzle;  // Meaningless if the record is malformed.
  const Symbols* symbols = nullptr;
  Layout layout = Layout::kLine;

  bool has_claim = false;
  Grid claimed;  // The input's solution; empty if it was not even a grid.

  // These stay JSON text, so that they come out as they went in.
  std::string id;
  std::string meta;  // An object's members, without the braces.

  std::string error;  // The cause, without the place.

  const std::string* file = nullptr;
  uint64_t line = 0;
  uint64_t index = 0;  // In the whole run, from 1.
};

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
    record.symbols = standard_symbols_;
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
  const Symbols* standard_symbols_ = &Symbols::Standard();
  std::vector<Record> records_;
  size_t size_ = 0;
  size_t wanted_ = 0;
};

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_RECORD_H_
