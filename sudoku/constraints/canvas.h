// What a rule draws itself on. Lengths are in cells.

#ifndef SUDOKU_CONSTRAINTS_CANVAS_H_
#define SUDOKU_CONSTRAINTS_CANVAS_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/rules.h"

namespace gavotte::sudoku::internal {

// The middle of r1c1 is (0, 0), x runs to the right and y down.
struct Point {
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double scale, Point a) {
    return {scale * a.x, scale * a.y};
  }

  double x = 0;
  double y = 0;
};

// Colours are as in CSS.
struct Pen {
  std::string_view colour = "none";
  double width = 0.03;
};

inline constexpr std::string_view kGrey = "#c4c4c4";
inline constexpr std::string_view kDarkGrey = "#777";
inline constexpr std::string_view kWhite = "#fff";
inline constexpr std::string_view kBlack = "#000";

class Canvas {
 public:
  // Within a layer, later marks cover earlier ones. The grid's own lines come
  // between the last two.
  enum Layer : uint8_t { kShading, kLines, kShapes, kLabels };

  virtual ~Canvas() = default;

  virtual void Line(Layer layer, std::span<const Point> points, Pen pen) = 0;
  virtual void Polygon(Layer layer, std::span<const Point> corners,
                       std::string_view fill, Pen pen) = 0;
  virtual void Disc(Layer layer, Point middle, double radius,
                    std::string_view fill, Pen pen) = 0;
  virtual void Text(Point middle, const std::string& text, double height,
                    std::string_view colour) = 0;
  virtual void Shade(std::span<const Cell> cells, std::string_view colour) = 0;
  // A dashed line just inside the cells, with a label at the first corner.
  virtual void Outline(std::span<const Cell> cells, const std::string& label,
                       std::string_view colour) = 0;
  // In black ink, a letter stands for a mark's colour. It goes to the first of
  // the least crowded spots.
  virtual void Letter(std::span<const Point> spots,
                      std::string_view letter) = 0;
};

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_CANVAS_H_
