#include "sudoku/constraints/rule_type.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku::internal {

std::string PlaceName(Place place) {
  return absl::StrCat("r", int64_t{place.first} + 1, "c",
                      int64_t{place.second} + 1);
}

std::vector<Cell> Board::NeighboursOf(Cell cell) const {
  std::vector<Cell> cells;
  if (cell >= size) cells.push_back(cell - size);
  if (cell % size > 0) cells.push_back(cell - 1);
  if (cell % size < size - 1) cells.push_back(cell + 1);
  if (cell / size < size - 1) cells.push_back(cell + size);
  return cells;
}

std::vector<std::pair<Cell, Cell>> Board::NeighbourPairs() const {
  std::vector<std::pair<Cell, Cell>> pairs;
  for (Cell cell = 0; cell < size * size; ++cell) {
    for (const Cell other : NeighboursOf(cell)) {
      if (cell < other) pairs.emplace_back(cell, other);
    }
  }
  return pairs;
}

std::vector<const Instance*> Board::RulesOf(const RuleType& type) const {
  std::vector<const Instance*> found;
  for (const Instance& rule : *instances) {
    if (rule.type == &type) found.push_back(&rule);
  }
  return found;
}

std::vector<int> Instance::DigitsOf(const Grid& grid) const {
  std::vector<int> digits;
  digits.reserve(cells.size());
  for (const Cell cell : cells) digits.push_back(grid[cell]);
  return digits;
}

std::vector<Point> Instance::Points() const {
  std::vector<Point> points;
  points.reserve(cells.size());
  for (const Cell cell : cells) points.push_back(board->PointOf(cell));
  return points;
}

int SumOf(std::span<const Cell> cells, const Grid& grid) {
  int sum = 0;
  for (const Cell cell : cells) sum += grid[cell];
  return sum;
}

bool AllDiffer(std::span<const Cell> cells, const Grid& grid) {
  DigitSet seen = 0;
  DigitSet twice = 0;
  for (const Cell cell : cells) {
    twice |= seen & DigitBit(grid[cell]);
    seen |= DigitBit(grid[cell]);
  }
  return twice == 0;
}

void DrawLine(const Instance& rule, Canvas& canvas, std::string_view colour,
              double width) {
  std::vector<Point> points = rule.Points();
  if (points.size() == 1) points.push_back(points[0]);
  canvas.Line(Canvas::kLines, points, {colour, width});
}

void DrawEndRings(const Instance& rule, Canvas& canvas,
                  std::string_view colour) {
  for (const Cell end : {rule.cells.front(), rule.cells.back()}) {
    canvas.Disc(Canvas::kShapes, rule.board->PointOf(end), 0.4, kWhite,
                {colour, 0.05});
  }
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
  const std::vector<Point> ends = rule.Points();
  const Point span = ends[1] - ends[0];
  if (std::abs(span.x) + std::abs(span.y) > 1)
    canvas.Line(Canvas::kLines, ends, {kDarkGrey});
  return ends[0] + 0.5 * span;
}

Point OutsidePoint(const Instance& rule) {
  int earlier = 0;
  for (const Instance& other : *rule.board->instances) {
    if (&other == &rule) break;
    earlier += other.type->signature().form == Form::kOutside &&
                       other.cells == rule.cells
                   ? 1
                   : 0;
  }
  const std::vector<Point> points = rule.Points();
  return points[0] + (0.95 + 0.8 * earlier) * (points[0] - points[1]);
}

}  // namespace gavotte::sudoku::internal
