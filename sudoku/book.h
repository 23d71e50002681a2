// A book of puzzles for printing, of any length.

#ifndef SUDOKU_BOOK_H_
#define SUDOKU_BOOK_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "sudoku/report.h"

namespace gavotte::sudoku {

struct BookOptions {
  std::string title;
  bool as_svg = false;  // One sheet in place of the pages of an HTML book.
  bool answers = true;
  // For HTML.
  size_t per_page = 4;
  bool sections = true;  // By grade, or else all in the order of their adding.
};

// The drawings wait in a temporary file, so a book needs little memory.
class Book {
 public:
  explicit Book(BookOptions options);
  Book(Book&& other) noexcept;
  Book& operator=(Book&& other) noexcept;
  ~Book();

  // A puzzle has a grade if the report has a difficulty. A malformed record is
  // left out.
  void Add(const Report& report);

  // Hands the document over in pieces, until `write` returns false.
  absl::Status Write(const std::function<bool(std::string_view)>& write) const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_BOOK_H_
