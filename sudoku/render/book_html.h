// The pages of a book as HTML. Text is plain, and gets escaped.

#ifndef SUDOKU_RENDER_BOOK_HTML_H_
#define SUDOKU_RENDER_BOOK_HTML_H_

#include <cstddef>
#include <span>
#include <string>

#include "sudoku/book.h"
#include "sudoku/render/layout.h"

namespace gavotte::sudoku::rendering {

struct ContentsLine {
  std::string text;
  size_t page = 0;
  bool is_section = false;
};

class BookHtml {
 public:
  // The options must outlive it.
  explicit BookHtml(const BookOptions& options)
      : options_(options), frame_(options.page) {}

  const Frame& frame() const { return frame_; }
  size_t contents_per_page() const;

  std::string Opening() const;
  std::string TitlePage(const std::string& subtitle) const;
  std::string ContentsPage(std::span<const ContentsLine> lines,
                           size_t number) const;
  std::string FigurePage(const Page& page, const Setting& setting,
                         const std::string& heading, size_t number) const;
  static std::string BlankPage();

 private:
  std::string NumberedPage(const std::string& heading, const std::string& main,
                           size_t number) const;

  const BookOptions& options_;
  Frame frame_;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_BOOK_HTML_H_
