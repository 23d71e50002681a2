#include "sudoku/forms/values/json_tape.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "utf8.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr std::string_view kEscapeLetters = "\"\\/bfnrt";
constexpr std::string_view kEscapedBytes = "\"\\/\b\f\n\r\t";

// Resolves the escapes of a valid string.
std::string Unescape(std::string_view text) {
  std::string plain;
  for (size_t escape = 0; (escape = text.find('\\')) != text.npos;) {
    plain += text.substr(0, escape);
    text.remove_prefix(escape);
    if (text[1] != 'u') {
      plain += kEscapedBytes[kEscapeLetters.find(text[1])];
      text.remove_prefix(2);
      continue;
    }
    std::u16string units;
    for (; text.starts_with("\\u"); text.remove_prefix(6)) {
      uint16_t unit = 0;
      std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
      units += static_cast<char16_t>(unit);
    }
    plain += FromUtf16(units);
  }
  return plain.append(text);
}

}  // namespace

std::string FromUtf16(std::u16string_view units) {
  std::string text;
  for (size_t at = 0; at < units.size(); ++at) {
    if (units[at] < 0x80) {
      text += static_cast<char>(units[at]);
      continue;
    }
    const auto is_half = [&](size_t place, char16_t kind) {
      return place < units.size() && (units[place] & 0xFC00) == kind;
    };
    const size_t length =
        is_half(at, 0xD800) && is_half(at + 1, 0xDC00) ? 2 : 1;
    const bool is_lone =
        length == 1 && (is_half(at, 0xD800) || is_half(at, 0xDC00));
    text += is_lone ? "\uFFFD" : utf8::utf16to8(units.substr(at, length));
    at += length - 1;
  }
  return text;
}

std::string PlainText(std::string_view json) {
  if (!json.starts_with('"')) return std::string(json);
  JsonTape tape;
  const Value* const value = tape.ParseWhole(json);
  return std::string(value != nullptr ? value->text() : json);
}

JsonTape::Outcome JsonTape::Parse(std::string_view text, bool may_go_on,
                                  uint64_t line) {
  const bool cut = text.size() > kMaxValueBytes;
  begin_ = at_ = text.data();
  end_ = begin_ + std::min(text.size(), kMaxValueBytes);
  line_ = line;
  may_go_on_ = may_go_on || cut;
  tree_.Clear();
  if (ReadValues()) return Outcome::kComplete;
  for (failed_in_array_ = false; tree_.depth() > 0; tree_.Close())
    failed_in_array_ |= tree_.parent().is_array();
  if (outcome_ == Outcome::kIncomplete && cut)
    Fail(Outcome::kTooLarge,
         absl::StrCat("the record is larger than ", kMaxValueBytes, " bytes"));
  return outcome_;
}

const Value* JsonTape::ParseWhole(std::string_view text) {
  text = text::Trim(text);
  const Outcome outcome = Parse(text, /*may_go_on=*/false);

  if (outcome != Outcome::kComplete) return nullptr;
  return at_ == end_ || Unexpected("the end") ? root() : nullptr;
}

const Value& JsonTape::ParseMembers(std::string_view members) {
  object_ = absl::StrCat("{", text::Absl(members), "}");
  const Value* const object = ParseWhole(object_);
  return object != nullptr ? *object : *ParseWhole("{}");
}

// Its steps are so short that calling them would take as long as they do, so
// all are inlined but the rare ones, which are marked `noinline`.
[[gnu::flatten]] bool JsonTape::ReadValues() {
  if (!SkipSpace() || !ReadValue({})) return false;
  while (tree_.depth() > 0) {
    if (!SkipSpace()) return false;
    const bool in_object = tree_.parent().is_object();
    const char closer = in_object ? '}' : ']';
    if (tree_.parent().size() > 0 && *at_ != closer) {
      if (*at_ != ',')
        return Unexpected(in_object ? "',' or '}'" : "',' or ']'");
      ++at_;
      if (!SkipSpace()) return false;
    }
    if (*at_ == closer) {
      ++at_;
      tree_.Close();
      continue;
    }
    std::string_view key;
    if (in_object && !ReadKey(key)) return false;
    if (!ReadValue(key)) return false;
  }
  return true;
}

// The fast path for a row of a grid. It takes the single digits that an array
// begins with, as in "1,2,3]" or "1, 2, 3]".
void JsonTape::ReadDigits() {
  constexpr int kLookAhead = 3;
  if (end_ - at_ < kLookAhead) return;
  const size_t stride = at_[2] == ' ' ? 3 : 2;
  size_t count = 0;
  for (const char* at = at_; end_ - at >= kLookAhead && text::IsDigit(at[0]);
       at += stride) {
    if (at[1] != ',' && at[1] != ']') break;
    ++count;
    if (at[1] == ']' || (stride == 3 && at[2] != ' ')) break;
  }
  if (count == 0 || tree_.size() + count > kMaxValueParts) return;
  tree_.AddDigits(at_, count, stride, line_);
  at_ += (count - 1) * stride + 1;
}

