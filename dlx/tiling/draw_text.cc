// Packings in ASCII.

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/tiling/labels.h"
#include "dlx/tiling/lattice.h"
#include "dlx/tiling/sheet.h"

namespace gavotte::dlx::tiling {
namespace {

class TextCanvas {
 public:
  // Lines that meet make a cross, and an underscore gives way.
  void Draw(const Point& corner, const Stroke& stroke) {
    for (int i = 0; i < stroke.length; ++i) {
      char& mark = At(corner.x + stroke.start.x + i * stroke.step.x,
                      corner.y + stroke.start.y + i * stroke.step.y);
      if (mark == ' ' || mark == '_') {
        mark = stroke.ink;
      } else if (mark != stroke.ink && stroke.ink != '_') {
        mark = '+';
      }
    }
  }

  void Write(const Point& corner, const Point& middle,
             const std::string& label) {
    int x = corner.x + middle.x - static_cast<int>(label.size() - 1) / 2;
    for (const char c : label) At(x++, corner.y + middle.y) = c;
  }

  void AppendTo(std::string& text) const {
    bool begun = false;
    for (const std::string& line : lines_) {
      begun |= !line.empty();
      if (begun) absl::StrAppend(&text, line, "\n");
    }
  }

 private:
  char& At(size_t x, size_t y) {
    if (y >= lines_.size()) lines_.resize(y + 1);
    if (x >= lines_[y].size()) lines_[y].resize(x + 1, ' ');
    return lines_[y][x];
  }

  std::vector<std::string> lines_;
};

}  // namespace

std::string DrawInText(const Tiling& tiling,
                       absl::Span<const Packing> packings) {
  const Geometry& geometry = GeometryOf(tiling.lattice);
  const std::vector<Label> labels = LabelPieces(tiling, geometry.label_width);
  std::string text;
  for (const Packing& packing : packings) {
    TextCanvas canvas;
    for (const SheetCell& cell : LayOut(tiling, packing)) {
      const Point corner = cell.Corner(geometry.pitch_in_text);
      for (const int side : cell.borders)
        canvas.Draw(corner, cell.face->sides[side].stroke);
      canvas.Write(corner, cell.face->label_in_text,
                   cell.owner == SheetCell::kEmpty
                       ? "."
                       : labels[packing[cell.owner].piece].text);
    }
    if (!text.empty()) text += '\n';
    canvas.AppendTo(text);
    for (const std::string& line : LegendOf(labels, packing))
      absl::StrAppend(&text, line, "\n");
  }
  return text;
}

}  // namespace gavotte::dlx::tiling
