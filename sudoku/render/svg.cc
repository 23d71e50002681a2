#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "dlx/base/text.h"
#include "sudoku/human/paper/chain_wording.h"
#include "sudoku/human/paper/position.h"
#include "sudoku/render.h"
#include "sudoku/render/drawings.h"
#include "sudoku/render/escape.h"
#include "sudoku/render/metrics.h"
#include "sudoku/render/own_words.h"
#include "sudoku/render/picture.h"
#include "sudoku/render/rule_painter.h"
#include "sudoku/render/sketch.h"

namespace gavotte::sudoku {
namespace {

using internal::Canvas;
using rendering::kUnit;
using rendering::Picture;

class GridPainter {
 public:
  GridPainter(const Record& record, const Overlay& overlay)
      : record_(record),
        overlay_(overlay),
        rules_(record.puzzle.rules),
        board_(rules_.board()),
        marks_(rules_, overlay.ink),
        sketch_(marks_) {}

  Picture Paint(bool with_words) && {
    const std::vector<std::string> missing = DrawOwnDrawings(record_, sketch_);
    marks_.Finish();
    absl::StrAppend(&svg_, marks_.layer(Canvas::kShading),
                    marks_.layer(Canvas::kLines),
                    marks_.layer(Canvas::kShapes));
    PaintShading();
    PaintLines();
    svg_ += marks_.layer(Canvas::kLabels);
    if (overlay_.step != nullptr) PaintStep(*overlay_.step);
    PaintDigits();
    svg_ += link_numbers_;

    const int margin = marks_.margin() + 2;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    for (const Cell cell : board_.cells()) {
      left = std::min(left, X(cell) - margin);
      top = std::min(top, Y(cell) - margin);
      right = std::max(right, X(cell) + kUnit + margin);
      bottom = std::max(bottom, Y(cell) + kUnit + margin);
    }
    const int width = right - left;
    Picture picture = {
        .width = 1.0 * width / kUnit,

        .has_small_print = marks_.has_small_print() || !overlay_.marks.empty(),
        .is_whole = missing.empty()};
    if (overlay_.wording != Wording::kNone) {
      picture.own_words = rendering::OwnWordsOf(record_).rules;
      picture.words = OurWords(missing);
    }
    const double height =
        bottom - top +
        (with_words ? PaintWords(picture, left, bottom, width) : 0);
    picture.height = height / kUnit;
    picture.svg = absl::StrFormat(
        R"(%s viewBox="%d %d %d %.0f" text-anchor="middle"><rect x="%d" y="%d" width="%d" height="%.0f" fill="#fff"/>%s</svg>)",
        kSvgOpening, left, top, width, height, left, top, width, height, svg_);
    return picture;
  }

 private:
  std::vector<std::string> OurWords(
      const std::vector<std::string>& missing) const {
    std::vector<std::string> words =
        DescribeRules(rules_, overlay_.wording, overlay_.ink);
    if (overlay_.wording == Wording::kAll && !rules_.options().regions.empty())
      words.insert(words.begin(),
                   "Each outlined region holds every digit once.");
    if (std::string key = sketch_.Key(); !key.empty())
      words.push_back(std::move(key));
    words.insert(words.end(), missing.begin(), missing.end());
    // A rule may have a name that its author gave it.
    for (std::string& sentence : words) sentence = text::Printable(sentence);
    return words;
  }

  // Returns their height.
  double PaintWords(const Picture& picture, int left, int top, int width) {
    constexpr double kLineLength = 31;  // In font sizes.
    const double size = (width - 4) / kLineLength;
    const double pitch = 1.25 * size;
    int lines = 0;
    for (const auto* paragraphs : {&picture.own_words, &picture.words}) {
      for (const std::string& paragraph : *paragraphs) {
        for (const std::string_view line :
             rendering::WrapText(paragraph, kLineLength))
          absl::StrAppendFormat(
              &svg_,
              R"(<text x="%d" y="%.1f" font-size="%.1f" text-anchor="start">%s</text>)",
              left + 2, top + pitch * (lines++ + 1.1), size,
              EscapeMarkup(line));
      }
    }
    return lines == 0 ? 0 : pitch * (lines + 0.5);
  }

  bool is_black() const { return overlay_.ink == Ink::kBlack; }
  int X(Cell cell) const { return board_.PlaceOf(cell).second * kUnit; }
  int Y(Cell cell) const { return board_.PlaceOf(cell).first * kUnit; }
  int marks_across() const {
    return static_cast<int>(std::ceil(std::sqrt(board_.num_digits())));
  }

  // The share of a cell for its pencil marks, which keep below the sums of
  // cages.
  double mark_room() const { return marks_.has_small_print() ? 0.72 : 1; }
  double mark_size() const { return mark_room() * kUnit / marks_across(); }

