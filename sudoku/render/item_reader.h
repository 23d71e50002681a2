// Checks the numbers, colours and places of a setter's drawing.

#ifndef SUDOKU_RENDER_ITEM_READER_H_
#define SUDOKU_RENDER_ITEM_READER_H_

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "dlx/base/text.h"
#include "sudoku/board.h"
#include "sudoku/constraints/canvas.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/render/colour.h"
#include "sudoku/render/metrics.h"

namespace gavotte::sudoku::rendering {

// Reads the values of one item. After a bad one, it is not `ok`, and the item
// is left out.
class ItemReader {
 public:
  using Point = internal::Point;
  using Value = forms::Value;

  explicit ItemReader(const Board& board) : board_(board) {}

  bool ok() const { return ok_; }
  void Require(bool holds) { ok_ &= holds; }

  double Number(const Value* value, double least, double most) {
    double number = 0;
    Require(value != nullptr &&
            absl::SimpleAtod(text::Absl(value->text()), &number) &&
            number >= least && number <= most);
    return ok_ ? number : least;
  }
  double Length(const Value& item, std::string_view key, double usual) {
    return Has(item, key) ? Number(forms::MemberOf(item, key), 0, side() + 2)
                          : usual;
  }
  double Angle(const Value& item) {
    return Has(item, "angle")
               ? Number(forms::MemberOf(item, "angle"), -3600, 3600)
               : 0;
  }

  Colour ColourOf(const Value& value) {
    const std::optional<Colour> colour = Colour::Parse(value.text());
    Require(colour.has_value());
    return colour.value_or(Colour());
  }
  Colour ColourOf(const Value& item, std::string_view key, Colour usual) {
    return Has(item, key) ? ColourOf(*forms::MemberOf(item, key)) : usual;
  }

  // Text of this height must not be much wider than the board.
  std::string Words(const Value& item, std::string_view key, double height) {
    std::string words =
        Has(item, key) ? text::ToUtf8(forms::MemberOf(item, key)->text()) : "";
    std::ranges::replace_if(words, text::IsSpace, ' ');
    Require(TextWidth(words) * height <= side() + 2 * kFurthest);
    return words;
  }

  // From the corner of the grid, as Sudoku Maker counts.
  Point PointAt(const Value* x, const Value* y) {
    return {Number(x, -kFurthest, board_.num_columns() + kFurthest) - 0.5,
            Number(y, -kFurthest, board_.num_rows() + kFurthest) - 0.5};
  }
  // Such as "R0C3" or "R1.5C2".
  Point PointNamed(std::string_view name) {
    const std::string lower = absl::AsciiStrToLower(text::Absl(name));
    const size_t c = lower.find('c');
    Require(lower.starts_with('r') && c != lower.npos);
    if (!ok_) return {};
    const std::string_view parts = lower;
    return PointAt(forms::ValueTree::Of(parts.substr(c + 1)).root(),
                   forms::ValueTree::Of(parts.substr(1, c - 1)).root()) -
           Point{0.5, 0.5};
  }

  // A list of at least one point, each a name, an {x, y} or a cell's index.
  std::vector<Point> Points(const Value* list) {
    Require(list != nullptr && list->size() > 0);
    if (!ok_) return {};
    std::vector<Point> points;
    for (const Value& item : *list) {
      if (item.is_number()) {
        const auto [row, column] = board_.PlaceOf(
            static_cast<Cell>(Number(&item, 0, board_.area() - 1)));
        points.push_back({1.0 * column, 1.0 * row});
      } else {
        points.push_back(item.is_object() ? PointAt(forms::MemberOf(item, "x"),
                                                    forms::MemberOf(item, "y"))
                                          : PointNamed(item.text()));
      }
    }
    return points;
  }
  // The middle of an f-puzzles item's cells.
  Point Middle(const Value& item) {
    if (Has(item, "cell"))
      return PointNamed(forms::MemberOf(item, "cell")->text());
    const std::vector<Point> points = Points(forms::MemberOf(item, "cells"));
    Point sum;
    for (const Point point : points) sum = sum + point;
    const double count = std::max<double>(points.size(), 1);
    return {sum.x / count, sum.y / count};
  }

  Cell CellAt(Point point) {
    const std::optional<Cell> cell =
        board_.At({static_cast<int>(std::lround(point.y)),
                   static_cast<int>(std::lround(point.x))});
    Require(cell.has_value());
    return cell.value_or(0);
  }
  std::vector<Cell> Cells(const Value& item) {
    std::set<Cell> cells;
    for (const Point point : Points(forms::MemberOf(item, "cells")))
      cells.insert(CellAt(point));
    return {cells.begin(), cells.end()};
  }

 private:
  static constexpr int kFurthest = 5;  // Cells beyond the grid.

  static bool Has(const Value& item, std::string_view key) {
    const Value* const member = forms::MemberOf(item, key);
    return member != nullptr && !member->is_null() &&
           !(member->is_string() && member->text().empty());
  }
  int side() const { return std::max(board_.num_rows(), board_.num_columns()); }

  const Board& board_;
  bool ok_ = true;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_ITEM_READER_H_
