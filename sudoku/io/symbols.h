// The characters that stand for a grid's digits.

#ifndef SUDOKU_IO_SYMBOLS_H_
#define SUDOKU_IO_SYMBOLS_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::io {

class Symbols {
 public:
  static const Symbols& Standard();  // 1-9, then A-P.
  static const Symbols& Letters(bool lower_case);
  static const Symbols& Hexadecimal(bool lower_case);

  // `list` has one character per digit, in order, in UTF-8.
  static absl::StatusOr<Symbols> Parse(std::string_view list);

  int size() const { return static_cast<int>(symbols_.size()) - 1; }
  // Whether no format needs to quote or escape a grid in these symbols.
  bool is_plain() const { return plain_; }

  // "." for 0.
  const std::string& symbol(int digit) const { return symbols_[digit]; }
  // 0 if `text` is no symbol. A letter also matches its other case.
  int DigitOf(std::string_view text) const;

  void Append(const Grid& grid, std::string& out) const;
  std::string Format(const Grid& grid) const;

 private:
  explicit Symbols(std::string_view list);

  std::vector<std::string> symbols_;
  std::vector<uint8_t> digit_of_byte_;
  bool plain_ = true;
};

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_SYMBOLS_H_
