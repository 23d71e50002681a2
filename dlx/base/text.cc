#include "dlx/base/text.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace gavotte::text {
namespace {

uint32_t FromWindows1252(uint8_t byte) {
  static constexpr char16_t kFrom0x80[] =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

void AppendEscape(uint8_t code, std::string& out) {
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
  const auto lead = static_cast<uint8_t>(text.front());
  if (lead < 0x80) return 1;
  const size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  uint32_t code = lead & (0x7F >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  constexpr uint32_t kLeast[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return code >= kLeast[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const size_t length = Utf8Length(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

void AppendUtf8(uint32_t code_point, std::string& out) {
  if (code_point >> 11 == 0xD800 >> 11) code_point = 0xFFFD;
  if (code_point < 0x80) {
    out += static_cast<char>(code_point);
    return;
  }
  const int trailing =
      1 + (code_point >= 0x800 ? 1 : 0) + (code_point >= 0x10000 ? 1 : 0);
  out += static_cast<char>(0xFF80 >> trailing | code_point >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) {
    out += static_cast<char>(0x80 | (code_point >> (6 * i) & 0x3F));
  }
}

std::string_view TakeCharacter(std::string_view& text) {
  const std::string_view character =
      text.substr(0, std::max<size_t>(Utf8Length(text), 1));
  text.remove_prefix(character.size());
  return character;
}

std::string ToUtf8(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::string_view character = TakeCharacter(text);
    if (character.size() > 1) {
      out += character;
    } else {
      AppendUtf8(FromWindows1252(character[0]), out);
    }
  }
  return out;
}

std::string Printable(std::string_view text) {
  const std::string valid = ToUtf8(text);
  std::string out;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view character = TakeCharacter(rest);
    const auto last = static_cast<uint8_t>(character.back());
    if (last < 0x20 || last == 0x7F ||
        (character[0] == '\xC2' && last < 0xA0)) {
      AppendEscape(last, out);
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
    if (static_cast<uint8_t>(c) < 0x20) {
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
