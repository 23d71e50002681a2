#include "sudoku/read/syntax/json_tape.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::reading {
namespace {

constexpr std::string_view kEscapeLetters = "\"\\/bfnrt";
constexpr std::string_view kEscapedBytes = "\"\\/\b\f\n\r\t";

// The first quote, backslash or control character, eight bytes at a time.
const char* FindSpecial(const char* at, const char* end) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  for (; std::endian::native == std::endian::little && end - at >= 8; at += 8) {
    uint64_t word = 0;
    std::memcpy(&word, at, sizeof(word));
    const uint64_t borrows = ((word ^ kOnes * '"') - kOnes) |
                             ((word ^ kOnes * '\\') - kOnes) |
                             (word - kOnes * ' ');
    const uint64_t hits = borrows & ~word & kOnes * 0x80;
    if (hits != 0) return at + std::countr_zero(hits) / 8;
  }
  return std::find_if(
      at, end, [](uint8_t c) { return c == '"' || c == '\\' || c < ' '; });
}

uint32_t TakeHex(std::string_view& text) {
  uint32_t code = 0;
  const size_t length = std::min<size_t>(text.size(), 4);
  std::from_chars(text.data(), text.data() + length, code, 16);
  text.remove_prefix(length);
  return code;
}

}  // namespace

void JsonValue::AppendCompact(std::string& out) const {
  if (is_container()) {
    out += text_[0];
    for (const JsonValue& child : *this) {
      if (&child != this + 1) out += ',';
      if (is_object())
        absl::StrAppend(&out, "\"", text::ToUtf8(child.key()), "\":");
      child.AppendCompact(out);
    }
    out += is_object() ? '}' : ']';
  } else if (is_null()) {
    out += "null";
  } else if (text::IsUtf8(raw())) {
    out += raw();
  } else {
    out += text::ToUtf8(raw());
  }
}

std::string_view Unescape(std::string_view text, std::string& storage) {
  if (text.find('\\') == text.npos) return text;
  storage.clear();
  while (!text.empty()) {
    if (text[0] != '\\' || text.size() < 2) {
      storage += text[0];
      text.remove_prefix(1);
      continue;
    }
    const size_t known = kEscapeLetters.find(text[1]);
    text.remove_prefix(2);
    uint32_t code = known != text.npos ? kEscapedBytes[known] : TakeHex(text);
    if (code >> 10 == 0xD800 >> 10 && text.starts_with("\\u")) {
      text.remove_prefix(2);
      code = text::FromSurrogates(code, TakeHex(text));
    }
    text::AppendUtf8(code, storage);
  }
  return storage;
}

std::string PlainText(std::string_view json) {
  if (!json.starts_with('"')) return std::string(json);
  std::string storage;
  return std::string(Unescape(json.substr(1, json.size() - 2), storage));
}

JsonTape::Outcome JsonTape::Parse(std::string_view text, bool may_go_on) {
  const bool cut = text.size() > kMaxJsonBytes;
  begin_ = at_ = text.data();
  end_ = begin_ + std::min(text.size(), kMaxJsonBytes);
  may_go_on_ = may_go_on || cut;
  values_.clear();
  if (ReadValues()) return Outcome::kComplete;
  while (!open_.empty()) CloseContainer();
  if (outcome_ == Outcome::kIncomplete && cut) {
    Fail(Outcome::kTooLarge,
         absl::StrCat("the record is larger than ", kMaxJsonBytes, " bytes"));
  }
  return outcome_;
}

bool JsonTape::ReadValues() {
  if (!SkipSpace() || !ReadValue({})) return false;
  while (!open_.empty()) {
    if (!SkipSpace()) return false;
    const JsonValue& parent = values_[open_.back()];
    const char closer = parent.is_object() ? '}' : ']';
    if (parent.size_ > 0 && *at_ != closer) {
      if (*at_ != ',')
        return Unexpected(closer == '}' ? "',' or '}'" : "',' or ']'");
      ++at_;
      if (!SkipSpace()) return false;
    }
    if (*at_ == closer) {
      ++at_;
      CloseContainer();
      continue;
    }
    std::string_view key;
    if (parent.is_object() && !ReadKey(key)) return false;
    if (!ReadValue(key)) return false;
  }
  return true;
}

