#include "sudoku/render/rule_painter.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/render/colour.h"
#include "sudoku/render/escape.h"
#include "sudoku/render/metrics.h"

namespace gavotte::sudoku::rendering {
namespace {

double Scaled(double coordinate) { return (coordinate + 0.5) * kUnit; }

Place QuarterOf(internal::Point point) {
  return {static_cast<int>(std::lround(4 * point.y)),
          static_cast<int>(std::lround(4 * point.x))};
}

}  // namespace

RulePainter::RulePainter(const Rules& rules, Ink ink)
    : board_(rules.board()),
      ink_(ink),
      outlines_(rules.num_cells()),
      labels_(rules.num_cells()),
      shades_(rules.num_cells()) {
  for (const internal::Instance& rule :
       internal::RuleSet::Of(rules).instances())
    rule.type->Draw(rule, *this);
}

std::string RulePainter::Paint(const char* attribute, std::string_view css,
                               bool fine) const {
  Colour colour = Colour::Parse(css).value_or(Colour());
  if (!colour.is_visible()) return absl::StrCat(attribute, R"(="none")");
  if (ink_ == Ink::kBlack) {
    // Yellow would vanish, and blue would pass for black and hide a digit.
    constexpr int kDarkest = 0x99;
    constexpr int kPalest = 0xdd;
    const int level = !colour.hue() ? colour.Grey().red
                      : fine        ? 0
                             : std::clamp(colour.Grey().red, kDarkest, kPalest);
    colour = {level, level, level, colour.alpha};
  }
  std::string paint =
      absl::StrCat(attribute, "=\"", colour.Opaque().Css(), "\"");
  if (colour.alpha < 255)
    absl::StrAppendFormat(&paint, R"( %s-opacity="%.2f")", attribute,
                          colour.alpha / 255.0);
  return paint;
}

std::string RulePainter::StyleOf(std::string_view fill, Pen pen) const {
  return absl::StrFormat(
      R"(%s %s stroke-width="%.1f")", Paint("fill", fill),
      Paint("stroke", pen.colour, /*fine=*/pen.width < 0.035),
      pen.width * kUnit);
}

internal::Point RulePainter::PointOf(Cell cell) const {
  return internal::PointAt(board_.PlaceOf(cell));
}

void RulePainter::MakeRoom(Point middle, double radius) {
  reach_ = std::max(reach_, radius - 0.5 +
                                std::max({-middle.x, -middle.y,
                                          middle.x - board_.num_columns() + 1,
                                          middle.y - board_.num_rows() + 1}));
}

int RulePainter::margin() const {
  return static_cast<int>(std::ceil(reach_ * kUnit));
}

std::string RulePainter::PathOf(std::span<const Point> points) {
  std::string path;
  for (const Point point : points)
    absl::StrAppendFormat(&path, "%s%.1f %.1f", path.empty() ? "M" : "L",
                          Scaled(point.x), Scaled(point.y));
  return path;
}

void RulePainter::Line(Layer layer, std::span<const Point> points, Pen pen) {
  // Where grey lines cross, a white edge shows which way each goes on.
  if (ink_ == Ink::kBlack && layer == kLines && pen.width >= 0.1 &&
      Colour::Parse(pen.colour).value_or(Colour()).hue())
    Line(layer, points, {internal::kWhite, pen.width + 0.07});
  absl::StrAppend(&layers_[layer], "<path ", StyleOf("none", pen),
                  R"( stroke-linecap="round" stroke-linejoin="round" d=")",
                  PathOf(points), R"("/>)");
}

void RulePainter::Polygon(Layer layer, std::span<const Point> corners,
                          std::string_view fill, Pen pen) {
  if (layer == kLabels)
    Occupy(0.5 * (corners[0] + corners[corners.size() / 2]));
  absl::StrAppend(&layers_[layer], "<path ", StyleOf(fill, pen), R"( d=")",
                  PathOf(corners), R"(z"/>)");
}

void RulePainter::Disc(Layer layer, Point middle, double radius,
                       std::string_view fill, Pen pen) {
  if (layer == kLabels) Occupy(middle);
  absl::StrAppendFormat(
      &layers_[layer], R"(<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>)",
      Scaled(middle.x), Scaled(middle.y), radius * kUnit, StyleOf(fill, pen));
}

