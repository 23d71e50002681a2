#include "sudoku/constraints/marks.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gavotte::sudoku::internal {

std::vector<Point> PointsOf(const Instance& rule) {
  std::vector<Point> points;
  points.reserve(rule.cells.size());
  for (const Cell cell : rule.cells) points.push_back(PointOf(rule, cell));
  return points;
}

void DrawTag(const Instance& rule, Canvas& canvas, const std::string& text,
             std::string_view colour) {
  canvas.Text(PointOf(rule, rule.cells[0]) + Point{0.32, -0.32}, text, 0.26,
              colour);
}

void DrawLine(const Instance& rule, Canvas& canvas, std::string_view colour,
              double width) {
  std::vector<Point> points = PointsOf(rule);
  if (points.size() == 1) points.push_back(points[0]);
  canvas.Line(Canvas::kLines, points, {colour, width});
}

void DrawLine(const Instance& rule, Canvas& canvas, const Tint& tint,
              double width) {
  DrawLine(rule, canvas, tint.colour, width);
  LetterLine(PointsOf(rule), tint.letter, canvas);
}

void DrawCage(const Instance& rule, Canvas& canvas, const std::string& label,
              const Tint& tint) {
  canvas.Outline(rule.cells, label, tint.colour);
  LetterCell(PointOf(rule, std::ranges::min(rule.cells)), tint.letter, canvas);
}

void LetterLine(std::span<const Point> points, std::string_view letter,
                Canvas& canvas) {
  constexpr size_t kStepsForOneLetter = 4;
  const auto letter_among = [&](std::span<const Point> part) {
    // On the line, or else beside it, so as not to hide a dot.
    std::vector<Point> spots;
    for (const double aside : {0.0, 0.28, -0.28}) {
      for (size_t i = 1; i < part.size(); ++i) {
        const Point step = part[i] - part[i - 1];
        const double length = std::hypot(step.x, step.y);
        // Slanting lines cross at their middles, so it stays short of that.
        if (length > 0)
          spots.push_back(part[i - 1] + std::min(0.5, 0.5 / length) * step +
                          aside / length * Point{-step.y, step.x});
      }
    }
    if (spots.empty()) return LetterCell(part[0], letter, canvas);
    canvas.Letter(spots, letter);
  };
  if (points.size() - 1 <= kStepsForOneLetter) return letter_among(points);
  const size_t half = (points.size() + 1) / 2;
  const std::vector<Point> backwards(points.rbegin(), points.rend());
  letter_among(points.first(half));
  letter_among(std::span(backwards).first(half));
}

void LetterCell(Point middle, std::string_view letter, Canvas& canvas) {
  constexpr double kOut = 0.32;
  canvas.Letter(
      std::array{middle + Point{kOut, kOut}, middle + Point{-kOut, kOut},
                 middle + Point{kOut, -kOut}, middle + Point{-kOut, -kOut}},
      letter);
}

void DrawEndRings(const Instance& rule, Canvas& canvas,
                  std::string_view colour) {
  for (const Cell end : {rule.cells.front(), rule.cells.back()}) {
    canvas.Disc(Canvas::kShapes, PointOf(rule, end), 0.4, kWhite,
                {colour, 0.05});
  }
}

// It is a wide line with a narrower white one on it.
void DrawPill(std::span<const Point> points, Canvas& canvas) {
  std::vector<Point> line(points.begin(), points.end());
  line.push_back(points.back());
  canvas.Line(Canvas::kShapes, line, {kArrowPen.colour, 0.84});
  canvas.Line(Canvas::kShapes, line, {kWhite, 0.74});
}

void DrawHead(Canvas::Layer layer, Point tip, Point direction, double length,
              Pen pen, Canvas& canvas) {
  const Point back = -length /
                     std::max(std::hypot(direction.x, direction.y), 1e-9) *
                     direction;
  const Point aside = {back.y, -back.x};
  canvas.Line(layer, std::array{tip + back + aside, tip, tip + back - aside},
              pen);
}

Point JoinCells(const Instance& rule, Canvas& canvas) {
  const std::vector<Point> ends = PointsOf(rule);
  const Point span = ends[1] - ends[0];
  if (std::abs(span.x) + std::abs(span.y) > 1)
    canvas.Line(Canvas::kLines, ends, {kDarkGrey});
  return ends[0] + 0.5 * span;
}

Point OutsidePoint(const Instance& rule) {
  int earlier = 0;
  for (const Instance* other : *rule.in_force) {
    if (other == &rule) break;
    earlier += other->type->signature().form == Form::kOutside &&
                       other->cells == rule.cells
                   ? 1
                   : 0;
  }
  const Point first = PointOf(rule, rule.cells[0]);
  return first + (0.95 + 0.8 * earlier) * (PointAt(rule.from) - first);
}

}  // namespace gavotte::sudoku::internal
