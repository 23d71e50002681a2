// JSON and JSON Lines, as a stream.
//
// A value is read whole if it can be, so that fields can be matched up. A list
// is entered instead, and read element by element; so is any other collection
// that is too large or damaged. Once a list has had a puzzle, its other
// elements are only measured here, and parsed on other threads.

#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"
#include "sudoku/import/fields/collections.h"
#include "sudoku/import/syntax/json_pieces.h"
#include "sudoku/import/syntax/json_recovery.h"
#include "sudoku/import/syntax/table.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// Whether a damaged value at the top level is one line of JSON Lines.
bool IsOwnLine(std::string_view text) {
  if (text[0] != '{' && text[0] != '[') return true;
  const size_t end = text.find_first_of("\r\n");
  const size_t next = text.find_first_not_of("\r\n", end);
  const std::string_view line = text::Trim(text.substr(0, end));
  return next != text.npos && text[next] == text[0] && line.size() > 1 &&
         !line.ends_with('[') && !line.ends_with("},") &&
         !(line.ends_with("],") && text[0] == '[');
}

class JsonParser final : public Parser {
 public:
  explicit JsonParser(const ReadOptions& options)
      : options_(options),
        interpreter_(options),
        open_(options, interpreter_) {}

  size_t Parse(std::string_view bytes, Supply supply,
               RecordBatch& out) override {
    // Trying again after every small read would take quadratic time.
    if (supply == Supply::kMore && bytes.size() < retry_at_) return 0;
    retry_at_ = 0;
    rest_ = bytes;
    supply_ = supply;
    while (!out.full() && Step(out)) {
    }
    if (supply == Supply::kEnd && !out.full() && open_.depth() > 0) {
      out.ParseDeferred();
      if (!damaged_) out.Add(line_).error = kTruncated;
      while (open_.depth() > 0) open_.Leave();
    }
    return bytes.size() - rest_.size();
  }

 private:
  using Outcome = JsonTape::Outcome;

  static constexpr const char* kTruncated =
      "the JSON ends too early; the file may be truncated";

  // Returns false if it needs more bytes.
  bool Step(RecordBatch& out) {
    if (recovery_) {
      Consume(recovery_->Skip(rest_, supply_ == Supply::kMore));
      if (!recovery_->done()) return false;
      recovery_.reset();
    }
    if (open_.depth() == 0 ? has_document_ : open_.in_list_of_puzzles()) {
      if (!DeferValues(out)) return false;
    } else {
      Consume(SeparatorsAt(rest_));
    }
    if (rest_.empty()) return false;
    out.ParseDeferred();
    if ((rest_[0] == ']' || rest_[0] == '}') &&
        (open_.depth() > 0 || damaged_)) {
      if (open_.depth() > 0) open_.Leave();
      Consume(1);
      return true;
    }
    if (rest_[0] == '#' || rest_[0] == '/' || rest_[0] == '`' ||
        rest_[0] == text::kByteOrderMark[0]) {
      if (rest_.size() < 3 && supply_ != Supply::kEnd) return false;
      if (text::IsRemark(rest_)) {
        recovery_.emplace(rest_, /*by_line=*/true);
        return true;
      }
    }
    if (rest_.starts_with(text::kByteOrderMark)) {
      Consume(text::kByteOrderMark.size());
      return true;
    }
    if (!open_.in_object() || rest_[0] == '{') return ReadValue({}, 0, out);
    const Outcome outcome = tape_.Parse(rest_, supply_ != Supply::kEnd, line_);
    if (outcome != Outcome::kComplete)
      return !Wait(outcome) && Refuse(outcome, 0, out);
    const size_t value = rest_.find_first_not_of(": \t\r\n", tape_.position());
    if (value != rest_.npos)
      return ReadValue(std::string(tape_.root()->text()), value, out);
    if (rest_.size() > kMaxValueBytes || !Wait(Outcome::kIncomplete))
      Refuse(Outcome::kIncomplete, 0, out);
    return recovery_.has_value();
  }

