// Finds f-puzzles' object in a link, or in JSON text.

#include <string>

#include "sudoku/forms/setters/lz_string.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/json_tape.h"

namespace gavotte::sudoku::forms {
namespace {

// The packed part of an f-puzzles or SudokuPad link, or empty.
std::string_view PayloadOf(std::string_view text) {
  // JSON that begins with a brace and a quote is packed to this.
  constexpr std::string_view kStart = "N4I";
  constexpr size_t kShortestBare = 40;
  if (text.substr(0, 200).find(kStart) == text.npos) return "";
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
  JsonTape tape;
  const Value* const value = tape.ParseWhole(text);
  return value != nullptr && IsFpuzzlesObject(*value);
}

}  // namespace

bool IsFpuzzlesText(std::string_view text) {
  return !PayloadOf(text).empty() || IsFpuzzlesJson(text);
}

absl::StatusOr<SetterPuzzle> ReadFpuzzlesText(std::string_view text,
                                              const ReadOptions& options) {
  const absl::StatusOr<std::string> json =
      text.starts_with('{') ? std::string(text)
                            : DecompressLink(PayloadOf(text));
  if (!json.ok()) return json.status();
  JsonTape tape;
  const Value* const value = tape.ParseWhole(*json);
  if (value == nullptr || !value->is_object())
    return Fault("the link does not hold an f-puzzles puzzle");
  return ReadFpuzzlesObject(*value, options);
}

}  // namespace gavotte::sudoku::forms
