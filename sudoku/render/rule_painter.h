// The marks of a puzzle's rules, as parts of an SVG.

#ifndef SUDOKU_RENDER_RULE_PAINTER_H_
#define SUDOKU_RENDER_RULE_PAINTER_H_

#include <array>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/constraints/canvas.h"
#include "sudoku/render.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::rendering {

inline constexpr int kUnit = 40;  // The side of a cell.

// It escapes text, and writes only colours that it can parse.
class RulePainter final : public internal::Canvas {
 public:
  using Point = internal::Point;
  using Pen = internal::Pen;

  // Draws the rules. Further marks may follow, until `Finish`.
  RulePainter(const Rules& rules, Ink ink);

  void Line(Layer layer, std::span<const Point> points, Pen pen) override;
  void Polygon(Layer layer, std::span<const Point> corners,
               std::string_view fill, Pen pen) override;
  void Disc(Layer layer, Point middle, double radius, std::string_view fill,
            Pen pen) override;
  void Text(Point middle, const std::string& text, double height,
            std::string_view colour) override;
  void Shade(std::span<const Cell> cells, std::string_view colour) override;
  void Outline(std::span<const Cell> cells, const std::string& label,
               std::string_view colour) override {
    Cage(cells, label, colour, colour);
  }
  void Letter(std::span<const Point> spots, std::string_view letter) override;

  void TurnedText(Point middle, const std::string& text, double height,
                  double degrees, std::string_view colour);
  // With an empty `outline` there is just the label.
  void Cage(std::span<const Cell> cells, const std::string& label,
            std::string_view outline, std::string_view lettering);
  // Widens the margin so that it holds a disc.
  void MakeRoom(Point middle, double radius);

  // Places the letters, now that the other marks are known.
  void Finish();

  Ink ink() const { return ink_; }
  Point PointOf(Cell cell) const;
  bool HasCage(std::span<const Cell> cells) const;  // With an outline.
  const std::string& layer(Layer layer) const { return layers_[layer]; }
  // How far the marks reach beyond the grid.
  int margin() const;
  bool has_small_print() const { return has_small_print_; }

 private:
  // Attributes such as fill="#000000". In black ink, what is `fine` and has a
  // hue turns black, since a grey of dots would blur it.
  std::string Paint(const char* attribute, std::string_view css,
                    bool fine = false) const;
  std::string StyleOf(std::string_view fill, Pen pen) const;
  void Occupy(Point point);
  int CrowdAt(Point point) const;

  static std::string PathOf(std::span<const Point> points);
  std::string SidesOf(std::span<const Cell> cells, int inset) const;
  std::string BridgesOf(std::span<const Cell> cells, int inset,
                        bool& joined) const;

  // The corner of a cell.
  int X(Cell cell) const { return board_.PlaceOf(cell).second * kUnit; }
  int Y(Cell cell) const { return board_.PlaceOf(cell).first * kUnit; }

  const Board& board_;
  Ink ink_;
  bool has_small_print_ = false;
  double reach_ = 0;  // In cells.
  std::array<std::string, kLabels + 1> layers_;
  // For each cell, the outlines, labels and shades that it has so far.
  std::vector<int> outlines_;
  std::vector<int> labels_;
  std::vector<int> shades_;
  std::set<std::set<Cell>> cages_;
  int num_scattered_ = 0;
  // For black ink: the letters that wait for their spots, and where there are
  // labels, in quarters of a cell.
  std::vector<std::pair<std::vector<Point>, std::string>> letters_;
  std::set<Place> occupied_;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_RULE_PAINTER_H_