  // Passes over whole values and the separators around them. Returns whether
  // what follows must be read here.
  bool DeferValues(RecordBatch& out) {
    if (!out.has_deferred()) Consume(SeparatorsAt(rest_));
    size_t length = SeparatorsAt(rest_);
    size_t count = 0;
    Extent next{Extent::Kind::kWhole};
    for (; count < out.room() && length < rest_.size(); ++count) {
      next = MeasureValue(rest_.substr(length));
      if (next.kind != Extent::Kind::kWhole) break;
      length += next.length;
      length += SeparatorsAt(rest_.substr(length));
    }
    if (count > 0 || out.has_deferred()) {
      if (!out.has_deferred())
        piece_parser_ = NewJsonPieceParser(options_, open_.inheritance());
      out.Defer(piece_parser_, rest_.substr(0, length), line_, count);
      damaged_ &= open_.depth() > 0;
    }
    Consume(length);
    return !out.full() &&
           (next.kind != Extent::Kind::kUnfinished || supply_ != Supply::kMore);
  }

  // The value begins `offset` bytes into the rest, after its key.
  bool ReadValue(const std::string& key, size_t offset, RecordBatch& out) {
    const std::string_view text = rest_.substr(offset);
    const Outcome outcome =
        tape_.Parse(text, supply_ != Supply::kEnd,
                    line_ + CountLines(rest_.substr(0, offset)));
    const Value* const value = tape_.root();
    if (outcome == Outcome::kComplete) {
      // "12,"34" is a string that lost its closing quote.
      const size_t end = tape_.position();
      if (value->is_string() && end == text.size() && supply_ == Supply::kMore)
        return false;
      const bool runs_on = !value->is_container() && end < text.size() &&
                           SeparatorsAt(text.substr(end, 1)) == 0 &&
                           text[end] != ']' && text[end] != '}';
      if (runs_on)
        return Refuse("invalid JSON: a quote or comma is missing", offset, out);
      const bool is_puzzle_list =
          value->is_array() && IsList(*value) && open_.MayHoldPuzzles(key) &&
          (!open_.in_object() || interpreter_.planner().HoldsPuzzle(*value));
      if (!is_puzzle_list) {
        damaged_ &= open_.depth() > 0;
        const size_t before = out.size();
        open_.Take(*value, key, out);
        has_document_ |= open_.depth() == 0 && out.size() > before;
        Consume(offset + end);
        return true;
      }
    }
    if (value != nullptr && value->is_container() &&
        open_.depth() < kMaxValueDepth && ShouldEnter(key, text, outcome)) {
      open_.Enter(key, value->is_object());
      Consume(offset + 1);
      return true;
    }
    if (outcome == Outcome::kComplete)
      return Refuse("invalid JSON: nested too deep", offset, out);
    return !Wait(outcome) && Refuse(outcome, offset, out);
  }

  bool ShouldEnter(std::string_view key, std::string_view text,
                   Outcome outcome) {
    const Value& value = *tape_.root();
    if (outcome == Outcome::kComplete) return true;
    if (outcome == Outcome::kInvalid && open_.depth() == 0 && IsOwnLine(text))
      return false;
    if (!open_.MayHoldPuzzles(key)) return outcome == Outcome::kTooLarge;
    if (outcome == Outcome::kIncomplete && supply_ != Supply::kEnd) {
      // More fields may come, so an object waits. Only one that has paused
      // within a list of puzzles does not, since its sender may be waiting for
      // an answer.
      if (value.is_object() &&
          (supply_ == Supply::kMore || !tape_.failed_in_array()))
        return false;
      // Too little may have come to tell records from the cells of one grid.
      if (value.is_array() && !interpreter_.planner().HoldsPuzzle(value) &&
          text.size() < kMaxDeferredValueBytes)
        return false;
    }
    return interpreter_.IsCollection(value);
  }

  bool Wait(Outcome outcome) {
    if (outcome != Outcome::kIncomplete || supply_ == Supply::kEnd)
      return false;
    constexpr size_t kCheapToRetry = size_t{1} << 14;
    if (rest_.size() > kCheapToRetry)
      retry_at_ = std::min(2 * rest_.size(), kMaxValueBytes + 1);
    return true;
  }