bool JsonTape::ReadKey(std::string_view& key) {
  if (*at_ != '"') return Unexpected("a name in double quotes");
  if (!ReadString(key) || !SkipSpace()) return false;
  if (*at_ != ':') return Unexpected("':'");
  ++at_;
  return SkipSpace();
}

bool JsonTape::ReadValue(std::string_view key) {
  using Type = Value::Type;
  if (tree_.size() == kMaxValueParts)
    return Fail(Outcome::kTooLarge, absl::StrCat("the record has more than ",
                                                 kMaxValueParts, " values"));
  if (*at_ == '[' || *at_ == '{') {
    if (tree_.depth() == kMaxValueDepth)
      return Fail(Outcome::kInvalid,
                  absl::StrCat("nested more than ", kMaxValueDepth, " deep"));
    const bool is_array = *at_++ == '[';
    tree_.Open(key, is_array ? Type::kArray : Type::kObject, line_);
    if (is_array) ReadDigits();
    return true;
  }
  const char* const start = at_;
  Type type = Type::kString;
  std::string_view text;
  if (*at_ == '"') {
    if (!ReadString(text)) return false;
  } else {
    type = Type::kNumber;
    const bool number = text::IsDigit(*at_) ||
                        (*at_ == '-' && (at_ + 1 == end_ || at_[1] != 'I'));
    if (number ? !ReadNumber() : !ReadWord(type)) return false;
    text = {start, at_};
  }
  tree_.Add(key, type, text, line_);
  return true;
}

bool JsonTape::ReadString(std::string_view& text) {
  const char* const start = at_ + 1;
  at_ = FindSpecialInString(start, end_);
  if (at_ == end_ || *at_ != '"') return ReadEscapes(start, text);
  text = {start, at_++};
  return true;
}

// The rest of a string that began at `start`, from its first special byte on.
bool JsonTape::ReadEscapes(const char* start, std::string_view& text) {
  for (; at_ != end_ && *at_ != '"'; at_ = FindSpecialInString(at_, end_)) {
    if (*at_ != '\\') return Unexpected("a closing quote");
    if (++at_ == end_) return Fail(Outcome::kIncomplete);
    if (*at_ != 'u' && kEscapeLetters.find(*at_) == kEscapeLetters.npos)
      return Unexpected("an escape");
    for (int digits = *at_++ == 'u' ? 4 : 0; digits > 0; --digits, ++at_) {
      if (at_ == end_) return Fail(Outcome::kIncomplete);
      if (!absl::ascii_isxdigit(*at_)) return Unexpected("a hexadecimal digit");
    }
  }
  if (at_ == end_) return Fail(Outcome::kIncomplete);
  text = tree_.Keep(Unescape({start, at_++}));
  return true;
}

bool JsonTape::ReadNumber() {
  const auto skip = [this](char a, char b) {
    const bool found = at_ != end_ && (*at_ == a || *at_ == b);
    at_ += found ? 1 : 0;
    return found;
  };
  const auto digits = [this] {
    const char* const start = at_;
    while (at_ != end_ && text::IsDigit(*at_)) ++at_;
    return at_ != start;
  };
  skip('-', '-');
  bool valid = skip('0', '0') || digits();
  if (valid && skip('.', '.')) valid = digits();
  if (valid && skip('e', 'E')) {
    skip('+', '-');
    valid = digits();
  }
  if (at_ == end_ && (may_go_on_ || !valid)) return Fail(Outcome::kIncomplete);
  return valid || Unexpected("a digit");
}

bool JsonTape::ReadWord(Value::Type& type) {
  const std::string_view rest(at_, end_);
  // Python writes numbers that JSON has no room for. They become null.
  for (const std::string_view word :
       {"null", "true", "false", "NaN", "Infinity", "-Infinity"}) {
    if (rest.starts_with(word)) {
      type = word.ends_with('e') ? Value::Type::kBoolean : Value::Type::kNull;
      at_ += word.size();
      return true;
    }
    if (word.starts_with(rest)) return Fail(Outcome::kIncomplete);
  }
  return Unexpected("a value");
}

bool JsonTape::SkipMoreSpace() {
  for (; at_ != end_ && text::IsSpace(*at_); ++at_)
    line_ += text::EndsLine(at_, end_) ? 1 : 0;
  return at_ != end_ || Fail(Outcome::kIncomplete);
}

bool JsonTape::Fail(Outcome outcome, std::string error) {
  outcome_ = outcome;
  error_ =
      outcome == Outcome::kIncomplete ? "it ends too early" : std::move(error);
  return false;
}

bool JsonTape::Unexpected(std::string_view wanted) {
  return Fail(
      Outcome::kInvalid,
      absl::StrCat("expected ", text::Absl(wanted), ", found ",
                   *at_ == '\n' || *at_ == '\r' ? "the end of the line"
                                                : text::Quote({at_, 1})));
}

}  // namespace gavotte::sudoku::forms
