// The characters that stand for a grid's digits.

#ifndef SUDOKU_SYMBOLS_H_
#define SUDOKU_SYMBOLS_H_

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// Immutable, cheap to copy, and safe to share between threads.
class Symbols {
 public:
  Symbols() = default;  // 1-9, then A-P.
  // `list` has one character per digit, in order, in UTF-8.
  static absl::StatusOr<Symbols> Parse(std::string_view list);
  // Those of a board: the standard ones, unless its digits begin with 0.
  static Symbols Of(const Board& board);

  bool is_standard() const { return table_ == nullptr; }
  // Whether all are ASCII letters or digits, which no format needs to escape.
  bool is_plain() const { return is_standard() || IsAlphanumeric(); }
  int size() const;
  // The form that `Parse` reads.
  std::string list() const;

  // "." for 0.
  const std::string& symbol(int digit) const;
  // 0 if `text` is no symbol. A letter also matches its other case.
  int DigitOf(std::string_view text) const;

  // A grid on one line, with "." for a blank.
  void Append(const Grid& grid, std::string& out) const;
  std::string Format(const Grid& grid) const;

 private:
  struct Table;

  const Table& table() const;
  bool IsAlphanumeric() const;

  std::shared_ptr<const Table> table_;  // Null for the standard symbols.
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_SYMBOLS_H_
