#include "sudoku/render/sketch.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/render/metrics.h"

namespace gavotte::sudoku::rendering {
namespace {

using internal::Canvas;
using internal::Point;

Point Turned(Point point, double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(radians) - point.y * std::sin(radians),
          point.x * std::sin(radians) + point.y * std::cos(radians)};
}

std::vector<Point> CornersOf(const Sketch::Shape& shape) {
  const int count = shape.is_round ? 48 : 4;
  const double radius = shape.is_round ? 0.5 : std::sqrt(0.5);
  std::vector<Point> corners;
  for (int i = 0; i < count; ++i) {
    const Point unit = Turned({radius, 0}, 45 + 360.0 * i / count);
    corners.push_back(
        shape.middle +
        Turned({unit.x * shape.width, unit.y * shape.height}, shape.angle));
  }
  return corners;
}

// Setters pick their colours by eye, and mean the same by ones so close.
bool LookAlike(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) +
             std::abs(a.blue - b.blue) <
         60;
}

}  // namespace

std::string Sketch::LetterOf(Colour colour) {
  const std::optional<Hue> hue = colour.hue();
  if (painter_.ink() == Ink::kColour || !hue) return "";
  int namesakes = 0;
  for (const auto& [known, letter] : letters_) {
    if (known.hue()->name != hue->name) continue;
    if (LookAlike(known, colour)) return letter;
    ++namesakes;
  }
  std::string letter(hue->letter);
  if (namesakes > 0) absl::StrAppend(&letter, namesakes + 1);
  letters_.emplace_back(colour, letter);
  return letter;
}

std::string Sketch::Key() const {
  if (letters_.empty()) return "";
  return absl::StrCat("Small letters stand for the setter's colours: ",
                      absl::StrJoin(letters_, ", ",
                                    [](std::string* out, const auto& entry) {
                                      absl::StrAppend(
                                          out, entry.second,
                                          text::IsDigit(entry.second.back())
                                              ? " for another "
                                              : " for ",
                                          text::Absl(entry.first.hue()->name));
                                    }),
                      ".");
}

void Sketch::AddLine(std::vector<Point> points, Colour colour,
                     double thickness) {
  empty_ = false;
  if (points.size() == 1) points.push_back(points[0]);
  painter_.Line(Canvas::kLines, points, {colour.Css(), thickness});
  for (const Point point : points) painter_.MakeRoom(point, thickness / 2);
  internal::LetterLine(points, LetterOf(colour), painter_);
}

void Sketch::AddShape(const Shape& shape) {
  empty_ = false;
  // A dot between cells covers the grid's lines. Larger shapes lie under them.
  const bool is_between = shape.middle.x != std::round(shape.middle.x) ||
                          shape.middle.y != std::round(shape.middle.y);
  const Canvas::Layer layer =
      is_between && std::max(shape.width, shape.height) < 1 ? Canvas::kLabels
                                                            : Canvas::kShapes;
  const std::vector<Point> corners = CornersOf(shape);
  if (shape.is_round && shape.width == shape.height) {
    painter_.Disc(layer, shape.middle, shape.width / 2, shape.fill.Css(),
                  {shape.outline.Css(), shape.thickness});
  } else {
    painter_.Polygon(layer, corners, shape.fill.Css(),
                     {shape.outline.Css(), shape.thickness});
  }
  for (const Point corner : corners) painter_.MakeRoom(corner, shape.thickness);
  // The letter touches the shape, and leaves a small one in sight.
  const Point out = {std::max(0.36 * shape.width, 0.2),
                     std::max(0.36 * shape.height, 0.2)};
  painter_.Letter(std::array{shape.middle + Turned(out, shape.angle),
                             shape.middle - Turned(out, shape.angle)},
                  LetterOf(shape.fill.hue() ? shape.fill : shape.outline));
}

void Sketch::AddArrow(Point middle, double length, double head, double angle,
                      Colour colour, double thickness) {
  const Point half = Turned({length / 2, 0}, angle);
  AddLine({middle - half, middle + half}, colour, thickness);
  internal::DrawHead(Canvas::kLines, middle + half, half, 0.7 * head,
                     {colour.Css(), thickness}, painter_);
  painter_.MakeRoom(middle + half, head);
}

void Sketch::AddText(Point middle, const std::string& text, double height,
                     double angle, Colour colour) {
  if (text.empty()) return;
  empty_ = false;
  painter_.TurnedText(middle, text, height, angle, colour.Css());
  const Shape box = {.middle = middle,
                     .width = TextWidth(text) * height,
                     .height = height,
                     .angle = angle};
  const std::vector<Point> corners = CornersOf(box);
  for (const Point corner : corners) painter_.MakeRoom(corner, 0);
  painter_.Letter(corners, LetterOf(colour));
}

void Sketch::AddCage(std::span<const Cell> cells, const std::string& label,
                     Colour outline, Colour lettering) {
  empty_ = false;
  // Setters hide the outline to put a bare number in a corner, and draw a cage
  // over a real one to give it a label.
  const bool is_hidden =
      !outline.shows_on_paper() || (!outline.hue() && painter_.HasCage(cells));
  painter_.Cage(cells, label, is_hidden ? "" : outline.Css(), lettering.Css());
  internal::LetterCell(painter_.PointOf(std::ranges::min(cells)),
                       LetterOf(outline.hue() ? outline : lettering), painter_);
}

void Sketch::AddBulb(std::span<const Point> points) {
  empty_ = false;
  internal::DrawPill(points, painter_);
  for (const Point point : points) painter_.MakeRoom(point, 0.5);
}

void Sketch::AddShade(Cell cell, Colour colour) {
  empty_ = false;
  // Paler than on a screen, so that a pencil shows even on black.
  constexpr double kStrength = 0.55;
  painter_.Shade(std::array{cell}, colour.OnPaper(kStrength).Css());
  internal::LetterCell(painter_.PointOf(cell), LetterOf(colour), painter_);
}

}  // namespace gavotte::sudoku::rendering
