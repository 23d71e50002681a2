#include "sudoku/render/book_html.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "sudoku/render/escape.h"
#include "sudoku/render/metrics.h"
#include "sudoku/render/pages.h"

namespace gavotte::sudoku::rendering {
namespace {

constexpr Type kHeadType = {3.2, 5};
constexpr Type kContentsType = {3.5, 6};
constexpr int kHeadingLines = 3;  // Above the contents.

// Odd pages lie on the right. `Opening` adds the lengths that the layout uses.
constexpr const char* kBookStyle = R"(
body { margin: 0; color: #000; font-family: Helvetica, Arial, "Liberation Sans", sans-serif; overflow-wrap: anywhere }
h1, h2, p, figure { margin: 0 }
h2 { font-size: 6.5mm }
.page { position: relative; margin: 0 auto; break-inside: avoid }
.page + .page { break-before: page }
header { display: flex; justify-content: space-between; border-bottom: .2mm solid; white-space: nowrap }
header h1 { font-size: inherit }
footer { position: absolute; bottom: 0; left: 0 }
.page:nth-of-type(odd) header { flex-direction: row-reverse }
.page:nth-of-type(odd) footer { left: auto; right: 0 }
main { position: absolute; width: 100% }
figure { position: absolute }
figcaption { display: grid; align-content: end; box-sizing: border-box }
figure > svg { display: block; margin: 0 auto }
.wide figcaption, .wide .short { text-align: center }
.own ~ .key { font-style: italic }
.line { display: flex; gap: 1.5mm; align-items: baseline; color: inherit; text-decoration: none; white-space: nowrap }
.line i { flex: 1; border-bottom: .3mm dotted }
.line.puzzle { padding-left: 4mm }
.line.section { font-weight: bold }
.title { display: flex; flex-direction: column; text-align: center; line-height: 1.2 }
.title::before { content: ""; flex: 2 }
.title::after { content: ""; flex: 3 }
.title hr { width: 30%; margin: 1.2em auto; border: 0; border-top: .4mm solid #000 }
.title p + p { margin-top: .8em; font-size: 75% }
@media screen { body { background: #ddd } .page { background: #fff; border: 14mm solid #fff; margin: 6mm auto } }
)";

std::string FontRule(const char* selector, Type type) {
  return absl::StrFormat("%s { font-size: %.2fmm; line-height: %.2fmm }\n",
                         selector, type.size, type.pitch);
}

std::string PictureHtml(const Placed& placed) {
  const std::string_view svg = placed.entry.picture.svg;
  if (svg.empty()) return "";
  const double width = placed.picture_width;
  const double height = placed.picture_height;
  const std::string sized =
      absl::StrFormat(R"(<svg width="%.2fmm" height="%.2fmm")", width, height);
  if (!placed.is_turned)
    return std::string(sized).append(
        svg.substr(std::string_view("<svg").size()));
  return absl::StrFormat(
      R"svg(%s viewBox="0 0 %.2f %.2f"><g transform="translate(0 %.2f) rotate(-90)"><svg width="%.2f" height="%.2f">%s</svg></g></svg>)svg",
      sized, width, height, height, height, width, std::string(svg));
}

std::string FigureHtml(const Placed& placed) {
  const Entry& entry = placed.entry;
  const bool is_wide =
      placed.picture_width > 0 && placed.width > placed.picture_width + 1;
  std::string html = absl::StrFormat(
      R"(<figure%s style="left: %.2fmm; top: %.2fmm; width: %.2fmm"><figcaption style="height: %.2fmm"><p><strong>%s</strong>%s</p></figcaption>%s)",
      is_wide ? R"( class="wide")" : "", placed.left, placed.top, placed.width,
      placed.caption_height, EscapeMarkup(entry.Name()),
      EscapeMarkup(entry.details), PictureHtml(placed));
  const Picture& picture = entry.picture;
  std::string words;
  bool is_short = true;  // Then it may be centred, as its picture is.
  for (const auto* paragraphs : {&picture.own_words, &picture.words}) {
    for (const std::string& paragraph : *paragraphs) {
      is_short &= TextWidth(paragraph) * kWordsType.size <= placed.width;
      absl::StrAppend(&words, R"(<p class=")",
                      paragraphs == &picture.words ? "key" : "own", R"(">)",
                      EscapeMarkup(paragraph), "</p>");
    }
  }
  if (!words.empty())
    absl::StrAppend(&html, R"(<div class="words)", is_short ? " short" : "",
                    R"(">)", words, "</div>");
  return html + "</figure>\n";
}

// The largest type up to `size` in which a text fits a box.
double SizeToFit(const std::string& text, double size, double width,
                 double height) {
  while (1.2 * size * WrapText(text, width / size / kBoldWidth).size() > height)
    size *= 0.9;
  return size;
}

}  // namespace

size_t BookHtml::contents_per_page() const {
  return static_cast<size_t>(frame_.body_height() / kContentsType.pitch) -
         kHeadingLines;
}

std::string BookHtml::Opening() const {
  // Empty margin boxes keep a browser's own date and address off the page.
  std::string style = absl::StrFormat(
      R"(
@page { %smargin: %.2fmm; @top-center { content: "" } @bottom-center { content: "" } }
@page :right { margin-left: %.2fmm }
@page :left { margin-right: %.2fmm }%s.page { width: %.2fmm; height: %.2fmm }
main { top: %.2fmm; height: %.2fmm }
figcaption { padding-bottom: %.2fmm }
.words { padding-top: %.2fmm }
.words p { padding-bottom: %.2fmm }
)",
      options_.page ? absl::StrCat("size: ", options_.page->css(), "; ") : "",
      frame_.outer, frame_.inner, frame_.inner, kBookStyle, frame_.width,
      frame_.height, Frame::kHead, frame_.body_height(), kCaptionGap, kWordsGap,
      kParagraphGap);
  absl::StrAppend(
      &style, FontRule("header, footer", kHeadType),
      FontRule(".words", kWordsType), FontRule(".line", kContentsType),
      options_.ink == Ink::kBlack ? "body { font-variant-emoji: text }\n" : "");
  return DocumentOpening(options_.title, style);
}

