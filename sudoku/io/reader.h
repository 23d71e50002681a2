// Reads the records of some files, in order and in bounded memory.

#ifndef SUDOKU_IO_READER_H_
#define SUDOKU_IO_READER_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/io/byte_source.h"
#include "sudoku/io/parser.h"
#include "sudoku/io/record.h"

namespace gavotte::sudoku::io {

class Reader {
 public:
  struct Input {
    std::string name;
    std::function<absl::StatusOr<std::unique_ptr<ByteSource>>()> open;
  };
  static Input File(const std::string& path);  // "-" is standard input.
  static Input Text(std::string text, size_t piece = SIZE_MAX);

  // Records point into the reader, which must outlive them.
  Reader(std::vector<Input> inputs, ReadOptions options);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  // Fills `batch` with about `wanted` records, and fewer rather than wait for
  // more. Returns false at the end, or once `stop` is set.
  bool Read(size_t wanted, RecordBatch& batch,
            const std::atomic<bool>* stop = nullptr);

  // One for each input that could not be read, or that held no puzzle.
  const std::vector<std::string>& errors() const { return errors_; }

  // From 0 to 1; stays 0 on a pipe.
  double progress() const;

 private:
  bool OpenNext();
  void Close();
  void Parse(Supply supply, RecordBatch& batch);
  void Refill();

  std::vector<Input> inputs_;
  ReadOptions options_;
  std::vector<std::string> errors_;
  size_t opened_ = 0;
  uint64_t records_ = 0;

  std::unique_ptr<ByteSource> source_;
  std::unique_ptr<Parser> parser_;
  uint64_t records_before_input_ = 0;
  absl::Status failure_;
  std::vector<char> buffer_;
  size_t begin_ = 0;  // Of the bytes that the parser has not used.
  size_t end_ = 0;
  size_t batch_bytes_ = 0;
};

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_READER_H_
