#include "sudoku/render.h"
#include "sudoku/render/escape.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace gavotte::sudoku {
namespace {

// A sheet of 180 by 245 mm fits both A4 and Letter.
constexpr const char* kStyle = R"(
@page { margin: 15mm }
body { font: 11pt/1.45 Helvetica, Arial, sans-serif; color: #111; max-width: 180mm; margin: 0 auto }
@media screen { body { margin: 8mm auto } }
h1 { font-size: 17pt; margin: 0 0 5mm; overflow-wrap: anywhere }
h2 { font-size: 11pt; margin: 0 0 2mm; overflow-wrap: anywhere }
svg { display: block; width: 100%; aspect-ratio: 1 }
.sheet { margin-bottom: 12mm }
.sheet + .sheet { break-before: page }
@media print { .sheet { margin: 0 } }
.sheet div { display: grid; gap: 6mm 8mm; justify-content: center }
figure { margin: 0; break-inside: avoid; min-width: 0 }
figcaption { font-size: 10pt; height: 6mm; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.card { display: flex; gap: 6mm; padding: 4mm 0; border-top: 1px solid #ccc; break-inside: avoid }
.card svg { flex: none; width: 88mm; height: 88mm }
.card p { margin: 0; overflow-wrap: anywhere }
)";

}  // namespace

std::string HtmlOpening(const std::string& title) {
  return absl::StrCat(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta "
      "charset=\"utf-8\"><title>",
      EscapeMarkup(title), "</title><style>", kStyle,
      "</style></head><body>\n");
}

std::string HtmlHeading(const std::string& heading) {
  return absl::StrCat("<h1>", EscapeMarkup(heading), "</h1>\n");
}

std::string HtmlClosing() { return "</body></html>\n"; }

std::string HtmlCard(const std::string& heading, const std::string& words,
                     const std::string& svg) {
  return absl::StrCat("<section class=\"card\">", svg, "<div><h2>",
                      EscapeMarkup(heading), "</h2><p>", EscapeMarkup(words),
                      "</p></div></section>\n");
}

std::string HtmlSheets(std::span<const Figure> figures, size_t per_page,
                       const std::string& heading) {
  per_page = std::max<size_t>(per_page, 1);
  // The number of columns that makes the grids largest.
  size_t columns = 1;
  double side = 0;
  for (size_t across = 1; across <= per_page; ++across) {
    const size_t down = (per_page + across - 1) / across;
    const double fits = std::min(188.0 / static_cast<double>(across) - 8,
                                 236.0 / static_cast<double>(down) - 12);
    if (fits > side) columns = across;
    side = std::max(side, fits);
  }
  std::string html;
  for (size_t first = 0; first < figures.size(); first += per_page) {
    absl::StrAppendFormat(
        &html,
        "<section class=\"sheet\"><h1>%s</h1><div "
        "style=\"grid-template-columns: repeat(%d, %.1fmm)\">\n",
        EscapeMarkup(heading), columns, side);
    for (const Figure& figure :
         figures.subspan(first, std::min(per_page, figures.size() - first))) {
      absl::StrAppend(&html, "<figure><figcaption>",
                      EscapeMarkup(figure.caption), "</figcaption>", figure.svg,
                      "</figure>\n");
    }
    html += "</div></section>\n";
  }
  return html;
}

}  // namespace gavotte::sudoku