bool JsonTape::ReadKey(std::string_view& key) {
  if (*at_ != '"') return Unexpected("a name in double quotes");
  const char* const start = at_ + 1;
  if (!ReadString()) return false;
  key = {start, at_ - 1};
  if (!SkipSpace()) return false;
  if (*at_ != ':') return Unexpected("':'");
  ++at_;
  return SkipSpace();
}

bool JsonTape::ReadValue(std::string_view key) {
  using Type = JsonValue::Type;
  if (values_.size() == kMaxJsonParts) {
    return Fail(Outcome::kTooLarge, absl::StrCat("the record has more than ",
                                                 kMaxJsonParts, " values"));
  }
  const char* const start = at_;
  Type type = Type::kNumber;
  if (*at_ == '"') {
    type = Type::kString;
    if (!ReadString()) return false;
  } else if (*at_ == '[' || *at_ == '{') {
    if (open_.size() == kMaxJsonDepth) {
      return Fail(Outcome::kInvalid,
                  absl::StrCat("nested more than ", kMaxJsonDepth, " deep"));
    }
    type = *at_++ == '[' ? Type::kArray : Type::kObject;
  } else if (text::IsDigit(*at_) || *at_ == '-' ? !ReadNumber()
                                                : !ReadWord(type)) {
    return false;
  }
  if (!open_.empty()) ++values_[open_.back()].size_;
  JsonValue& value = values_.emplace_back();
  value.text_ = start;
  value.length_ = at_ - start;
  value.key_distance_ = key.data() == nullptr ? 0 : start - key.data();
  value.key_length_ = key.size();
  value.type_ = type;
  if (value.is_container()) open_.push_back(values_.size() - 1);
  return true;
}

bool JsonTape::ReadString() {
  for (++at_;;) {
    at_ = FindSpecial(at_, end_);
    if (at_ == end_) return Fail(Outcome::kIncomplete);
    if (*at_ == '"') break;
    if (*at_ != '\\') return Unexpected("a closing quote");
    if (++at_ == end_) return Fail(Outcome::kIncomplete);
    if (*at_ != 'u' && kEscapeLetters.find(*at_) == kEscapeLetters.npos) {
      return Unexpected("an escape");
    }
    for (int digits = *at_++ == 'u' ? 4 : 0; digits > 0; --digits, ++at_) {
      if (at_ == end_) return Fail(Outcome::kIncomplete);
      if (!absl::ascii_isxdigit(*at_)) return Unexpected("a hexadecimal digit");
    }
  }
  ++at_;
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

bool JsonTape::ReadWord(JsonValue::Type& type) {
  const std::string_view rest(at_, end_);
  for (const std::string_view word : {"null", "NaN", "true", "false"}) {
    if (rest.starts_with(word)) {
      type = word.ends_with('e') ? JsonValue::Type::kBoolean
                                 : JsonValue::Type::kNull;
      at_ += word.size();
      return true;
    }
    if (word.starts_with(rest)) return Fail(Outcome::kIncomplete);
  }
  return Unexpected("a value");
}

bool JsonTape::SkipSpace() {
  while (at_ != end_ && text::IsSpace(*at_)) ++at_;
  return at_ != end_ || Fail(Outcome::kIncomplete);
}

void JsonTape::CloseContainer() {
  JsonValue& container = values_[open_.back()];
  container.length_ = at_ - container.text_;
  container.extent_ = values_.size() - open_.back();
  open_.pop_back();
}

bool JsonTape::Fail(Outcome outcome, std::string error) {
  outcome_ = outcome;
  error_ = std::move(error);
  return false;
}

bool JsonTape::Unexpected(std::string_view wanted) {
  return Fail(
      Outcome::kInvalid,
      absl::StrCat("expected ", text::Absl(wanted), ", found ",
                   *at_ == '\n' || *at_ == '\r' ? "the end of the line"
                                                : text::Quote({at_, 1})));
}

}  // namespace gavotte::sudoku::reading
