#include "sudoku/read/record_stream.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read/bytes/decoding.h"
#include "sudoku/read/syntax/table.h"

namespace gavotte::sudoku::reading {
namespace {

constexpr size_t kReadBytes = size_t{1} << 16;
// Bounds a batch's memory when its records are large.
constexpr size_t kBatchBytes = size_t{1} << 20;
// A pipe that is silent for so long is taken to be waiting for its answer.
constexpr int kStallMilliseconds = 50;

}  // namespace

RecordStream::RecordStream(std::vector<Source> sources, ReadOptions options)
    : sources_(std::move(sources)),
      options_(std::move(options)),
      buffer_(2 * kReadBytes) {}

bool RecordStream::Read(size_t wanted, RecordBatch& batch,
                        const std::atomic<bool>* stop) {
  batch.Reset(wanted);
  batch_bytes_ = 0;
  bool stalled = false;
  while (stop == nullptr || !stop->load()) {
    if (!source_ && !OpenNext()) break;
    const bool ended = source_->ended() || !failure_.ok();
    Parse(ended     ? Supply::kEnd
          : stalled ? Supply::kStalled
                    : Supply::kMore,
          batch);
    if (batch.full() || (batch.size() > 0 && batch_bytes_ > kBatchBytes)) break;
    if (ended) {
      Close();
      continue;
    }
    stalled = !source_->Ready(batch.size() > 0 ? 0 : kStallMilliseconds);
    if (!stalled) {
      Refill();
    } else if (batch.size() > 0) {
      break;
    }
  }
  const double unread = source_ ? 1 - source_->progress() : 0;
  if (opened_ > 0)
    progress_ = (static_cast<double>(opened_) - unread) /
                static_cast<double>(sources_.size());
  return batch.size() > 0;
}

bool RecordStream::OpenNext() {
  while (opened_ < sources_.size()) {
    const Source& input = sources_[opened_++];
    absl::StatusOr<std::unique_ptr<ByteSource>> source = input.open();
    if (source.ok()) {
      source_ = Decoded(*std::move(source));
      name_ = std::make_shared<std::string>(input.name);
      records_before_input_ = records_;
      begin_ = end_ = 0;
      return true;
    }
    errors_.push_back(
        absl::StrCat(input.name, ": ", source.status().message()));
  }
  return false;
}

void RecordStream::Close() {
  const std::string& name = sources_[opened_ - 1].name;
  if (!failure_.ok()) {
    errors_.push_back(absl::StrCat(name, ": ", failure_.message()));
  } else if (records_ == records_before_input_) {
    errors_.push_back(absl::StrCat(name, ": no puzzle found"));
  }
  failure_ = absl::OkStatus();
  source_.reset();
  parser_.reset();
}

void RecordStream::Parse(Supply supply, RecordBatch& batch) {
  std::string_view bytes(buffer_.data() + begin_, end_ - begin_);
  if (!parser_) {
    if (bytes.starts_with(text::kByteOrderMark)) {
      bytes.remove_prefix(text::kByteOrderMark.size());
      begin_ += text::kByteOrderMark.size();
    }
    parser_ = ChooseParser(bytes, supply, options_);
    if (!parser_) return;
  }
  const size_t before = batch.size();
  const size_t used = parser_->Parse(bytes, supply, batch);
  begin_ += used;
  batch_bytes_ += used;
  for (Record& record : batch.records().subspan(before)) {
    record.file = name_;
    record.index = ++records_;
  }
}

void RecordStream::Refill() {
  if (begin_ > 0) {
    std::copy(buffer_.data() + begin_, buffer_.data() + end_, buffer_.data());
    end_ -= std::exchange(begin_, 0);
  }
  // Reading as much again as is held keeps a long record's scans linear.
  const size_t wanted = std::clamp(end_, kReadBytes, kMaxLineBytes);
  if (buffer_.size() < end_ + wanted) buffer_.resize(end_ + wanted);
  const absl::StatusOr<size_t> count =
      source_->Read({buffer_.data() + end_, wanted});
  end_ += count.value_or(0);
  failure_ = count.status();
}

}  // namespace gavotte::sudoku::reading