  bool Refuse(Outcome outcome, size_t offset, RecordBatch& out) {
    if (outcome == Outcome::kIncomplete) return Refuse(kTruncated, offset, out);
    return Refuse(outcome == Outcome::kTooLarge
                      ? tape_.error()
                      : DescribeInvalidJson(tape_, line_),
                  offset, out);
  }

  bool Refuse(const std::string& cause, size_t offset, RecordBatch& out) {
    const std::string_view damaged = rest_.substr(offset);
    const JsonRecovery recovery(damaged,
                                open_.depth() == 0 && IsOwnLine(damaged));
    // The record keeps its text, so its end must be at hand.
    JsonRecovery trial = recovery;
    const size_t length = trial.Skip(damaged, supply_ == Supply::kMore);
    if (!trial.done() && supply_ == Supply::kMore &&
        damaged.size() <= kMaxValueBytes)
      return !Wait(Outcome::kIncomplete);
    Consume(offset);
    RefuseJson(tape_, cause, damaged.substr(0, length), out.Add(line_));
    recovery_ = recovery;
    damaged_ = true;
    return true;
  }

  // Of the first bytes of the rest. A CR counts, and then not the LF after it.
  uint64_t CountLines(std::string_view text) const {
    uint64_t lines = CountByte(text, '\n') -
                     (after_carriage_return_ && text.starts_with('\n') ? 1 : 0);
    for (size_t at = 0; (at = text.find('\r', at)) != text.npos; ++at)
      lines += text::EndsLine(&text[at], text.data() + text.size()) ? 1 : 0;
    return lines;
  }

  void Consume(size_t length) {
    if (length == 0) return;
    line_ += CountLines(rest_.substr(0, length));
    after_carriage_return_ = rest_[length - 1] == '\r';
    rest_.remove_prefix(length);
  }

  const ReadOptions& options_;
  JsonTape tape_;
  Interpreter interpreter_;
  Collections open_;
  std::shared_ptr<const RecordBatch::PieceParser> piece_parser_;
  std::optional<JsonRecovery> recovery_;
  bool has_document_ = false;  // A value at the top level has had a record.
  bool damaged_ = false;       // So the brackets need not match any more.
  size_t retry_at_ = 0;

  std::string_view rest_;
  Supply supply_ = Supply::kMore;
  uint64_t line_ = 1;
  bool after_carriage_return_ = false;
};

}  // namespace

bool LooksLikeJson(std::string_view sample, const ReadOptions& /*options*/) {
  while (text::IsRemark(sample)) {
    text::TakeLine(sample);
    sample = text::Trim(sample);
  }
  if (sample.starts_with('{')) return true;
  const std::string_view line =
      text::Trim(sample.substr(0, sample.find_first_of("\r\n")));
  if (sample.starts_with('"')) {
    return line.size() > 16 && line.find('"', 1) == line.size() - 1 &&
           text::Trim(sample.substr(line.size())).find_first_not_of('"') != 0;
  }
  if (!sample.starts_with('[')) return false;
  // Not the "[Puzzle]" of an .sdk file, NumPy's "[[5 3 0", or one row a line.
  const size_t first = sample.find_first_not_of("[ \t\r\n");
  if (first == sample.npos || sample[first] == '{' || sample[first] == '"')
    return true;
  if (absl::ascii_isalpha(sample[first]) &&
      !sample.substr(first).starts_with("null"))
    return false;
  const auto commas = std::count(line.begin(), line.end(), ',');
  const bool one_row = first == 1 && line.ends_with(']') && commas == 8;
  return sample[first] == ']' || (sample.find(',') != sample.npos && !one_row);
}

std::unique_ptr<Parser> NewJsonParser(std::string_view /*sample*/,
                                      const ReadOptions& options) {
  return std::make_unique<JsonParser>(options);
}

}  // namespace gavotte::sudoku::forms::importer
