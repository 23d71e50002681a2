// The marks of a puzzle's rules, as parts of an SVG.

#ifndef SUDOKU_RENDER_RULE_PAINTER_H_
#define SUDOKU_RENDER_RULE_PAINTER_H_

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/constraints/canvas.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::rendering {

inline constexpr int kUnit = 40;  // The side of a cell.

class RulePainter final : public internal::Canvas {
 public:
  explicit RulePainter(const Rules& rules);

  const std::string& layer(Layer layer) const { return layers_[layer]; }
  // How far the marks reach beyond the grid.
  int margin() const;

 private:
  using Point = internal::Point;
  using Pen = internal::Pen;

  void Line(Layer layer, std::span<const Point> points, Pen pen) override;
  void Polygon(Layer layer, std::span<const Point> corners,
               std::string_view fill, Pen pen) override;
  void Disc(Layer layer, Point middle, double radius, std::string_view fill,
            Pen pen) override;
  void Text(Point middle, const std::string& text, double height,
            std::string_view colour) override;
  void Shade(std::span<const Cell> cells, std::string_view colour) override;
  void Outline(std::span<const Cell> cells, const std::string& label,
               std::string_view colour) override;

  static std::string PathOf(std::span<const Point> points);
  std::string SidesOf(std::span<const Cell> cells, int inset) const;
  std::string BridgesOf(std::span<const Cell> cells, int inset,
                        bool& joined) const;

  // The corner of a cell.
  int X(Cell cell) const { return board_.PlaceOf(cell).second * kUnit; }
  int Y(Cell cell) const { return board_.PlaceOf(cell).first * kUnit; }

  const Board& board_;
  double reach_ = 0;  // In cells.
  std::array<std::string, kLabels + 1> layers_;
  // For each cell, the outlines, labels and shades that it has so far.
  std::vector<int> outlines_;
  std::vector<int> labels_;
  std::vector<int> shades_;
  int num_scattered_ = 0;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_RULE_PAINTER_H_
