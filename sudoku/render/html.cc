#include "sudoku/render.h"
#include "sudoku/render/escape.h"
#include "sudoku/render/pages.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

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
.sheet h1 { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
.sheet + .sheet { break-before: page }
@media print { .sheet { margin: 0 } }
.sheet div { display: grid; gap: 6mm 8mm; justify-content: center }
figure { margin: 0; break-inside: avoid; min-width: 0 }
figcaption { font-size: 10pt; height: 6mm; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.card { display: flex; gap: 6mm; padding: 4mm 0; border-top: 1px solid #ccc; break-inside: avoid }
.card svg { flex: none; width: 88mm; height: 88mm }
.card:has(br) { flex-direction: column; break-inside: auto }
.card:has(br) svg { width: 150mm; height: 150mm; break-inside: avoid }
.card p { margin: 0; overflow-wrap: anywhere }
)";

}  // namespace

std::string rendering::DocumentOpening(const std::string& title,
                                       const std::string& style) {
  return absl::StrCat(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta "
      "charset=\"utf-8\"><title>",
      EscapeMarkup(title), "</title><style>", style, "</style></head><body>\n");
}

std::string HtmlOpening(const std::string& title) {
  return rendering::DocumentOpening(title, kStyle);
}

std::string HtmlHeading(const std::string& heading) {
  return absl::StrCat("<h1>", EscapeMarkup(heading), "</h1>\n");
}

std::string HtmlClosing() { return "</body></html>\n"; }

std::string HtmlCard(const std::string& heading, const std::string& words,
                     const std::string& svg) {
  const std::string lines =
      absl::StrJoin(absl::StrSplit(words, '\n'), "<br>",
                    [](std::string* out, absl::string_view line) {
                      *out += EscapeMarkup(std::string(line));
                    });
  return absl::StrCat("<section class=\"card\">", svg, "<div><h2>",
                      EscapeMarkup(heading), "</h2><p>", lines,
                      "</p></div></section>\n");
}

}  // namespace gavotte::sudoku
