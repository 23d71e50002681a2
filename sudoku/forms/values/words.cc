#include "sudoku/forms/values/words.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"

namespace gavotte::sudoku::forms {

bool IsAmong(std::string_view word, std::string_view list) {
  for (size_t at = 0; !word.empty() && (at = list.find(word, at)) != list.npos;
       ++at) {
    const size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') &&
        (end == list.size() || list[end] == ' '))
      return true;
  }
  return false;
}

std::vector<std::string> WordsOf(std::string_view text) {
  std::vector<std::string> words;
  char last = ' ';
  for (const char c : text) {
    // Other scripts count as letters, so that their words are not overlooked.
    const auto is_letter = [](uint8_t byte) {
      return absl::ascii_isalpha(byte) || byte >= 0x80;
    };
    if (is_letter(c)) {
      if (!is_letter(last) ||
          (absl::ascii_isupper(c) && absl::ascii_islower(last)))
        words.emplace_back();
      words.back() += absl::ascii_tolower(c);
    }
    last = c;
  }
  return words;
}

std::string StemOf(std::string_view name) {
  std::string stem;
  for (const char c : name) {
    if (absl::ascii_isalnum(c)) stem += absl::ascii_tolower(c);
  }
  if (stem.ends_with('s')) stem.pop_back();
  return stem;
}

std::string_view TextShapeOf(std::string_view text) {
  constexpr size_t kShortestHash = 4;
  constexpr std::string_view kLongNumber = "000";
  thread_local std::string shape;
  if (shape.size() < text.size()) shape.resize(text.size());
  char* out = shape.data();
  for (size_t at = 0; at < text.size();) {
    char* const word = out;
    bool has_digit = false;
    bool is_hex = true;
    for (; at < text.size() && absl::ascii_isalnum(text[at]); ++at) {
      has_digit |= text::IsDigit(text[at]);
      is_hex &= absl::ascii_isxdigit(text[at]);
      *out++ = text::IsDigit(text[at]) ? '0' : text[at];
    }
    if (has_digit && is_hex && out >= word + kShortestHash)
      out = std::ranges::copy(kLongNumber, word).out;
    if (at < text.size()) *out++ = text[at++];
  }
  return {shape.data(), out};
}

std::optional<int> WholeNumberIn(std::string_view text) {
  // Far beyond any cell or sum, and far from overflowing.
  constexpr int kLargestNumber = 1'000'000;
  if (text.ends_with(".0")) text.remove_suffix(2);
  int number = 0;
  if (!absl::SimpleAtoi(text::Absl(text), &number) ||
      number < -kLargestNumber || number > kLargestNumber)
    return std::nullopt;
  return number;
}

const Value* FindMember(const Value& object, std::string_view stems) {
  for (const Value& member : object) {
    if (IsAmong(StemOf(member.key()), stems)) return &member;
  }
  return nullptr;
}

bool IsOff(const Value& value) {
  if (value.is_container()) {
    // Also {"white": [], "black": []}, but not a list of the cell 0.
    return std::all_of(value.begin(), value.end(),
                       [&](const Value& inner) {
                         return IsOff(inner) &&
                                (value.is_object() || inner.text() != "0");
                       }) &&
           FindMember(value, "row col column r c x y") == nullptr;
  }
  constexpr size_t kLongestWord = 8;
  return value.is_null() || value.text().empty() ||
         (value.text().size() <= kLongestWord &&
          IsAmong(absl::AsciiStrToLower(text::Absl(value.text())),
                  "false 0 0.0 no n off none null nan n/a - disabled [] {}"));
}

bool IsOn(const Value& value) {
  constexpr size_t kLongestWord = 8;
  return value.text().size() <= kLongestWord &&
         IsAmong(absl::AsciiStrToLower(text::Absl(value.text())),
                 "true 1 1.0 yes y on enabled both");
}

}  // namespace gavotte::sudoku::forms
