#include "sudoku/render/pages.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "sudoku/render/escape.h"

namespace gavotte::sudoku {
namespace rendering {
namespace {

constexpr size_t kFigureSide = 360;
constexpr size_t kFigureMargin = 24;

}  // namespace

std::string HtmlSheet(std::span<const Figure> figures, size_t per_page,
                      const std::string& heading, size_t page) {
  // The number of columns that makes the grids largest, in millimetres.
  size_t columns = 1;
  double side = 0;
  for (size_t across = 1; across <= per_page; ++across) {
    const size_t down = (per_page + across - 1) / across;
    const double fits = std::min(188.0 / static_cast<double>(across) - 8,
                                 230.0 / static_cast<double>(down) - 12);
    if (fits > side) columns = across;
    side = std::max(side, fits);
  }
  std::string html = absl::StrFormat(
      "<section class=\"sheet\"><h1>%s</h1><div style=\"grid-template-columns: "
      "repeat(%d, %.1fmm)\">\n",
      EscapeMarkup(heading), columns, side);
  for (const Figure& figure : figures)
    absl::StrAppend(&html, "<figure><figcaption>", EscapeMarkup(figure.caption),
                    "</figcaption>", figure.svg, "</figure>\n");
  return absl::StrCat(
      html, "</div>",
      page == 0 ? "" : absl::StrCat("<footer>", page, "</footer>"),
      "</section>\n");
}

SvgSheet::SvgSheet(size_t count, std::string title)
    : count_(count),
      title_(std::move(title)),
      across_(std::clamp<size_t>(count == 4 ? 2 : count, 1, 3)),
      top_(title_.empty() ? 0 : 2 * kFigureMargin) {}

std::string SvgSheet::Opening() const {
  const size_t width = kFigureMargin + across_ * (kFigureSide + kFigureMargin);
  const size_t height =
      top_ +
      (count_ + across_ - 1) / across_ * (kFigureSide + 2 * kFigureMargin) +
      kFigureMargin / 2;
  std::string svg = absl::StrFormat(
      R"(%s width="%d" height="%d" viewBox="0 0 %d %d"><rect width="%d" height="%d" fill="#fff"/>)",
      kSvgOpening, width, height, width, height, width, height);
  if (!title_.empty())
    absl::StrAppendFormat(&svg,
                          R"(<text x="%d" y="38" font-size="26">%s</text>)",
                          kFigureMargin, EscapeMarkup(title_));
  return svg;
}

std::string SvgSheet::Place(const Figure& figure, size_t position) const {
  const size_t x =
      kFigureMargin + position % across_ * (kFigureSide + kFigureMargin);
  const size_t y = top_ +
                   position / across_ * (kFigureSide + 2 * kFigureMargin) +
                   3 * kFigureMargin / 2;
  // A long caption shrinks to the width of its grid. A letter is about half as
  // wide as the font is large.
  const size_t font_size =
      std::clamp<size_t>(2 * kFigureSide / (figure.caption.size() + 1), 4, 16);
  return absl::StrFormat(
      "\n<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text><svg x=\"%d\" "
      "y=\"%d\" width=\"%d\" height=\"%d\">%s</svg>",
      x + 2, y - 8, font_size, EscapeMarkup(figure.caption), x, y, kFigureSide,
      kFigureSide, figure.svg);
}

}  // namespace rendering

std::string SheetSvg(std::span<const Figure> figures,
                     const std::string& title) {
  const rendering::SvgSheet sheet(figures.size(), title);
  std::string svg = sheet.Opening();
  for (size_t i = 0; i < figures.size(); ++i) svg += sheet.Place(figures[i], i);
  return svg + rendering::SvgSheet::Closing();
}

std::string HtmlSheets(std::span<const Figure> figures, size_t per_page,
                       const std::string& heading) {
  per_page = std::max<size_t>(per_page, 1);
  std::string html;
  for (size_t first = 0; first < figures.size(); first += per_page)
    html += rendering::HtmlSheet(
        figures.subspan(first, std::min(per_page, figures.size() - first)),
        per_page, heading, 0);
  return html;
}

}  // namespace gavotte::sudoku
