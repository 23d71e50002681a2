// What is behind `Reader`: it feeds the bytes of each input to a parser.

#ifndef SUDOKU_IMPORT_RECORD_STREAM_H_
#define SUDOKU_IMPORT_RECORD_STREAM_H_

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/import/bytes/byte_source.h"
#include "sudoku/import/parsing/parser.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms::importer {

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

  // The same in two parts, for threads. One at a time may fetch. Each must then
  // complete its batch at once, and those calls can run side by side.
  struct Ticket {
    uint64_t turn = 0;
    // Of the input with deferred records.
    std::shared_ptr<const std::string> name;
    size_t input = 0;
  };
  std::optional<Ticket> Fetch(size_t wanted, RecordBatch& batch,
                              const std::atomic<bool>* stop);
  void Complete(const Ticket& ticket, RecordBatch& batch);

  // One for each input that could not be read, or that held no puzzle.
  const std::vector<std::string>& errors() const { return errors_; }
  std::vector<InputSummary> summaries() const;
  double progress() const { return progress_; }

 private:
  bool OpenNext();
  void Close();
  bool ChooseParser(Supply supply);
  void ReadAhead(RecordBatch& batch);
  void Parse(Supply supply, RecordBatch& batch);
  void Label(size_t first, const Ticket& ticket, RecordBatch& batch);
  void Refill();
  Ticket ticket() const { return {turns_, name_, opened_ - 1}; }

  std::vector<Source> sources_;
  ReadOptions options_;
  std::vector<std::string> errors_;
  size_t opened_ = 0;
  uint64_t turns_ = 0;
  std::atomic<double> progress_ = 0;

  // Of the input that is being read.
  std::shared_ptr<const std::string> name_;
  std::unique_ptr<ByteSource> source_;
  std::unique_ptr<Parser> parser_;
  InputFormat format_ = InputFormat::kAuto;
  // Its first bytes, if a pause forced the choice of format before all had
  // come.
  std::string early_sample_;
  // The first records of a small input, which are read together.
  std::deque<Record> ahead_;
  bool has_records_ = false;
  absl::Status failure_;
  std::vector<char> buffer_;
  size_t begin_ = 0;  // Of the bytes that the parser has not used.
  size_t end_ = 0;
  size_t batch_bytes_ = 0;

  mutable std::mutex mutex_;  // Guards the rest.
  std::condition_variable turn_ended_;
  uint64_t completed_ = 0;
  uint64_t records_ = 0;
  std::map<size_t, InputSummary> summaries_;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_RECORD_STREAM_H_
