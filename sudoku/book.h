// A book of puzzles for printing, of any length. docs/printing.md describes its
// pages.

#ifndef SUDOKU_BOOK_H_
#define SUDOKU_BOOK_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "sudoku/render.h"
#include "sudoku/report.h"

namespace gavotte::sudoku {

// The trim size of a book.
class PageSize {
 public:
  // A width and a height, such as "6x9in" or "15.2 × 22.9 cm", or a name such
  // as "A5" or "letter".
  static absl::StatusOr<PageSize> Parse(std::string_view text);

  // In millimetres.
  double width() const { return width_; }
  double height() const { return height_; }
  const std::string& css() const { return css_; }  // Such as "6in 9in".

 private:
  PageSize(double width, double height, std::string css)
      : width_(width), height_(height), css_(std::move(css)) {}

  double width_;
  double height_;
  std::string css_;
};

struct BookOptions {
  std::string title;
  bool as_svg = false;  // One sheet in place of the pages of an HTML book.
  bool answers = true;

  // For HTML. A page has fewer puzzles than `per_page` if their cells would be
  // too small to read. With 0 it has up to four, with room to write in.
  size_t per_page = 0;
  bool sections = true;  // By grade, or else all in the order of their adding.
  std::optional<PageSize> page;  // Without one, it fits both A4 and Letter.
  std::string author;            // For the title page.
  // The title page and the contents, and the blank pages that binding needs.
  bool front_matter = true;

  // For both forms.
  bool grades = true;
  Ink ink = Ink::kColour;
};

// The drawings wait in a temporary file, so a book needs little memory.
class Book {
 public:
  explicit Book(BookOptions options);
  Book(Book&& other) noexcept;
  Book& operator=(Book&& other) noexcept;
  ~Book();

  // A puzzle has its record's own grade, or else that of the report's
  // difficulty. A malformed record is left out.
  void Add(const Report& report);

  // Hands the document over in pieces, until `write` returns false. It fails
  // before the first if a puzzle is too large for the page.
  absl::Status Write(const std::function<bool(std::string_view)>& write) const;

  // Where the book falls short of its options or its records.
  std::vector<std::string> Warnings() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_BOOK_H_
