// A setter's free drawings on a grid. In black ink, each of their colours gets
// a letter, since the setter's text may name it.

#ifndef SUDOKU_RENDER_SKETCH_H_
#define SUDOKU_RENDER_SKETCH_H_

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/constraints/canvas.h"
#include "sudoku/render/colour.h"
#include "sudoku/render/rule_painter.h"

namespace gavotte::sudoku::rendering {

// Lengths are in cells, and angles in degrees clockwise.
class Sketch {
 public:
  using Point = internal::Point;

  struct Shape {
    bool is_round = false;
    Point middle;
    double width = 0;
    double height = 0;
    double angle = 0;
    Colour fill;
    Colour outline;
    double thickness = 0;
  };

  explicit Sketch(RulePainter& painter) : painter_(painter) {}

  void AddLine(std::vector<Point> points, Colour colour, double thickness);
  void AddShape(const Shape& shape);
  // With no angle it points to the right.
  void AddArrow(Point middle, double length, double head, double angle,
                Colour colour, double thickness);
  void AddText(Point middle, const std::string& text, double height,
               double angle, Colour colour);
  void AddCage(std::span<const Cell> cells, const std::string& label,
               Colour outline, Colour lettering);
  // The ring or pill of an arrow.
  void AddBulb(std::span<const Point> points);
  void AddShade(Cell cell, Colour colour);

  bool empty() const { return empty_; }
  // A sentence that explains the letters, if there are any.
  std::string Key() const;

 private:
  // Empty for a grey, and in coloured ink.
  std::string LetterOf(Colour colour);

  RulePainter& painter_;
  bool empty_ = true;
  std::vector<std::pair<Colour, std::string>> letters_;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_SKETCH_H_
