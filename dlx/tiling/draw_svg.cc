// Packings in SVG. Each is a picture of its own on one line, so a page can show
// it alone. Each piece is a group, with its whole name as the title.

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/markup.h"
#include "dlx/tiling/labels.h"
#include "dlx/tiling/lattice.h"
#include "dlx/tiling/sheet.h"

namespace gavotte::dlx::tiling {
namespace {

// In pixels.
constexpr int kMargin = 14;
constexpr int kLegendLine = 16;
constexpr int kLetterWidth = 8;  // Ample for the average.

// Paints one packing.
class SvgPainter {
 public:
  SvgPainter(const Tiling& tiling, const std::vector<Label>& labels,
             const Packing& packing)
      : tiling_(tiling),
        pitch_(GeometryOf(tiling.lattice).pitch_in_pixels),
        labels_(labels) {
    const std::vector<SheetCell> sheet = LayOut(tiling_, packing);
    std::map<int, std::vector<const SheetCell*>> by_owner;
    for (const SheetCell& cell : sheet) by_owner[cell.owner].push_back(&cell);
    for (const auto& [owner, cells] : by_owner) {
      if (owner == SheetCell::kEmpty) {
        absl::StrAppend(&body_, R"(<path fill="#f4f4f4" stroke="#ccc" d=")",
                        Polygons(cells), "\"/>");
      } else {
        PaintPiece(packing[owner].piece, owner, cells);
      }
    }
    PaintBorders(sheet);
    for (const std::string& line : LegendOf(labels_, packing))
      PaintLegend(line);
  }

  const std::string& body() const { return body_; }
  Point size() const { return {reach_.x + kMargin, reach_.y + kMargin}; }

 private:
  Point PixelOf(const SheetCell& cell, const Point& offset) const {
    const Point corner = cell.Corner(pitch_);
    return {kMargin + corner.x + offset.x, kMargin + corner.y + offset.y};
  }

  // The step of a path to the start of a side. It also makes room for that.
  std::string StepTo(const char* verb, const SheetCell& cell, size_t side) {
    const auto sides = cell.face->sides;
    const Point at = PixelOf(cell, sides[side % sides.size()].corner);
    reach_ = {std::max(reach_.x, at.x), std::max(reach_.y, at.y)};
    return absl::StrCat(verb, at.x, " ", at.y);
  }

  std::string Polygons(const std::vector<const SheetCell*>& cells) {
    std::string path;
    for (const SheetCell* cell : cells) {
      for (size_t side = 0; side < cell->face->sides.size(); ++side)
        path += StepTo(side == 0 ? "M" : " ", *cell, side);
      path += 'z';
    }
    return path;
  }

  void PaintPiece(int piece, int owner,
                  const std::vector<const SheetCell*>& cells) {
    constexpr int kGoldenAngle = 137;
    constexpr int kBaseline = 4;
    // Copies of a piece need colours of their own if there is nothing else.
    const int hue =
        kGoldenAngle * (tiling_.pieces.size() > 1 ? piece : owner) % 360;
    absl::StrAppend(
        &body_, "<g><title>", text::EscapeMarkup(tiling_.pieces[piece].name),
        "</title><path fill=\"hsl(", hue,
        R"svg(,65%,72%)" stroke="#000" stroke-opacity=".08" d=")svg",
        Polygons(cells), "\"/>");
    // A solid's layers cut a piece into scraps, which all need its label.
    const SheetCell* const deepest = *std::ranges::min_element(
        cells, {}, [](const SheetCell* cell) { return cell->borders.size(); });
    for (const SheetCell* cell : cells) {
      if (cell != deepest && !GeometryOf(tiling_.lattice).is_solid) continue;
      const Point at = PixelOf(*cell, cell->face->label_in_pixels);
      absl::StrAppend(&body_, R"(<text x=")", at.x, R"(" y=")",
                      at.y + kBaseline, "\">",
                      text::EscapeMarkup(labels_[piece].text), "</text>");
    }
    body_ += "</g>";
  }

  void PaintBorders(const std::vector<SheetCell>& sheet) {
    body_ +=
        R"(<path stroke="#222" stroke-width="2" stroke-linecap="round" d=")";
    for (const SheetCell& cell : sheet) {
      for (const int side : cell.borders) {
        body_ += StepTo("M", cell, side);
        body_ += StepTo(" ", cell, side + 1);
      }
    }
    body_ += "\"/>";
  }

  void PaintLegend(const std::string& line) {
    reach_.y += kLegendLine;
    reach_.x = std::max(reach_.x, kLetterWidth * static_cast<int>(line.size()));
    absl::StrAppend(&body_, R"(<text text-anchor="start" x=")", kMargin,
                    R"(" y=")", reach_.y, "\">", text::EscapeMarkup(line),
                    "</text>");
  }

  const Tiling& tiling_;
  const Point pitch_;
  const std::vector<Label>& labels_;
  std::string body_;
  Point reach_;  // The furthest that anything extends.
};

std::string SizeAttributes(const Point& size) {
  return absl::StrCat(R"( width=")", size.x, R"(" height=")", size.y,
                      R"(" viewBox="0 0 )", size.x, " ", size.y, "\"");
}

}  // namespace

std::string DrawInSvg(const Tiling& tiling,
                      absl::Span<const Packing> packings) {
  const std::vector<Label> labels = LabelPieces(tiling, /*width=*/3);
  std::string pictures;
  Point size;
  for (const Packing& packing : packings) {
    const SvgPainter painter(tiling, labels, packing);
    absl::StrAppend(
        &pictures, R"(<svg y=")", size.y, "\"", SizeAttributes(painter.size()),
        R"( font-family="Helvetica,Arial,sans-serif" font-size="12")",
        R"( text-anchor="middle">)", painter.body(), "</svg>\n");
    size = {std::max(size.x, painter.size().x), size.y + painter.size().y};
  }
  return absl::StrCat(R"(<svg xmlns="http://www.w3.org/2000/svg")",
                      SizeAttributes(size), ">\n", pictures, "</svg>\n");
}

}  // namespace gavotte::dlx::tiling
