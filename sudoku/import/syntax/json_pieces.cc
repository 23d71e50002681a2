#include "sudoku/import/syntax/json_pieces.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/import/syntax/json_recovery.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// Follows the quotes and brackets of one value.
class Nesting {
 public:
  // Whether `Take` must see a byte. Brackets and braces differ in only one bit.
  static constexpr auto kMatters = [](auto c) {
    return (c == '"') | (c == '\\') | (c < ' ') | ((c | 0x20) == '{') |
           ((c | 0x20) == '}');
  };

  // Returns whether the value ends with this byte, or is damaged there.
  bool Take(const char* at) {
    const char c = *at;
    if (at == escaped_) return false;
    if (c == '"') {
      in_string_ = !in_string_;
      return is_closed();
    }
    if (in_string_) {
      if (c == '\\') escaped_ = at + 1;
      return c < ' ';
    }
    if (c == '[' || c == '{') {
      if (open_ >> 63 != 0) return true;
      open_ = open_ << 1 | (c == '{' ? 1 : 0);
    } else if (c == ']' || c == '}') {
      if ((open_ & 1) != (c == '}' ? 1 : 0)) return true;
      open_ >>= 1;
    }
    return is_closed();
  }

  bool is_closed() const { return open_ == 1 && !in_string_; }

 private:
  // A bit for each open bracket, 1 for a brace, above a 1 that marks the
  // bottom.
  uint64_t open_ = 1;
  bool in_string_ = false;
  const char* escaped_ = nullptr;  // The byte after a backslash.
};

class JsonPiece {
 public:
  JsonPiece(const ReadOptions& options, const Inheritance* inheritance,
            std::string_view text, uint64_t line)
      : interpreter_(options),
        inheritance_(inheritance),
        rest_(text),
        line_(line) {}

  void Parse(RecordBatch& out) {
    for (Skip(SeparatorsAt(rest_)); !rest_.empty(); Skip(SeparatorsAt(rest_))) {
      if (!TakeValue(rest_, out)) TakeDamaged(MeasureValue(rest_).length, out);
    }
  }

 private:
  bool TakeValue(std::string_view text, RecordBatch& out) {
    if (tape_.Parse(text, /*may_go_on=*/false, line_) !=
        JsonTape::Outcome::kComplete)
      return false;
    if (inheritance_ == nullptr) {
      AddDocument(*tape_.root(), interpreter_, out);
    } else {
      interpreter_.AddExpected(
          *tape_.root(), {.rules = inheritance_->rules, .in_list = true}, out);
    }
    rest_.remove_prefix(tape_.position());
    line_ = tape_.line();
    return true;
  }

  // Two damaged records may make up for each other's brackets, so there may be
  // sound ones within these bytes.
  void TakeDamaged(size_t length, RecordBatch& out) {
    GAVOTTE_ASSERT(length > 0);
    for (const char* const end = rest_.data() + length; rest_.data() < end;) {
      const std::string_view left(rest_.data(), end);
      if (left[0] == ']' || left[0] == '}' || SeparatorsAt(left) > 0) {
        Skip(1);
      } else if (!TakeValue(left, out)) {
        const size_t damaged = JsonRecovery(left, /*by_line=*/false)
                                   .Skip(left, /*may_go_on=*/false);
        RefuseJson(tape_, DescribeInvalidJson(tape_, line_),
                   left.substr(0, damaged), out.Add(line_));
        Skip(damaged);
      }
    }
  }

  void Skip(size_t length) {
    for (const char& c : rest_.substr(0, length))
      line_ += text::EndsLine(&c, rest_.data() + rest_.size()) ? 1 : 0;
    rest_.remove_prefix(length);
  }

  JsonTape tape_;
  Interpreter interpreter_;
  const Inheritance* inheritance_;
  std::string_view rest_;
  uint64_t line_;
};

}  // namespace

[[gnu::flatten]] Extent MeasureValue(std::string_view text) {
  using enum Extent::Kind;
  if (text[0] != '{' && text[0] != '[' && text[0] != '"') return {};
  const char* const end =
      text.data() + std::min(text.size(), kMaxDeferredValueBytes);
  Nesting nesting;
  const char* const last =
      FindByte(text.data(), end, Nesting::kMatters,
               [&](const char* at) { return nesting.Take(at); });
  if (last == end)
    return {text.size() < kMaxDeferredValueBytes ? kUnfinished : kUnclear};
  if (!nesting.is_closed()) return {};
  const auto length = static_cast<size_t>(last + 1 - text.data());
  if (text[0] != '"') return {kWhole, length};
  // In "12,"34" the first string has lost its closing quote.
  if (length == text.size()) return {kUnfinished, length};
  return {SeparatorsAt(text.substr(length, 1)) > 0 || text[length] == ']'
              ? kWhole
              : kUnclear,
          length};
}

size_t SeparatorsAt(std::string_view text) {
  size_t length = 0;
  while (length < text.size() &&
         (text[length] == ',' || text::IsSpace(text[length])))
    ++length;
  return length;
}

void RefuseJson(const JsonTape& tape, std::string_view cause,
                std::string_view text, Record& record) {
  record.error = cause;
  // One that is too large is not kept, since its copy could not be read either.
  if (text.size() <= kMaxValueBytes / 2)
    record.source_text = text.substr(0, text.find_last_not_of(", \t\r\n") + 1);
  if (tape.root() == nullptr) return;
  for (const Value& member : *tape.root()) {
    if (member.key() == "id" && !member.is_container() && record.id.empty())
      member.AppendJson(record.id);
  }
}

std::string DescribeInvalidJson(const JsonTape& tape, uint64_t first_line) {
  std::string error = absl::StrCat("invalid JSON: ", tape.error());
  if (tape.line() > first_line + 1)
    absl::StrAppend(&error, " (line ", tape.line(), ")");
  return error;
}

std::shared_ptr<const RecordBatch::PieceParser> NewJsonPieceParser(
    const ReadOptions& options,
    std::shared_ptr<const Inheritance> inheritance) {
  return std::make_shared<RecordBatch::PieceParser>(
      [&options, inheritance = std::move(inheritance)](
          std::string_view text, uint64_t line, RecordBatch& out) {
        JsonPiece(options, inheritance.get(), text, line).Parse(out);
      });
}

}  // namespace gavotte::sudoku::forms::importer