// Every rule's mark beside the grid has a number, so only text sets the margin.
void RulePainter::Text(Point middle, const std::string& text, double height,
                       std::string_view colour) {
  if (!board_.At({static_cast<int>(std::lround(middle.y)),
                  static_cast<int>(std::lround(middle.x))}))
    MakeRoom(middle, 0.4);
  TurnedText(middle, text, height, 0, colour);
}

void RulePainter::TurnedText(Point middle, const std::string& text,
                             double height, double degrees,
                             std::string_view colour) {
  has_small_print_ |= height < 0.3;
  Occupy(middle);
  absl::StrAppendFormat(
      &layers_[kLabels],
      R"(<text x="%.1f" y="%.1f" font-size="%.1f" %s%s>%s</text>)",
      Scaled(middle.x), Scaled(middle.y + 0.36 * height), height * kUnit,
      Paint("fill", colour, /*fine=*/true),
      degrees == 0
          ? ""
          : absl::StrFormat(R"svg( transform="rotate(%.1f %.1f %.1f)")svg",
                            degrees, Scaled(middle.x), Scaled(middle.y)),
      EscapeMarkup(text));
}

bool RulePainter::HasCage(std::span<const Cell> cells) const {
  return cages_.contains({cells.begin(), cells.end()});
}

void RulePainter::Occupy(Point point) {
  if (ink_ == Ink::kBlack) occupied_.insert(QuarterOf(point));
}

int RulePainter::CrowdAt(Point point) const {
  const auto [row, column] = QuarterOf(point);
  int crowd = 0;
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1})
      crowd += static_cast<int>(occupied_.count({row + down, column + right})) *
               (down == 0 && right == 0 ? 4 : 1);
  }
  return crowd;
}

void RulePainter::Letter(std::span<const Point> spots,
                         std::string_view letter) {
  if (ink_ == Ink::kBlack && !letter.empty())
    letters_.emplace_back(std::vector(spots.begin(), spots.end()), letter);
}

void RulePainter::Finish() {
  constexpr double kHeight = 0.23;
  for (const auto& [spots, letter] : std::exchange(letters_, {})) {
    const Point spot = std::ranges::min(
        spots, {}, [this](Point point) { return CrowdAt(point); });
    const double width = kHeight * std::max(TextWidth(letter) + 0.3, 1.2);
    absl::StrAppendFormat(
        &layers_[kLabels],
        R"(<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="2" fill="#fff" stroke="#000" stroke-width=".6"/>)",
        Scaled(spot.x - width / 2), Scaled(spot.y - 0.6 * kHeight),
        width * kUnit, 1.2 * kHeight * kUnit);
    // Small letters have tails, and so stand higher.
    const double lift = letter.find_first_of("gpy") == letter.npos ? 0 : 0.035;
    TurnedText(spot - Point{0, lift}, letter, kHeight, 0, internal::kBlack);
    MakeRoom(spot, width / 2);
  }
}

// A cell that is shaded already keeps a rim of its first colour.
void RulePainter::Shade(std::span<const Cell> cells, std::string_view colour) {
  for (const Cell cell : cells) {
    const int inset = 5 * std::min(shades_[cell]++, 3);
    absl::StrAppendFormat(&layers_[kShading],
                          R"(<rect x="%d" y="%d" width="%d" height="%d" %s/>)",
                          X(cell) + inset, Y(cell) + inset, kUnit - 2 * inset,
                          kUnit - 2 * inset, Paint("fill", colour));
  }
}

// Side by side, for each side that faces no cell of the cage.
std::string RulePainter::SidesOf(std::span<const Cell> cells, int inset) const {
  const int short_reach = kUnit / 2 - inset;
  const auto has = [&](int row, int column) {
    const std::optional<Cell> cell = board_.At({row, column});
    return cell && std::ranges::count(cells, *cell) > 0;
  };
  std::string path;
  for (const Cell cell : cells) {
    const int row = Y(cell) / kUnit;
    const int column = X(cell) / kUnit;
    for (const auto& [down, right] : {std::pair(-1, 0), std::pair(1, 0),
                                      std::pair(0, -1), std::pair(0, 1)}) {
      if (has(row + down, column + right)) continue;
      for (const int end : {-1, 1}) {
        const int along_down = right * end;
        const int along_right = down * end;
        // It stops short at an outer corner, and runs on at an inner one.
        const int reach =
            !has(row + along_down, column + along_right) ? short_reach
            : has(row + along_down + down, column + along_right + right)
                ? kUnit - short_reach
                : kUnit / 2;
        absl::StrAppendFormat(
            &path, "%s%d %d", end < 0 ? "M" : "L",
            column * kUnit + kUnit / 2 + right * short_reach +
                along_right * reach,
            row * kUnit + kUnit / 2 + down * short_reach + along_down * reach);
      }
    }
  }
  return path;
}

