#include "dlx/base/text.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/str_cat.h"
#include "utf8.h"

namespace gavotte::text {
namespace {

uint32_t FromWindows1252(uint8_t byte) {
  static constexpr char16_t kFrom0x80[] =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

// Those that break lines or set the direction of writing count too, since they
// can make a line seem to say something else.
bool IsControl(uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x61C ||
         code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

void AppendEscape(uint32_t code, std::string& out) {
  absl::StrAppend(&out, "\\u", absl::Hex(code, absl::kZeroPad4));
}

}  // namespace

std::string_view Trim(std::string_view text) {
  while (!text.empty() && IsSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && IsSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view TakeLine(std::string_view& text) {
  const std::string_view line(
      text.begin(), std::find_if(text.begin(), text.end(), [](char c) {
        return c == '\n' || c == '\r';
      }));
  text.remove_prefix(line.size());
  text.remove_prefix(
      text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
  return line;
}

size_t Utf8Length(std::string_view text) {
  constexpr size_t kLongestCharacter = 4;
  for (size_t length = 1; length <= std::min(text.size(), kLongestCharacter);
       ++length) {
    if (IsUtf8(text.substr(0, length))) return length;
  }
  return 0;
}

bool IsUtf8(std::string_view text) {
  return utf8::is_valid(text.begin(), text.end());
}

std::string_view TakeCharacter(std::string_view& text) {
  const bool ascii = static_cast<uint8_t>(text[0]) < 0x80;
  const std::string_view character =
      text.substr(0, ascii ? 1 : std::max<size_t>(Utf8Length(text), 1));
  text.remove_prefix(character.size());
  return character;
}

std::string ToUtf8(std::string_view text) {
  std::string out;
  for (auto rest = text.begin();;) {
    const auto invalid = utf8::find_invalid(rest, text.end());
    out.append(rest, invalid);
    if (invalid == text.end()) return out;
    utf8::append(FromWindows1252(*invalid), std::back_inserter(out));
    rest = invalid + 1;
  }
}

std::string Printable(std::string_view text) {
  const std::string valid = ToUtf8(text);
  std::string out;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view character = TakeCharacter(rest);
    const uint32_t code = utf8::unchecked::peek_next(character.begin());
    if (IsControl(code)) {
      AppendEscape(code, out);
    } else {
      out += character;
    }
  }
  return out;
}

std::string Quote(std::string_view text) {
  constexpr int kShownCharacters = 40;
  std::string_view rest = text;
  for (int i = 0; i < kShownCharacters && !rest.empty(); ++i)
    TakeCharacter(rest);
  text.remove_suffix(rest.size());
  return absl::StrCat("'", Printable(text), rest.empty() ? "'" : "...'");
}

void AppendJsonString(std::string_view text, std::string& out) {
  out += '"';
  uint8_t special = 0;
  for (const uint8_t c : text)
    special |= static_cast<int>(c < 0x20) | static_cast<int>(c >= 0x80) |
               static_cast<int>(c == '"') | static_cast<int>(c == '\\');
  if (special == 0) out += text;
  for (const char c : special == 0 ? std::string() : ToUtf8(text)) {
    if (c == '"' || c == '\\') out += '\\';
    if (c == '\n') {
      out += "\\n";
    } else if (static_cast<uint8_t>(c) < 0x20) {
      AppendEscape(c, out);
    } else {
      out += c;
    }
  }
  out += '"';
}

std::string JsonString(std::string_view text) {
  std::string out;
  AppendJsonString(text, out);
  return out;
}

std::string Plural(uint64_t count, std::string_view noun) {
  return absl::StrCat(count, " ", Absl(noun), count == 1 ? "" : "s");
}

}  // namespace gavotte::text