std::string BookHtml::TitlePage(const std::string& subtitle) const {
  const double size = std::min(frame_.width, frame_.height) / 10;
  const double small = SizeToFit(options_.author, std::max(0.45 * size, 3.5),
                                 frame_.width, 0.15 * frame_.height);
  return absl::StrFormat(
      "<section class=\"page title\" style=\"font-size: %.2fmm\"><h1 "
      "style=\"font-size: %.2fmm\">%s</h1><hr><p>%s</p><p>%s</p></section>\n",
      small, SizeToFit(options_.title, size, frame_.width, 0.4 * frame_.height),
      EscapeMarkup(options_.title), EscapeMarkup(options_.author),
      EscapeMarkup(subtitle));
}

std::string BookHtml::ContentsPage(std::span<const ContentsLine> lines,
                                   size_t number) const {
  constexpr double kRoomForNumber = 22;
  const double width = (frame_.width - kRoomForNumber) / kContentsType.size;
  std::string body =
      absl::StrFormat("<h2 style=\"line-height: %.2fmm\">Contents</h2>\n",
                      kHeadingLines * kContentsType.pitch);
  for (const ContentsLine& line : lines)
    absl::StrAppendFormat(
        &body,
        "<a class=\"line %s\" "
        "href=\"#page-%d\"><span>%s</span><i></i><span>%d</span></a>\n",
        line.is_section ? "section" : "puzzle", line.page,
        EscapeMarkup(
            Shortened(line.text, line.is_section ? width / kBoldWidth : width)),
        line.page);
  return NumberedPage("", absl::StrCat("<main>\n", body, "</main>"), number);
}

std::string BookHtml::FigurePage(const Page& page, const Setting& setting,
                                 const std::string& heading,
                                 size_t number) const {
  std::string body = absl::StrFormat(
      "<main style=\"font-size: %.2fmm; line-height: %.2fmm\">\n",
      setting.caption.size, setting.caption.pitch);
  for (const Placed& placed : page) body += FigureHtml(placed);
  return NumberedPage(heading, body + "</main>", number);
}

std::string BookHtml::BlankPage() {
  return "<section class=\"page\"></section>\n";
}

std::string BookHtml::NumberedPage(const std::string& heading,
                                   const std::string& main,
                                   size_t number) const {
  const double width = frame_.width / kHeadType.size;
  const std::string head = Shortened(heading, 0.5 * width / kBoldWidth);
  return absl::StrFormat(
      "<section class=\"page\" "
      "id=\"page-%d\"><header><h1>%s</h1><span>%s</span></header>%s<footer>%d</"
      "footer></section>\n",
      number, EscapeMarkup(head),
      EscapeMarkup(
          Shortened(options_.title, width - kBoldWidth * TextWidth(head) - 2)),
      main, number);
}

}  // namespace gavotte::sudoku::rendering
