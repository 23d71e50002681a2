#include "sudoku/io/symbols.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::io {

Symbols::Symbols(std::string_view list) : symbols_({"."}), digit_of_byte_(256) {
  while (!list.empty()) {
    symbols_.emplace_back(text::TakeCharacter(list));
    plain_ &= absl::ascii_isalnum(symbols_.back()[0]);
  }
  for (int digit = 1; digit <= size(); ++digit) {
    if (symbols_[digit].size() != 1) continue;
    const unsigned char byte = symbols_[digit][0];
    for (const unsigned char variant :
         {absl::ascii_tolower(byte), absl::ascii_toupper(byte)}) {
      if (variant == byte || digit_of_byte_[variant] == 0) {
        digit_of_byte_[variant] = digit;
      }
    }
  }
}

const Symbols& Symbols::Standard() {
  static const auto* const standard = new Symbols("123456789ABCDEFGHIJKLMNOP");
  return *standard;
}

const Symbols& Symbols::Letters(bool lower_case) {
  static const auto* const upper = new Symbols("ABCDEFGHIJKLMNOPQRSTUVWXY");
  static const auto* const lower = new Symbols("abcdefghijklmnopqrstuvwxy");
  return lower_case ? *lower : *upper;
}

const Symbols& Symbols::Hexadecimal(bool lower_case) {
  static const auto* const upper = new Symbols("0123456789ABCDEF");
  static const auto* const lower = new Symbols("0123456789abcdef");
  return lower_case ? *lower : *upper;
}

absl::StatusOr<Symbols> Symbols::Parse(std::string_view list) {
  if (!text::IsUtf8(list) || list.find_first_of(". \t\r\n,|") != list.npos) {
    return absl::InvalidArgumentError(
        "symbols must be UTF-8, without spaces, '.', ',' or '|'");
  }
  Symbols result(list);
  if (result.size() < kMinSize || result.size() > kMaxSize) {
    return absl::InvalidArgumentError(absl::StrCat(
        result.size(), " symbols, not from ", kMinSize, " to ", kMaxSize));
  }
  for (int digit = 1; digit <= result.size(); ++digit) {
    if (result.DigitOf(result.symbol(digit)) != digit) {
      return absl::InvalidArgumentError(
          absl::StrCat("the symbol '", result.symbol(digit), "' comes twice"));
    }
  }
  return result;
}

int Symbols::DigitOf(std::string_view text) const {
  if (text.size() == 1) return digit_of_byte_[static_cast<uint8_t>(text[0])];
  const auto found = std::find(symbols_.begin(), symbols_.end(), text);
  return found == symbols_.end() ? 0
                                 : static_cast<int>(found - symbols_.begin());
}

void Symbols::Append(const Grid& grid, std::string& out) const {
  if (this != &Standard() || grid.size() != 81) {
    for (const uint8_t digit : grid) out += symbols_[digit];
    return;
  }
  // Nearly all output passes here, and arithmetic vectorises.
  char line[81];
  const uint8_t* const digits = grid.data();
  for (size_t i = 0; i < sizeof(line); ++i) {
    line[i] = static_cast<char>(digits[i] == 0 ? '.' : '0' + digits[i]);
  }
  out.append(line, sizeof(line));
}

std::string Symbols::Format(const Grid& grid) const {
  std::string text;
  Append(grid, text);
  return text;
}

}  // namespace gavotte::sudoku::io
