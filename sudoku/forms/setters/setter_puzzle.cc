#include "sudoku/forms/setters/setter_puzzle.h"

#include "absl/strings/ascii.h"

#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/forms/setters/lz_string.h"

#include "sudoku/forms/values/json_tape.h"

namespace gavotte::sudoku::exchange {
namespace {

// The largest public puzzles take a twentieth of this.
constexpr size_t kMostUnitsInLink = size_t{2} << 20;

// The packed part of an f-puzzles or SudokuPad link, or empty.
std::string_view PayloadOf(std::string_view text) {
  // JSON that begins with a brace and a quote is packed to this.
  constexpr std::string_view kStart = "N4I";
  constexpr size_t kShortestBare = 40;
  for (const std::string_view lead : {"", "fpuzzles", "fpuz", "load="}) {
    const size_t at =
        text.substr(0, 200).find(std::string(lead).append(kStart));
    if (at == text.npos ||
        text.substr(0, at).find_first_of(" \t\n,;\"") != text.npos)
      continue;
    if (at == 0 ? text.size() < kShortestBare
                : lead.empty() ||
                      std::string_view("/=?&").find(text[at - 1]) == text.npos)
      continue;
    const std::string_view payload = text.substr(at + lead.size());
    return payload.substr(0, payload.find_first_of("?&#"));
  }
  return "";
}

bool IsFpuzzlesJson(std::string_view text) {
  if (!text.starts_with('{') || text.find("\"grid\"") == text.npos)
    return false;
  reading::JsonTape tape;
  const reading::Value* const value = tape.ParseWhole(text);
  return value != nullptr && IsFpuzzlesObject(*value);
}

absl::StatusOr<SetterPuzzle> ReadFpuzzlesJson(std::string_view json,
                                              const ReadOptions& options) {
  reading::JsonTape tape;
  const reading::Value* const value = tape.ParseWhole(json);
  if (value == nullptr || !value->is_object())
    return Fault("the link does not hold an f-puzzles puzzle");
  return ReadFpuzzlesObject(*value, options);
}

}  // namespace

std::string Unescaped(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           absl::ascii_isxdigit(text[i + 1]) &&
                           absl::ascii_isxdigit(text[i + 2]);
    plain += is_escape ? static_cast<char>(std::stoi(
                             std::string(text.substr(i + 1, 2)), nullptr, 16))
                       : text[i];
    i += is_escape ? 2 : 0;
  }
  return plain;
}

bool IsSetterText(std::string_view text) {
  text = text::Trim(text);
  return text.size() > 4 && (IsIssText(text) || IsKillerString(text) ||
                             !PayloadOf(text).empty() || IsFpuzzlesJson(text));
}

absl::StatusOr<SetterPuzzle> ReadSetterText(std::string_view text,
                                            const ReadOptions& options) {
  text = text::Trim(text);
  if (IsIssText(text)) return ReadIssText(text);
  if (IsKillerString(text)) return ReadKillerString(text);
  if (text.starts_with('{')) return ReadFpuzzlesJson(text, options);
  // Mail and forums turn a plus into a space, and some links have the alphabet
  // that is safe in an address.
  const absl::StatusOr<std::string> json = DecompressFromBase64(
      absl::StrReplaceAll(Unescaped(PayloadOf(text)), {{" ", "+"}, {"-", "/"}}),
      kMostUnitsInLink);
  if (!json.ok()) return json.status();
  return ReadFpuzzlesJson(*json, options);
}

}  // namespace gavotte::sudoku::exchange