// Strokes across the corners at which the pieces of a cage touch. `joined`
// tells whether that leaves it in one piece.
std::string RulePainter::BridgesOf(std::span<const Cell> cells, int inset,
                                   bool& joined) const {
  std::vector<Cell> piece_of(cells.begin(), cells.end());
  std::string path;
  for (const int distance : {1, 2}) {
    for (size_t a = 0; a < cells.size(); ++a) {
      for (size_t b = 0; b < cells.size(); ++b) {
        const int down = (Y(cells[b]) - Y(cells[a])) / kUnit;
        const int right = (X(cells[b]) - X(cells[a])) / kUnit;
        if (down * down + right * right != distance ||
            piece_of[a] == piece_of[b])
          continue;
        std::ranges::replace(piece_of, Cell{piece_of[b]}, Cell{piece_of[a]});
        if (distance == 1) continue;
        const int reach = inset + 3;
        absl::StrAppendFormat(
            &path, "M%d %dl%d %d",
            X(cells[a]) + kUnit / 2 + right * (kUnit / 2 - reach),
            Y(cells[a]) + kUnit / 2 + down * (kUnit / 2 - reach),
            2 * reach * right, 2 * reach * down);
      }
    }
  }
  joined = std::ranges::count(piece_of, piece_of[0]) == std::ssize(piece_of);
  return path;
}

void RulePainter::Cage(std::span<const Cell> cells, const std::string& label,
                       std::string_view outline, std::string_view lettering) {
  int inset = 4;
  bool joined = true;
  if (!outline.empty()) {
    // Where cages overlap, the later one lies further in.
    int depth = 0;
    for (const Cell cell : cells) depth = std::max(depth, outlines_[cell]);
    for (const Cell cell : cells) outlines_[cell] = depth + 1;
    inset += 3 * (depth % 4);
    cages_.emplace(cells.begin(), cells.end());
    const std::string stroke = Paint("stroke", outline, /*fine=*/true);
    const std::string bridges = BridgesOf(cells, inset, joined);
    absl::StrAppendFormat(
        &layers_[kLabels],
        R"(<path fill="none" %s stroke-width=".8" stroke-dasharray="3 2" d="%s"/>)",
        stroke, SidesOf(cells, inset));
    if (!bridges.empty())
      absl::StrAppendFormat(
          &layers_[kLabels],
          R"(<path %s stroke-width="2.2" stroke-linecap="round" d="%s"/>)",
          stroke, bridges);
  }
  // A cage in several pieces has one letter in all its cells.
  const std::string tag =
      joined ? ""
             : absl::StrCat(
                   std::string(1, static_cast<char>('A' + num_scattered_ % 26)),
                   std::string(num_scattered_ / 26, '\''));
  num_scattered_ += joined ? 0 : 1;
  for (const Cell cell : cells) {
    const std::string words = cell != std::ranges::min(cells) || label.empty()
                                  ? tag
                              : joined ? label
                                       : absl::StrCat(tag, "=", label);
    if (words.empty()) continue;
    has_small_print_ = true;
    const Point corner = PointOf(cell) - Point{0.3, 0.3};
    Occupy(corner);
    MakeRoom(corner + Point{TextWidth(words) / 4 - 0.15, 0}, 0);
    absl::StrAppendFormat(
        &layers_[kLabels],
        R"(<text x="%d" y="%d" font-size="10" text-anchor="start" %s stroke="#fff" stroke-width="3" paint-order="stroke">%s</text>)",
        X(cell) + inset - 1, Y(cell) + inset + 7 + 7 * labels_[cell]++,
        Paint("fill", lettering, /*fine=*/true), EscapeMarkup(words));
  }
}

}  // namespace gavotte::sudoku::rendering
