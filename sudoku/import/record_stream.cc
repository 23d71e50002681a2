#include "sudoku/import/record_stream.h"

#include <algorithm>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/import/bytes/decoding.h"
#include "sudoku/import/shapes/overlaps.h"
#include "sudoku/import/syntax/table.h"

namespace gavotte::sudoku::forms::importer {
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
  // Deferred rows may all turn out to be empty.
  while (const std::optional<Ticket> ticket = Fetch(wanted, batch, stop)) {
    Complete(*ticket, batch);
    if (!batch.empty()) return true;
  }
  return false;
}

std::optional<RecordStream::Ticket> RecordStream::Fetch(
    size_t wanted, RecordBatch& batch, const std::atomic<bool>* stop) {
  batch.Reset(wanted);
  batch_bytes_ = 0;
  bool stalled = false;
  while (stop == nullptr || !stop->load()) {
    if (!source_ && (batch.has_deferred() || !OpenNext())) break;
    const bool ended = source_->ended() || !failure_.ok();
    Parse(ended     ? Supply::kEnd
          : stalled ? Supply::kStalled
                    : Supply::kMore,
          batch);
    if (batch.full() || (!batch.empty() && batch_bytes_ > kBatchBytes)) break;
    if (ended) {
      Close();
      continue;
    }
    stalled = !source_->Ready(0);
    if (stalled && batch.empty() && has_records_) {
      parser_->AnswerEarly(batch);
      Label(0, ticket(), batch);
    }
    if (stalled && !batch.empty()) break;
    stalled = stalled && !source_->Ready(kStallMilliseconds);
    if (!stalled) Refill();
  }
  const double unread = source_ ? 1 - source_->progress() : 0;
  if (opened_ > 0)
    progress_ = (static_cast<double>(opened_) - unread) /
                static_cast<double>(sources_.size());
  if (batch.empty()) return std::nullopt;
  Ticket fetched = ticket();
  ++turns_;
  return fetched;
}

// A batch's size is known only once it is parsed, so each waits to be numbered
// until those before it are. They began sooner, so the wait is short.
void RecordStream::Complete(const Ticket& ticket, RecordBatch& batch) {
  // Also after an exception, or later batches would wait for ever.
  const absl::Cleanup number = [&] {
    std::unique_lock lock(mutex_);
    turn_ended_.wait(lock, [&] { return completed_ == ticket.turn; });
    uint64_t index = std::exchange(records_, records_ + batch.size());
    ++completed_;
    lock.unlock();
    turn_ended_.notify_all();
    for (Record& record : batch.records()) record.index = ++index;
  };
  if (!batch.has_deferred()) return;
  const size_t first = batch.size();
  batch.ParseDeferred();
  Label(first, ticket, batch);
}

std::vector<InputSummary> RecordStream::summaries() const {
  const std::lock_guard lock(mutex_);
  std::vector<InputSummary> all;
  all.reserve(summaries_.size());
  for (const auto& [input, summary] : summaries_) all.push_back(summary);
  return all;
}

bool RecordStream::OpenNext() {
  while (opened_ < sources_.size()) {
    const Source& input = sources_[opened_++];
    absl::StatusOr<std::unique_ptr<ByteSource>> source = input.open();
    if (source.ok()) {
      source_ = Decoded(*std::move(source));
      name_ = std::make_shared<std::string>(input.name);
      has_records_ = false;
      begin_ = end_ = 0;
      return true;
    }
    errors_.push_back(
        absl::StrCat(input.name, ": ", source.status().message()));
  }
  return false;
}

void RecordStream::Close() {
  if (!failure_.ok()) {
    errors_.push_back(absl::StrCat(*name_, ": ", failure_.message()));
  } else if (!has_records_) {
    errors_.push_back(absl::StrCat(*name_, ": no puzzle found"));
  } else if (!early_sample_.empty() &&
             ChooseFormat(early_sample_, options_) != format_) {
    errors_.push_back(
        absl::StrCat(*name_,
                     ": its format was judged during a pause, and what came "
                     "after is of another; name it with `input_format`"));
  }
  failure_ = absl::OkStatus();
  early_sample_.clear();
  source_.reset();
  parser_.reset();
}

// Returns false if it needs more bytes, which it never does at the end.
bool RecordStream::ChooseParser(Supply supply) {
  std::string_view start(buffer_.data() + begin_, end_ - begin_);
  if (start.starts_with(text::kByteOrderMark)) {
    start.remove_prefix(text::kByteOrderMark.size());
    begin_ += text::kByteOrderMark.size();
  }
  const bool early = supply != Supply::kEnd && start.size() < kSampleBytes;
  if (early && supply == Supply::kMore) return false;
  format_ = ChooseFormat(start, options_);
  if (early) {
    // Only a sender who may be waiting for an answer justifies judging by so
    // little.
    RecordBatch trial;
    trial.Reset(1);
    MakeParser(format_, start, options_)->Parse(start, supply, trial);
    if (trial.empty()) return false;
    early_sample_ = start;
  }
  parser_ = MakeParser(format_, start, options_);
  return true;
}

// A small input may be a single puzzle of several grids.
void RecordStream::ReadAhead(RecordBatch& batch) {
  RecordBatch first;
  first.Reset(kMostOverlappingGrids + 1);
  begin_ += parser_->Parse({buffer_.data() + begin_, end_ - begin_},
                           Supply::kEnd, first);
  first.ParseDeferred();
  RefuseIfOverlapping(first.records(), options_);
  ahead_.assign(std::make_move_iterator(first.records().begin()),
                std::make_move_iterator(first.records().end()));
  batch.fields_used() = first.fields_used();
}

void RecordStream::Parse(Supply supply, RecordBatch& batch) {
  if (!parser_) {
    if (!ChooseParser(supply)) return;
    if (supply == Supply::kEnd) ReadAhead(batch);
  }
  const size_t before = batch.size();
  for (; !ahead_.empty() && !batch.full(); ahead_.pop_front())
    batch.Add(0) = std::move(ahead_.front());
  const size_t used =
      batch.full() ? 0
                   : parser_->Parse({buffer_.data() + begin_, end_ - begin_},
                                    supply, batch);
  begin_ += used;
  batch_bytes_ += used;
  if (batch.size() > before && !std::exchange(has_records_, true)) {
    const std::lock_guard lock(mutex_);
    summaries_[opened_ - 1] = {*name_, format_};
  }
  Label(before, ticket(), batch);
}

// Notes the input of the records from `first` on.
void RecordStream::Label(size_t first, const Ticket& ticket,
                         RecordBatch& batch) {
  if (batch.size() == first) return;
  for (Record& record : batch.records().subspan(first))
    record.file = ticket.name;
  const FieldsUsed used = std::exchange(batch.fields_used(), {});
  const std::lock_guard lock(mutex_);
  FieldsUsed& all = summaries_[ticket.input].fields;
  for (const auto part :
       {&FieldsUsed::puzzle, &FieldsUsed::solution, &FieldsUsed::rules}) {
    for (const std::string& name : used.*part) NoteField(name, all.*part);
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
  if (!early_sample_.empty() && early_sample_.size() < kSampleBytes)
    early_sample_.append(buffer_.data() + end_, count.value_or(0));
  end_ += count.value_or(0);
  failure_ = count.status();
}

}  // namespace gavotte::sudoku::forms::importer
