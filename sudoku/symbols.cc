#include "sudoku/symbols.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku {

constexpr std::string_view kStandardSymbols = "123456789ABCDEFGHIJKLMNOP";

struct Symbols::Table {
  explicit Table(std::string_view list) {
    while (!list.empty()) {
      symbols.emplace_back(text::TakeCharacter(list));
      alphanumeric &= absl::ascii_isalnum(symbols.back()[0]);
    }
    for (size_t digit = 1; digit < symbols.size(); ++digit) {
      if (symbols[digit].size() != 1) continue;
      const unsigned char byte = symbols[digit][0];
      for (const unsigned char variant :
           {absl::ascii_tolower(byte), absl::ascii_toupper(byte)}) {
        if (variant == byte || digit_of_byte[variant] == 0)
          digit_of_byte[variant] = digit;
      }
    }
  }

  std::vector<std::string> symbols = {"."};
  std::array<uint8_t, 256> digit_of_byte = {};
  bool alphanumeric = true;
};

const Symbols::Table& Symbols::table() const {
  static const auto* const standard = new Table(kStandardSymbols);
  return is_standard() ? *standard : *table_;
}

Symbols Symbols::Of(const Board& board) {
  constexpr std::string_view kFromZero = "0123456789ABCDEFGHIJKLMNO";
  return board.least_value() == 0
             ? *Parse(kFromZero.substr(0, board.num_digits()))
             : Symbols();
}

bool Symbols::IsAlphanumeric() const { return table().alphanumeric; }

int Symbols::size() const {
  return static_cast<int>(table().symbols.size()) - 1;
}

std::string Symbols::list() const {
  return absl::StrJoin(table().symbols.begin() + 1, table().symbols.end(), "");
}

const std::string& Symbols::symbol(int digit) const {
  return table().symbols[digit];
}

absl::StatusOr<Symbols> Symbols::Parse(std::string_view list) {
  if (!text::IsUtf8(list) || list.find_first_of(". \t\r\n,|") != list.npos) {
    return absl::InvalidArgumentError(
        "symbols must be UTF-8, without spaces, '.', ',' or '|'");
  }
  Symbols result;
  if (list != kStandardSymbols) result.table_ = std::make_shared<Table>(list);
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
  const std::vector<std::string>& symbols = table().symbols;
  if (text.size() == 1)
    return table().digit_of_byte[static_cast<uint8_t>(text[0])];
  const auto found = std::find(symbols.begin(), symbols.end(), text);
  return found == symbols.end() ? 0 : static_cast<int>(found - symbols.begin());
}

void Symbols::Append(const Grid& grid, std::string& out) const {
  if (!is_standard()) {
    for (const uint8_t digit : grid) out += symbol(digit);
    return;
  }
  // Nearly all output passes here, and arithmetic vectorises.
  const auto append = [&out](auto digits) {
    out.append(reinterpret_cast<const char*>(digits.data()), digits.size());
    for (char& cell : std::span(out).last(digits.size()))
      cell = static_cast<char>(cell + (cell > 9   ? 'A' - 10
                                       : cell > 0 ? '0'
                                                  : '.'));
  };
  // The usual length is quicker as a constant.
  if (grid.size() == 81) return append(std::span(grid).first<81>());
  append(std::span(grid));
}

std::string Symbols::Format(const Grid& grid) const {
  std::string text;
  Append(grid, text);
  return text;
}

}  // namespace gavotte::sudoku
