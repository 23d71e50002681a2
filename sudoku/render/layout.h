// Where the figures of a book go. All is settled here and not by the browser,
// so that page numbers are known. Lengths are in millimetres.

#ifndef SUDOKU_RENDER_LAYOUT_H_
#define SUDOKU_RENDER_LAYOUT_H_

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "sudoku/book.h"
#include "sudoku/render/entry.h"

namespace gavotte::sudoku::rendering {

// The margins of a page, and the area within.
struct Frame {
  explicit Frame(const std::optional<PageSize>& page);

  static constexpr double kHead = 10;  // For the running head.
  static constexpr double kFoot = 8;   // For the page number.
  double body_height() const { return height - kHead - kFoot; }

  double inner;  // With the gutter.
  double outer;  // Also above and below.
  double width;
  double height;
};

struct Type {
  double size;
  double pitch;  // Of its lines.
};
inline constexpr Type kWordsType = {3.1, 4};
inline constexpr double kCaptionGap = 1;
inline constexpr double kWordsGap = 2;
inline constexpr double kParagraphGap = 0.8;

// The least side of a cell, without small print and with it.
struct CellSize {
  double For(const Picture& picture) const {
    return picture.has_small_print ? small_print : plain;
  }

  double plain;
  double small_print;
};

// How a part of the book is set.
struct Setting {
  static Setting ForPuzzles(size_t per_page);  // As in `BookOptions`.
  static Setting ForAnswers();

  size_t per_page;
  CellSize shared;  // Figures share a page only with cells of this size.
  CellSize least;
  double largest_cell;
  double gap;  // Between figures.
  Type caption;
};

struct Placed {
  Entry entry;  // It has no `svg` if it only continues the words of another.
  // From the corner of the page's body.
  double left = 0;
  double top = 0;
  double width = 0;
  double caption_height = 0;
  // As it lies on the page.
  double picture_width = 0;
  double picture_height = 0;
  bool is_turned = false;  // On its side.
};

using Page = std::vector<Placed>;

// Takes the entries of a section in their order, and gives its pages.
class Paginator {
 public:
  Paginator(const Frame& frame, const Setting& setting,
            std::function<void(const Page&)> take_page);

  // Why the entry does not fit even a page of its own.
  absl::Status CheckFits(const Entry& entry) const;
  // Whether a page has room for the full number of such entries.
  bool FillsPage(const Entry& entry) const;

  void Add(Entry entry);  // It must fit.
  void EndSection();

 private:
  // Slots in rows, and the width of the pictures in them.
  struct Arrangement {
    size_t columns = 1;
    size_t rows = 1;
    double side = 0;
  };

  double ColumnWidth(size_t columns) const;
  double CaptionHeight(const Entry& entry, double width) const;
  double PictureWidth(const Entry& entry, double side) const;
  // On a page of its own, with no words under it.
  double LargestCell(const Entry& entry, bool is_turned) const;
  double LeastCellAlone(const Entry& entry, bool is_turned) const;

  // The one with the largest pictures. The last entry stands in for any slots
  // that are left over, so that a last page looks like the others.
  Arrangement Arrange(std::span<const Entry> entries, size_t slots) const;
  bool IsReadable(std::span<const Entry> entries, double side,
                  CellSize cell) const;
  Page Place(std::span<Entry> entries, Arrangement arrangement) const;
  void PlaceAwkward(Entry entry) const;
  void TurnPage();

  Frame frame_;
  Setting setting_;
  std::function<void(const Page&)> take_page_;
  std::vector<Entry> waiting_;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_LAYOUT_H_
