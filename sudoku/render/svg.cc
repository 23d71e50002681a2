#include "sudoku/render.h"
#include "sudoku/render/escape.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "sudoku/human/position.h"
#include "sudoku/render/rule_painter.h"

namespace gavotte::sudoku {
namespace {

using internal::Canvas;
using rendering::kUnit;

constexpr const char* kSvgOpening =
    R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica,Arial,sans-serif")";

std::vector<std::string> WrapLines(const std::vector<std::string>& sentences,
                                   size_t width) {
  std::vector<std::string> lines;
  for (const std::string& sentence : sentences) {
    lines.emplace_back();
    for (const absl::string_view word : absl::StrSplit(sentence, ' ')) {
      if (lines.back().size() + word.size() >= width) lines.emplace_back();
      absl::StrAppend(&lines.back(), lines.back().empty() ? "" : " ", word);
    }
  }
  return lines;
}

class GridPainter {
 public:
  GridPainter(const Record& record, const Overlay& overlay)
      : record_(record),
        overlay_(overlay),
        rules_(record.puzzle.rules),
        size_(rules_.size()),
        marks_(rules_) {}

  std::string Paint() {
    // Words are sized so that a line holds so many characters.
    constexpr int kLineLength = 64;
    const int margin = marks_.margin() + 2;
    const int side = size_ * kUnit + 2 * margin;
    const double pitch = side * 2.5 / kLineLength;
    const std::vector<std::string> words =
        WrapLines(DescribeRules(rules_, Wording::kBeyondMarks), kLineLength);
    const double height =
        side +
        (words.empty() ? 0 : pitch * (static_cast<double>(words.size()) + 0.5));
    absl::StrAppendFormat(
        &svg_,
        R"(%s viewBox="%d %d %d %.0f" text-anchor="middle"><rect x="%d" y="%d" width="%d" height="%.0f" fill="#fff"/>)",
        kSvgOpening, -margin, -margin, side, height, -margin, -margin, side,
        height);
    absl::StrAppend(&svg_, marks_.layer(Canvas::kShading),
                    marks_.layer(Canvas::kLines),
                    marks_.layer(Canvas::kShapes));
    PaintShading();
    PaintLines();
    svg_ += marks_.layer(Canvas::kLabels);
    if (overlay_.step != nullptr) PaintStep(*overlay_.step);
    PaintDigits();
    for (int line = 0; line < std::ssize(words); ++line) {
      absl::StrAppendFormat(
          &svg_,
          R"(<text x="%d" y="%.1f" font-size="%.1f" text-anchor="start">%s</text>)",
          2 - margin, side - margin + pitch * (line + 1.1), 0.8 * pitch,
          EscapeMarkup(words[line]));
    }
    return svg_ + "</svg>";
  }

 private:
  int X(Cell cell) const { return cell % size_ * kUnit; }
  int Y(Cell cell) const { return cell / size_ * kUnit; }
  int marks_across() const {
    return static_cast<int>(std::ceil(std::sqrt(size_)));
  }

  std::pair<double, double> MarkCentre(Candidate mark) const {
    const int across = marks_across();
    const int row = (mark.digit - 1) / across;
    const double pitch = (kUnit - 4.0) / across;
    return {X(mark.cell) + 2 + pitch * ((mark.digit - 1) % across + 0.5),
            Y(mark.cell) + 2 + pitch * (row + 0.5)};
  }

  void Shade(std::span<const Cell> cells, const char* colour) {
    for (const Cell cell : cells) {
      absl::StrAppendFormat(
          &svg_,
          R"(<rect x="%d" y="%d" width="%d" height="%d" fill="%s" style="mix-blend-mode:multiply"/>)",
          X(cell), Y(cell), kUnit, kUnit, colour);
    }
  }

  void PaintShading() {
    Shade(overlay_.shaded, "#ffcdd2");
    if (overlay_.step == nullptr) return;
    for (const int house : overlay_.step->other_houses)
      Shade(rules_.houses()[house].cells, "#f1f1f1");
    for (const int house : overlay_.step->houses)
      Shade(rules_.houses()[house].cells, "#e1effc");
    Shade(overlay_.step->other_cells, "#ffe8cf");
    Shade(overlay_.step->cells, "#fff3b0");
  }

  void PaintLines() {
    std::vector<int> region(rules_.num_cells());
    for (const House& house : rules_.houses()) {
      const bool drawn =
          house.kind == House::Kind::kRegion ||
          (house.kind == House::Kind::kBox && rules_.has_boxes());
      for (const Cell cell : house.cells)
        region[cell] += drawn ? house.number : 0;
    }
    const int side = size_ * kUnit;
    std::string thin;
    std::string thick = absl::StrFormat("M0 0H%dV%dH0z", side, side);
    for (int line = kUnit; line < side; line += kUnit)
      absl::StrAppendFormat(&thin, "M%d 0V%dM0 %dH%d", line, side, line, side);

    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      if (X(cell) > 0 && region[cell] != region[cell - 1])
        absl::StrAppendFormat(&thick, "M%d %dv%d", X(cell), Y(cell), kUnit);
      if (Y(cell) > 0 && region[cell] != region[cell - size_])
        absl::StrAppendFormat(&thick, "M%d %dh%d", X(cell), Y(cell), kUnit);
    }
    absl::StrAppend(
        &svg_, R"(<path fill="none" stroke="#999" stroke-width=".8" d=")", thin,
        R"("/><path fill="none" stroke="#000" stroke-width="2.4" stroke-linecap="square" d=")",
        thick, R"("/>)");
  }

