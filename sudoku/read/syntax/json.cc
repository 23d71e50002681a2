// JSON and JSON Lines, as a stream.
//
// A value is read whole if it can be, so that fields can be matched up. A list
// is entered instead, and read element by element; so is any other collection
// that is too large, damaged, or slow to arrive.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read/fields/interpreter.h"
#include "sudoku/read/fields/shape.h"
#include "sudoku/read/syntax/json_recovery.h"
#include "sudoku/read/syntax/json_tape.h"
#include "sudoku/read/syntax/table.h"

namespace gavotte::sudoku::reading {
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
        records_(options, [this](const char* place) { return LineOf(place); }) {
  }

  size_t Parse(std::string_view bytes, Supply supply,
               RecordBatch& out) override {
    // Trying again after every small read would take quadratic time.
    if (supply == Supply::kMore && bytes.size() < retry_at_) return 0;
    retry_at_ = 0;
    counted_ = bytes.data();
    rest_ = bytes;
    supply_ = supply;
    while (!out.full() && Step(out)) {
    }
    LineOf(rest_.data());
    if (supply == Supply::kEnd && !out.full() && !entered_.empty()) {
      if (!damaged_) out.Add(LineOf(rest_.data())).error = kTruncated;
      entered_.clear();
    }
    return bytes.size() - rest_.size();
  }

 private:
  using Outcome = JsonTape::Outcome;

  static constexpr const char* kTruncated =
      "the JSON ends too early; the file may be truncated";

  struct Container {
    bool is_object = false;
    bool ignored = false;   // It holds solutions, say.
    bool expected = false;  // Every element should be a puzzle.
    bool yielded = false;
    std::string rules;
  };

  // Returns false if it needs more bytes.
  bool Step(RecordBatch& out) {
    if (recovery_) {
      rest_.remove_prefix(recovery_->Skip(rest_, supply_ == Supply::kMore));
      if (!recovery_->done()) return false;
      recovery_.reset();
    }
    while (!rest_.empty() && (text::IsSpace(rest_[0]) || rest_[0] == ','))
      rest_.remove_prefix(1);
    if (rest_.empty()) return false;
    if ((rest_[0] == ']' || rest_[0] == '}') &&
        (!entered_.empty() || damaged_)) {
      if (!entered_.empty()) entered_.pop_back();
      rest_.remove_prefix(1);
      return true;
    }
    if (rest_[0] == '#' || rest_[0] == '/' || rest_[0] == '`') {
      if (rest_.size() < 3 && supply_ == Supply::kMore) return false;
      if (text::IsRemark(rest_)) {
        recovery_.emplace(rest_, /*by_line=*/true);
        return true;
      }
    }
    if (rest_.starts_with(text::kByteOrderMark)) {
      rest_.remove_prefix(text::kByteOrderMark.size());
      return true;
    }
    if (entered_.empty() || !entered_.back().is_object || rest_[0] == '{') {
      return ReadValue({}, rest_, out);
    }
    const Outcome outcome = tape_.Parse(rest_, supply_ != Supply::kEnd);
    if (outcome != Outcome::kComplete)
      return Wait(outcome) ? false : Refuse(outcome, rest_, out);
    const std::string_view key = tape_.root()->unquoted();
    const size_t value = rest_.find_first_not_of(": \t\r\n", tape_.position());
    if (value != rest_.npos) return ReadValue(key, rest_.substr(value), out);
    if (rest_.size() > kMaxJsonBytes || !Wait(Outcome::kIncomplete))
      Refuse(Outcome::kIncomplete, rest_, out);
    return recovery_.has_value();
  }

  bool ReadValue(std::string_view key, std::string_view text,
                 RecordBatch& out) {
    Outcome outcome = tape_.Parse(text, supply_ != Supply::kEnd);
    const JsonValue* const value = tape_.root();
    if (outcome == Outcome::kComplete) {
      // "12,"34" is a string that lost its closing quote.
      const size_t end = tape_.position();
      const bool runs_on = !value->is_container() && end < text.size() &&
                           !text::IsSpace(text[end]) && text[end] != ',' &&
                           text[end] != ']' && text[end] != '}';
      if (runs_on)
        return Refuse("invalid JSON: a quote or comma is missing", text, out);
      if (!value->is_array() || !IsList(*value)) {
        Take(*value, key, out);
        rest_ = text.substr(end);
        return true;
      }
    }
    const bool patient =
        outcome == Outcome::kIncomplete && supply_ == Supply::kMore;
    const bool own_line =
        entered_.empty() && outcome != Outcome::kComplete && IsOwnLine(text);
    const bool enter =
        value != nullptr && value->is_container() &&
        entered_.size() < kMaxJsonDepth && (value->is_array() || !patient) &&
        !(own_line && outcome == Outcome::kInvalid) &&
        (outcome == Outcome::kComplete || records_.IsCollection(*value) ||
         (outcome == Outcome::kTooLarge && IsIgnored(key)));
    if (enter) return Enter(key, text);
    if (outcome == Outcome::kComplete)
      return Refuse("invalid JSON: nested too deep", text, out);
    return Wait(outcome) ? false : Refuse(outcome, text, out);
  }

