#include "sudoku/render/pages.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "sudoku/render/escape.h"

namespace gavotte::sudoku {
namespace rendering {
namespace {

constexpr size_t kFigureSide = 360;
constexpr size_t kFigureMargin = 24;

std::string HtmlSheet(std::span<const Figure> figures, size_t per_page,
                      const std::string& heading) {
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
  return html + "</div></section>\n";
}

}  // namespace

SvgSheet::SvgSheet(std::span<const double> aspects, std::string title)
    : title_(std::move(title)),
      across_(
          std::clamp<size_t>(aspects.size() == 4 ? 2 : aspects.size(), 1, 3)),
      tops_{title_.empty() ? 0 : 2 * kFigureMargin} {
  for (size_t first = 0; first < aspects.size(); first += across_) {
    const double tallest = std::ranges::max(
        aspects.subspan(first, std::min(across_, aspects.size() - first)));
    tops_.push_back(tops_.back() + std::lround(tallest * kFigureSide) +
                    2 * kFigureMargin);
  }
}

std::string SvgSheet::Opening() const {
  const size_t width = kFigureMargin + across_ * (kFigureSide + kFigureMargin);
  const size_t height = tops_.back() + kFigureMargin / 2;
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
  const size_t row = position / across_;
  const size_t y = tops_[row] + 3 * kFigureMargin / 2;
  const size_t height = tops_[row + 1] - tops_[row] - 2 * kFigureMargin;
  // A long caption shrinks to the width of its grid. A letter is about half as
  // wide as the font is large.
  const size_t font_size =
      std::clamp<size_t>(2 * kFigureSide / (figure.caption.size() + 1), 4, 16);
  return absl::StrFormat(
      "\n<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text><svg x=\"%d\" "
      "y=\"%d\" width=\"%d\" height=\"%d\">%s</svg>",
      x + 2, y - 8, font_size, EscapeMarkup(figure.caption), x, y, kFigureSide,
      height,
      // A picture that is shorter than its row stays with its caption.
      figure.svg.starts_with("<svg ")
          ? absl::StrCat(R"(<svg preserveAspectRatio="xMidYMin")",
                         figure.svg.substr(4))
          : figure.svg);
}

}  // namespace rendering

std::string SheetSvg(std::span<const Figure> figures,
                     const std::string& title) {
  const rendering::SvgSheet sheet(std::vector<double>(figures.size(), 1),
                                  title);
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
        per_page, heading);
  return html;
}

}  // namespace gavotte::sudoku
