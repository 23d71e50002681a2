// Marks that several rules draw.

#ifndef SUDOKU_CONSTRAINTS_MARKS_H_
#define SUDOKU_CONSTRAINTS_MARKS_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/constraints/canvas.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/constraints/tints.h"

namespace gavotte::sudoku::internal {

inline Point PointAt(Place place) {
  return {static_cast<double>(place.second), static_cast<double>(place.first)};
}
inline Point PointOf(const Instance& rule, Cell cell) {
  return PointAt(rule.board->PlaceOf(cell));
}
std::vector<Point> PointsOf(const Instance& rule);  // Those of its `cells`.

inline constexpr double kLineWidth = 0.2;
// A line along the cells, or a spot if there is one.
void DrawLine(const Instance& rule, Canvas& canvas, std::string_view colour,
              double width = kLineWidth);
void DrawLine(const Instance& rule, Canvas& canvas, const Tint& tint,
              double width = kLineWidth);
void DrawCage(const Instance& rule, Canvas& canvas, const std::string& label,
              const Tint& tint);
// These put the letter of a colour where it keeps clear of the digits. A long
// line has it near both ends.
void LetterLine(std::span<const Point> points, std::string_view letter,
                Canvas& canvas);
void LetterCell(Point middle, std::string_view letter, Canvas& canvas);
// Small text in a corner of the first cell.
void DrawTag(const Instance& rule, Canvas& canvas, const std::string& text,
             std::string_view colour);
// Rings around the first and the last cell.
void DrawEndRings(const Instance& rule, Canvas& canvas,
                  std::string_view colour);
inline constexpr Pen kArrowPen = {"#8a8a8a", 0.05};
// The ring or pill that an arrow starts from.
void DrawPill(std::span<const Point> points, Canvas& canvas);
// The two strokes of an arrow's head. `direction` may have any length.
void DrawHead(Canvas::Layer layer, Point tip, Point direction, double length,
              Pen pen, Canvas& canvas);
// Returns the point between a rule's two cells. Unless they are neighbours, it
// also draws a thin line between them.
Point JoinCells(const Instance& rule, Canvas& canvas);
// Where a clue beside the grid goes. Those of one line stand in a row.
Point OutsidePoint(const Instance& rule);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_MARKS_H_