  bool IsIgnored(std::string_view key) const {
    if (entered_.empty()) return false;
    const Role role = RoleOf(key, options_);
    return entered_.back().ignored ||
           (role != Role::kOther && role != Role::kGrid &&
            role != Role::kPuzzle);
  }

  bool Enter(std::string_view key, std::string_view text) {
    Container container{
        .is_object = text[0] == '{',
        .ignored = IsIgnored(key),
        .expected = key.empty() || RoleOf(key, options_) == Role::kPuzzle};
    if (!entered_.empty()) {
      container.rules = entered_.back().rules;
      container.expected &= !key.empty() || entered_.back().expected;
    }
    WarnIfSolutions(key);
    entered_.push_back(std::move(container));
    rest_ = text.substr(1);
    return true;
  }

  void WarnIfSolutions(std::string_view key) const {
    if (RoleOf(key, options_) != Role::kSolution) return;
    options_.warn(
        absl::StrCat(text::Quote(key),
                     " is not checked: parallel columns are matched only in "
                     "an undamaged object of up to ",
                     kMaxJsonBytes, " bytes"));
  }

  void Take(const JsonValue& value, std::string_view key, RecordBatch& out) {
    damaged_ &= !entered_.empty();
    if (entered_.empty()) {
      // An empty list is no bad record, merely no puzzle.
      const bool empty_wrapper =
          value.size() == 1 && value.begin()->raw() == "[]";
      if (value.raw() != "[]" && !empty_wrapper)
        records_.AddExpected(value, {}, out);
      return;
    }
    Container& parent = entered_.back();
    const JsonContext context{
        .key = key, .rules = parent.rules, .in_list = !parent.is_object};
    const size_t before = out.size();
    if (!key.empty() && RoleOf(key, options_) == Role::kRules) {
      parent.rules = value.raw();
      if (parent.yielded) {
        out.Add(LineOf(value.raw().data())).error =
            "these rules come too late: the puzzles before them were checked "
            "without";
      }
    } else if (IsIgnored(key)) {
      if (value.is_container()) WarnIfSolutions(key);
    } else if (!parent.is_object && (parent.expected || parent.yielded)) {
      records_.AddExpected(value, context, out);
    } else {
      records_.Add(value, context, out);
    }
    if (out.size() == before || parent.yielded) return;
    for (Container& container : entered_) container.yielded = true;
  }

  bool Wait(Outcome outcome) {
    if (outcome != Outcome::kIncomplete || supply_ == Supply::kEnd)
      return false;
    constexpr size_t kCheapToRetry = size_t{1} << 14;
    if (rest_.size() > kCheapToRetry)
      retry_at_ = std::min(2 * rest_.size(), kMaxJsonBytes + 1);
    return true;
  }

  bool Refuse(Outcome outcome, std::string_view text, RecordBatch& out) {
    if (outcome == Outcome::kIncomplete) return Refuse(kTruncated, text, out);
    if (outcome == Outcome::kTooLarge) return Refuse(tape_.error(), text, out);
    const std::string_view before = text.substr(0, tape_.position());
    const auto lines = std::count(before.begin(), before.end(), '\n');
    std::string error = absl::StrCat("invalid JSON: ", tape_.error());
    if (lines > 1)
      absl::StrAppend(&error, " (line ", LineOf(text.data()) + lines, ")");
    return Refuse(error, text, out);
  }

  bool Refuse(const std::string& error, std::string_view text,
              RecordBatch& out) {
    Record& record = out.Add(LineOf(text.data()));
    record.error = error;
    if (const JsonValue* value = tape_.root()) {
      for (const JsonValue& member : *value) {
        if (member.key() == "id" && !member.is_container() &&
            record.id.empty()) {
          member.AppendCompact(record.id);
        }
      }
    }
    recovery_.emplace(text, entered_.empty() && IsOwnLine(text));
    damaged_ = true;
    rest_ = text;
    return true;
  }

  uint64_t LineOf(const char* place) {
    const std::string_view passed(counted_, std::max(counted_, place));
    counted_ += passed.size();
    const auto count = [passed](char ending, uint64_t& total) {
      for (size_t at = 0; (at = passed.find(ending, at)) != passed.npos; ++at)
        ++total;
    };
    count('\n', line_feeds_);
    if (line_feeds_ == 0) count('\r', carriage_returns_);
    return 1 + (line_feeds_ > 0 ? line_feeds_ : carriage_returns_);
  }

  const ReadOptions& options_;
  JsonTape tape_;
  JsonRecords records_;
  std::vector<Container> entered_;
  std::optional<JsonRecovery> recovery_;
  bool damaged_ = false;  // So the brackets need not match any more.
  size_t retry_at_ = 0;

  std::string_view rest_;
  Supply supply_ = Supply::kMore;
  const char* counted_ = nullptr;
  uint64_t line_feeds_ = 0;
  uint64_t carriage_returns_ = 0;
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

}  // namespace gavotte::sudoku::reading