  void Ring(Candidate mark, const char* colour) {
    const auto [x, y] = MarkCentre(mark);
    absl::StrAppendFormat(&svg_,
                          R"(<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>)",
                          x, y, 0.48 * kUnit / marks_across(), colour);
  }

  void PaintStep(const Step& step) {
    for (const Chain& chain : step.chains) {
      for (const Link& link : chain) {
        const auto [x, y] = MarkCentre(link.candidate);
        for (const int reason : link.because) {
          const auto [from_x, from_y] = MarkCentre(chain[reason].candidate);
          absl::StrAppendFormat(
              &svg_,
              R"(<path stroke="#7b4fc0" opacity=".7" %sd="M%.1f %.1fL%.1f %.1f"/>)",
              link.holds ? "" : R"(stroke-dasharray="3 2" )", from_x, from_y, x,
              y);
        }
      }
    }
    for (const Chain& chain : step.chains) {
      for (const Link& link : chain)
        Ring(link.candidate, link.holds ? "#a8d1ff" : "#ffe08a");
    }
    for (const Candidate mark : step.eliminate) Ring(mark, "#ff9a9a");
    for (const Candidate mark : step.place) Ring(mark, "#86dc8c");
  }

  void Write(int digit, double x, double y, double height, const char* style) {
    absl::StrAppendFormat(
        &svg_, R"(<text x="%.1f" y="%.1f" font-size="%.1f"%s>%s</text>)", x,
        y + 0.36 * height, height, style,
        EscapeMarkup(record_.symbols.symbol(digit)));
  }

  void PaintDigits() {
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      const int clue = record_.puzzle.clues[cell];
      const int digit =
          clue != 0 || overlay_.filled.empty() ? clue : overlay_.filled[cell];
      if (digit != 0)
        Write(digit, X(cell) + 0.5 * kUnit, Y(cell) + 0.5 * kUnit, 0.6 * kUnit,
              clue != 0 ? R"( font-weight="bold")" : R"( fill="#2456a6")");
      if (digit != 0 || overlay_.marks.empty()) continue;
      for (const int mark : human::DigitsIn(overlay_.marks[cell])) {
        const auto [x, y] = MarkCentre({cell, mark});
        Write(mark, x, y, 0.78 * kUnit / marks_across(), R"( fill="#444")");
      }
    }
  }

  const Record& record_;
  const Overlay& overlay_;
  const Rules& rules_;
  const int size_;
  const rendering::RulePainter marks_;
  std::string svg_;
};

}  // namespace

std::string GridSvg(const Record& record, const Overlay& overlay) {
  return GridPainter(record, overlay).Paint();
}

std::string SheetSvg(std::span<const Figure> figures,
                     const std::string& title) {
  constexpr size_t kSide = 360;
  constexpr size_t kMargin = 24;
  const size_t across =
      std::clamp<size_t>(figures.size() == 4 ? 2 : figures.size(), 1, 3);
  const size_t top = title.empty() ? 0 : 2 * kMargin;
  const size_t width = kMargin + across * (kSide + kMargin);
  const size_t height =
      top + (figures.size() + across - 1) / across * (kSide + 2 * kMargin) +
      kMargin / 2;
  std::string svg = absl::StrFormat(
      R"(%s width="%d" height="%d" viewBox="0 0 %d %d"><rect width="%d" height="%d" fill="#fff"/>)",
      kSvgOpening, width, height, width, height, width, height);
  if (!title.empty())
    absl::StrAppendFormat(&svg,
                          R"(<text x="%d" y="38" font-size="26">%s</text>)",
                          kMargin, EscapeMarkup(title));
  for (size_t i = 0; i < figures.size(); ++i) {
    const size_t x = kMargin + i % across * (kSide + kMargin);
    const size_t y = top + i / across * (kSide + 2 * kMargin) + 3 * kMargin / 2;
    absl::StrAppendFormat(
        &svg,
        "\n<text x=\"%d\" y=\"%d\" font-size=\"16\">%s</text><svg x=\"%d\" "
        "y=\"%d\" width=\"%d\" height=\"%d\">%s</svg>",
        x + 2, y - 8, EscapeMarkup(figures[i].caption), x, y, kSide, kSide,
        figures[i].svg);
  }
  return svg + "\n</svg>\n";
}

}  // namespace gavotte::sudoku
