// Small text helpers for the readers and writers of both libraries.

#ifndef DLX_BASE_TEXT_H_
#define DLX_BASE_TEXT_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace gavotte::text {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Abseil's string view is a type of its own in some builds.
inline absl::string_view Absl(std::string_view text) {
  return {text.data(), text.size()};
}

inline std::string Message(const absl::Status& status) {
  return std::string(status.message());
}

inline bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline bool IsDigit(char c) { return c >= '0' && c <= '9'; }

std::string_view Trim(std::string_view text);

// Whether a line is a comment or a Markdown fence, in any of our input forms.
inline bool IsRemark(std::string_view line) {
  return line.size() > 1 && ((line[0] == '#' && line[1] == ' ') ||
                             (line[0] == '/' && line[1] == '/') ||
                             (line[0] == '`' && line.starts_with("```")));
}

// Whether the byte at `at` is the last of an LF, a CR LF or a lone CR.
inline bool EndsLine(const char* at, const char* end) {
  return *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
}

// Removes and returns the first line; it may end in LF, CR LF or CR.
std::string_view TakeLine(std::string_view& text);

// The length of the UTF-8 sequence that `text` begins with; 0 if it is invalid.
size_t Utf8Length(std::string_view text);
bool IsUtf8(std::string_view text);

// Removes and returns the first character, or the first byte of an invalid one.
std::string_view TakeCharacter(std::string_view& text);

// Reads whatever is not UTF-8 as Windows-1252.
std::string ToUtf8(std::string_view text);

// Makes text safe for a terminal, by spelling out its control characters.
std::string Printable(std::string_view text);

// Printable, in quotes, and cut short if it is long: for error messages.
std::string Quote(std::string_view text);

// Appends a JSON string, quotes included.
void AppendJsonString(std::string_view text, std::string& out);
std::string JsonString(std::string_view text);

// "1 puzzle", "2 puzzles".
std::string Plural(uint64_t count, std::string_view noun);

}  // namespace gavotte::text

#endif  // DLX_BASE_TEXT_H_
