// What is behind `Reader`: it feeds the bytes of each input to a parser.

#ifndef SUDOKU_READ_RECORD_STREAM_H_
#define SUDOKU_READ_RECORD_STREAM_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/read/bytes/byte_source.h"
#include "sudoku/read/syntax/parser.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::reading {

class RecordStream {
 public:
  struct Source {
    std::string name;
    std::function<absl::StatusOr<std::unique_ptr<ByteSource>>()> open;
  };

  static RecordStream& Of(Reader& reader) { return *reader.stream_; }

  RecordStream(std::vector<Source> sources, ReadOptions options);
  RecordStream(const RecordStream&) = delete;
  RecordStream& operator=(const RecordStream&) = delete;

  // Fills `batch` with about `wanted` records, and fewer rather than wait for
  // more. Returns false at the end, or once `stop` is set.
  bool Read(size_t wanted, RecordBatch& batch,
            const std::atomic<bool>* stop = nullptr);

  // One for each input that could not be read, or that held no puzzle.
  const std::vector<std::string>& errors() const { return errors_; }

  double progress() const { return progress_; }

 private:
  bool OpenNext();
  void Close();
  void Parse(Supply supply, RecordBatch& batch);
  void Refill();

  std::vector<Source> sources_;
  ReadOptions options_;
  std::vector<std::string> errors_;
  size_t opened_ = 0;
  uint64_t records_ = 0;

  std::atomic<double> progress_ = 0;

  std::shared_ptr<const std::string> name_;
  std::unique_ptr<ByteSource> source_;
  std::unique_ptr<Parser> parser_;
  uint64_t records_before_input_ = 0;
  absl::Status failure_;
  std::vector<char> buffer_;
  size_t begin_ = 0;  // Of the bytes that the parser has not used.
  size_t end_ = 0;
  size_t batch_bytes_ = 0;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_RECORD_STREAM_H_