  std::pair<double, double> MarkCentre(Candidate mark) const {
    const int across = marks_across();
    const int row = (mark.digit - 1) / across;
    const double side = mark_room() * (kUnit - 4.0);
    const double pitch = side / across;
    return {X(mark.cell) + (kUnit - side) / 2 +
                pitch * ((mark.digit - 1) % across + 0.5),
            Y(mark.cell) + (kUnit - side) * (mark_room() < 1 ? 0.76 : 0.5) +
                pitch * (row + 0.5)};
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
    if (!overlay_.step->consequences.empty()) {
      const Step& dead_end = overlay_.step->consequences.back();
      Shade(dead_end.cells.empty() ? rules_.houses()[dead_end.houses[0]].cells
                                   : dead_end.cells,
            "#ffcdd2");
    }
    Shade(overlay_.step->other_cells, "#ffe8cf");
    Shade(overlay_.step->cells, "#fff3b0");
  }

  void PaintLines() {
    const int width = board_.shape().columns * kUnit;
    const int height = board_.shape().rows * kUnit;
    std::string thin;
    std::string thick;
    for (const auto& [row, column] : board_.grids()) {
      const int x = column * kUnit;
      const int y = row * kUnit;
      absl::StrAppendFormat(&thick, "M%d %dH%dV%dH%dz", x, y, x + width,
                            y + height, x);
      for (int line = kUnit; line < std::max(width, height); line += kUnit) {
        if (line < width)
          absl::StrAppendFormat(&thin, "M%d %dV%d", x + line, y, y + height);
        if (line < height)
          absl::StrAppendFormat(&thin, "M%d %dH%d", x, y + line, x + width);
      }
    }
    for (const Cell cell : board_.cells()) {
      const auto borders = [&](Place step) {
        const std::optional<Cell> other = board_.Beside(cell, step);
        return board_.has_regions() && other &&
               board_.region_of(*other) != board_.region_of(cell);
      };
      if (borders({0, -1}))
        absl::StrAppendFormat(&thick, "M%d %dv%d", X(cell), Y(cell), kUnit);
      if (borders({-1, 0}))
        absl::StrAppendFormat(&thick, "M%d %dh%d", X(cell), Y(cell), kUnit);
      if (cell >= board_.area())
        absl::StrAppendFormat(&thin, "M%d %dh%dv%dh%dz", X(cell), Y(cell),
                              kUnit, kUnit, -kUnit);
    }
    absl::StrAppend(
        &svg_, R"(<path fill="none" )",
        // A press makes grey of dots, which would break up so thin a line.
        is_black() ? R"(stroke="#000" stroke-width=".7")"
                   : R"(stroke="#999" stroke-width=".8")",
        R"( d=")", thin, R"("/><path fill="none" stroke="#000" stroke-width=")",
        is_black() ? "3" : "2.4", R"(" stroke-linecap="square" d=")", thick,
        R"("/>)");
  }

  void Ring(Candidate mark, const char* colour) {
    const auto [x, y] = MarkCentre(mark);
    absl::StrAppendFormat(&svg_,
                          R"(<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>)",
                          x, y, 0.48 * mark_size(), colour);
  }

  // It bows towards the middle, which keeps it off the marks in line with its
  // ends.
  void PaintArrow(Candidate from, const Link& link, int number) {
    const auto [x0, y0] = MarkCentre(from);
    const auto [x1, y1] = MarkCentre(link.candidate);
    const double length = std::max(std::hypot(x1 - x0, y1 - y0), 1.0);
    const bool inwards = (y1 - y0) * (board_.num_columns() * kUnit / 2.0 - x0) >
                         (x1 - x0) * (board_.num_rows() * kUnit / 2.0 - y0);
    const double bow =
        (inwards ? 1 : -1) * (0.3 * kUnit + 0.1 * length) / length;
    const double bend_x = (x0 + x1) / 2 + (y1 - y0) * bow;
    const double bend_y = (y0 + y1) / 2 - (x1 - x0) * bow;
    const auto toward_bend = [&](double x, double y, double distance) {
      const double share = distance / std::hypot(bend_x - x, bend_y - y);
      return std::pair(x + (bend_x - x) * share, y + (bend_y - y) * share);
    };
    const double radius = 0.48 * mark_size();
    const auto [start_x, start_y] = toward_bend(x0, y0, radius);
    const auto [tip_x, tip_y] = toward_bend(x1, y1, radius);
    const auto [neck_x, neck_y] = toward_bend(x1, y1, radius + 5);
    const double wing_x = (tip_y - neck_y) / 2;
    const double wing_y = (neck_x - tip_x) / 2;
    const char* const colour = link.holds ? "#0b57d0" : "#c2410c";
    absl::StrAppendFormat(
        &svg_,
        R"(<path fill="none" stroke="%s" %s d="M%.1f %.1fQ%.1f %.1f %.1f %.1f"/><path fill="%s" d="M%.1f %.1fL%.1f %.1fL%.1f %.1fz"/>)",
        colour,
        link.holds ? R"(stroke-width="1.8")"
                   : R"(stroke-width="1.2" stroke-dasharray="3 2")",
        start_x, start_y, bend_x, bend_y, neck_x, neck_y, colour, tip_x, tip_y,
        neck_x + wing_x, neck_y + wing_y, neck_x - wing_x, neck_y - wing_y);
    if (number != 0)
      Label((start_x + 2 * bend_x + neck_x) / 4,
            (start_y + 2 * bend_y + neck_y) / 4, number, colour);
  }

  void Label(double x, double y, int number, const char* colour) {
    absl::StrAppendFormat(
        &link_numbers_,
        R"(<circle cx="%.1f" cy="%.1f" r="4.2" fill="%s"/><text x="%.1f" y="%.1f" font-size="6" font-weight="bold" fill="#fff">%d</text>)",
        x, y, colour, x, y + 2.1, number);
  }

  void PaintStep(const Step& step) {
    for (const auto& [chain, link, number, reasons] :
         human::NumberLinks(step)) {
      if (link->because.empty()) {
        const auto [x, y] = MarkCentre(link->candidate);
        Label(x - 6, y - 6, number, "#222");
      }
      for (const int& reason : link->because)
        PaintArrow((*chain)[reason].candidate, *link,
                   &reason == &link->because.back() ? number : 0);
    }
    for (const Chain& chain : step.chains) {
      for (const Link& link : chain)
        Ring(link.candidate, link.holds ? "#a8d1ff" : "#ffe08a");
    }
    PaintConsequences(step.consequences);
    for (const Candidate mark : step.eliminate) Ring(mark, "#ff9a9a");
    for (const Candidate mark : step.place) Ring(mark, "#86dc8c");
  }

  // Each has its number in the corner of a cell that it changes.
  void PaintConsequences(const std::vector<Step>& lines) {
    std::vector<int> labels_in(board_.num_cells());
    int number = 0;
    for (const Step& line : lines) {
      for (const Candidate mark : line.eliminate) Ring(mark, "#ffe08a");
      for (const Candidate mark : line.place) Ring(mark, "#a8d1ff");
      const Cell cell = !line.eliminate.empty() ? line.eliminate[0].cell
                        : !line.cells.empty()
                            ? line.cells[0]
                            : rules_.houses()[line.houses[0]].cells[0];
      Label(X(cell) + kUnit - 5 - 9 * labels_in[cell]++, Y(cell) + 5, ++number,
            &line == &lines.back() ? "#c2410c" : "#222");
    }
  }

  void Write(int digit, double x, double y, double height, const char* style) {
    absl::StrAppendFormat(
        &svg_, R"(<text x="%.1f" y="%.1f" font-size="%.1f"%s>%s</text>)", x,
        y + 0.36 * height, height, style,
        EscapeMarkup(record_.symbols.symbol(digit)));
  }

  void PaintDigits() {
    // A white edge keeps them legible on a setter's dark drawings.
    if (!sketch_.empty())
      svg_ +=
          R"(<g stroke="#fff" stroke-width="1.6" stroke-linejoin="round" paint-order="stroke">)";
    for (const Cell cell : board_.cells()) {
      const int clue = record_.puzzle.clues[cell];
      const int digit =
          clue != 0 || overlay_.filled.empty() ? clue : overlay_.filled[cell];
      if (digit != 0)
        Write(digit, X(cell) + 0.5 * kUnit, Y(cell) + 0.5 * kUnit, 0.6 * kUnit,
              clue != 0    ? R"( font-weight="bold")"
              : is_black() ? ""
                           : R"( fill="#2456a6")");
      if (digit != 0 || overlay_.marks.empty()) continue;
      for (const int mark : human::DigitsIn(overlay_.marks[cell])) {
        const auto [x, y] = MarkCentre({cell, mark});
        Write(mark, x, y, 0.78 * mark_size(), R"( fill="#444")");
      }
    }
    if (!sketch_.empty()) svg_ += "</g>";
  }

  const Record& record_;
  const Overlay& overlay_;
  const Rules& rules_;
  const Board& board_;
  rendering::RulePainter marks_;
  rendering::Sketch sketch_;
  std::string svg_;
  std::string link_numbers_;  // They go on top of all else.
};

}  // namespace

std::string GridSvg(const Record& record, const Overlay& overlay) {
  return GridPainter(record, overlay).Paint(/*with_words=*/true).svg;
}

Picture rendering::PaintPicture(const Record& record, const Overlay& overlay,
                                bool with_words) {
  return GridPainter(record, overlay).Paint(with_words);
}

}  // namespace gavotte::sudoku
