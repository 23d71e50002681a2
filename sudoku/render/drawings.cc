#include "sudoku/render/drawings.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/setters/fpuzzles_keys.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/render/item_reader.h"
#include "sudoku/render/metrics.h"

namespace gavotte::sudoku::rendering {
namespace {

using forms::MemberOf;
using forms::Value;
using internal::Point;

constexpr Colour kBlackColour = {0, 0, 0};
constexpr Colour kWhiteColour = {255, 255, 255};
constexpr double kShapeOutline = 0.025;

class DrawingReader {
 public:
  struct Tally {
    int drawn = 0;
    int lost = 0;
  };

  DrawingReader(const Board& board, Sketch& sketch)
      : board_(board), sketch_(sketch) {}

  Tally Draw(const Value& field) {
    tally_ = {};
    const std::string_view key = field.key();
    for (const Value& entry : field) {
      if (key == "line") {
        DrawLines(entry, entry, "outlineC", "width", /*scale=*/0.5);
      } else if (key == "drawings") {
        DrawMakerEntry(entry);
      } else {
        Item([&](ItemReader& read) { DrawEntry(key, entry, read); });
      }
    }
    return tally_;
  }

 private:
  template <typename Drawer>
  void Item(const Drawer& draw) {
    ItemReader read(board_);
    draw(read);
    ++(read.ok() ? tally_.drawn : tally_.lost);
  }

  // The member, or else something without members.
  static const Value& Inner(const Value& object, std::string_view key) {
    static const auto* const nothing =
        new forms::ValueTree(forms::ValueTree::Of(""));
    const Value* const member = MemberOf(object, key);
    return member != nullptr ? *member : *nothing->root();
  }

  void DrawEntry(std::string_view key, const Value& entry, ItemReader& read) {
    if (key == "circle" || key == "rectangle")
      return DrawShape(key == "circle", entry, read);
    if (key == "text")
      return DrawText(entry, 0.8 * read.Length(entry, "size", 0.5), read);
    if (key == "cage")
      return DrawCage(entry, read.ColourOf(entry, "outlineC", kBlackColour),
                      read.ColourOf(entry, "fontC", kBlackColour), read);
    if (key == forms::kShadingField || key == "colors")
      return DrawShades(entry, key == "colors", read);
    if (key.ends_with(forms::kMarksSuffix))
      return DrawMark(key.substr(0, key.size() - forms::kMarksSuffix.size()),
                      entry, read);
    read.Require(false);
  }

  void DrawLines(const Value& entry, const Value& style,
                 std::string_view colour_key, std::string_view width_key,
                 double scale) {
    if (!Inner(entry, "lines").is_array()) ++tally_.lost;
    for (const Value& line : Inner(entry, "lines")) {
      Item([&](ItemReader& read) {
        std::vector<Point> points = read.Points(&line);
        const Colour colour = read.ColourOf(style, colour_key, {170, 170, 170});
        const double width = scale * read.Length(style, width_key, 0.25);
        if (read.ok()) sketch_.AddLine(std::move(points), colour, width);
      });
    }
  }

  void DrawText(const Value& entry, double height, ItemReader& read) {
    const Point middle = read.Middle(entry);
    const std::string words = read.Words(entry, "value", height);
    const double angle = read.Angle(entry);
    const Colour colour = read.ColourOf(entry, "fontC", kBlackColour);
    if (read.ok()) sketch_.AddText(middle, words, height, angle, colour);
  }

  void DrawShape(bool is_round, const Value& entry, ItemReader& read) {
    const Sketch::Shape shape = {
        .is_round = is_round,
        .middle = read.Middle(entry),
        .width = read.Length(entry, "width", 0.5),
        .height = read.Length(entry, "height", 0.5),
        .angle = read.Angle(entry),
        .fill = read.ColourOf(entry, "baseC", kWhiteColour),
        .outline = read.ColourOf(entry, "outlineC", kBlackColour),
        .thickness = kShapeOutline};
    if (!read.ok()) return;
    sketch_.AddShape(shape);
    const double letters =
        std::max(TextWidth(Inner(entry, "value").text()), 1.0);
    DrawText(entry,
             std::max(0.8 * std::min(shape.width / letters, shape.height), 0.2),
             read);
  }

  void DrawCage(const Value& entry, Colour outline, Colour lettering,
                ItemReader& read) {
    const std::vector<Cell> cells = read.Cells(entry);
    const std::string label = read.Words(entry, "value", 0.25);
    // This one tells an app where to lift its fog.
    if (forms::IsAmong(absl::AsciiStrToLower(label), "fow foglight")) return;
    if (read.ok()) sketch_.AddCage(cells, label, outline, lettering);
  }

  // Sudoku Maker has a bit for each colour of a palette that is not in the
  // link, so these stand in for it.
  void DrawShades(const Value& entry, bool is_mask, ItemReader& read) {
    static constexpr Colour kPalette[] = {
        {150, 150, 150}, {255, 110, 110}, {255, 170, 70},  {250, 230, 70},
        {110, 210, 110}, {90, 215, 210},  {110, 160, 255}, {190, 130, 250},
        {255, 130, 200}, {160, 115, 70}};
    const Cell cell = read.CellAt(read.PointNamed(entry.key()));
    std::vector<Colour> colours;
    if (is_mask) {
      const auto mask = static_cast<size_t>(
          read.Number(&entry, 0, (1 << std::size(kPalette)) - 1));
      for (size_t bit = 0; bit < std::size(kPalette); ++bit) {
        if ((mask >> bit) % 2 == 1) colours.push_back(kPalette[bit]);
      }
    } else {
      for (const Value& part : entry.parts()) {
        if (!part.is_container()) colours.push_back(read.ColourOf(part));
      }
    }
    if (!read.ok()) return;
    for (const Colour colour : colours) sketch_.AddShade(cell, colour);
  }

  // The mark of an f-puzzles rule whose value could not be read.
  void DrawMark(std::string_view rule, const Value& entry, ItemReader& read) {
    // The cage itself is a rule, and has its outline.
    if (rule == "killercage")
      return DrawCage(entry, kWhiteColour, kBlackColour, read);
    if (rule == "arrow") return DrawBulb(entry, read);
    const Point middle = read.Middle(entry);
    const bool is_dot = forms::IsAmong(rule, "difference ratio xv");
    read.Require(
        is_dot ||
        forms::IsAmong(
            rule, "quadruple sandwichsum xsum skyscraper littlekillersum"));
    const double height = is_dot ? 0.26 : 0.4;
    const std::string words = read.Words(entry, "value", height);
    if (!read.ok()) return;
    if (is_dot || rule == "quadruple" || rule == "xsum" ||
        rule == "skyscraper") {
      const double size = is_dot ? 0.32 : 0.62;
      sketch_.AddShape({.is_round = rule != "skyscraper",
                        .middle = middle,
                        .width = size,
                        .height = size,
                        .fill = rule == "ratio" ? kBlackColour : kWhiteColour,
                        .outline = rule == "xv" ? kWhiteColour : kBlackColour,
                        .thickness = kShapeOutline});
    }
    sketch_.AddText(middle, words, height, 0,
                    rule == "ratio" ? kWhiteColour : kBlackColour);
    if (const std::string_view way = Inner(entry, "direction").text();
        way.size() == 2) {
      const Point step = {way[1] == 'L' ? -1.0 : 1.0,
                          way[0] == 'U' ? -1.0 : 1.0};
      sketch_.AddArrow(middle + 0.34 * step, 0.3, 0.12,
                       step.y * (90 - 45 * step.x), kBlackColour, 0.03);
    }
  }

  // A ring or a pill that has no arrow.
  void DrawBulb(const Value& entry, ItemReader& read) {
    const std::vector<Point> points = read.Points(MemberOf(entry, "cells"));
    if (read.ok()) sketch_.AddBulb(points);
  }

  void DrawMakerEntry(const Value& entry) {
    const std::string_view type = Inner(entry, "type").text();
    const Value& style = Inner(entry, "style");
    if (type == "2000") {
      DrawLines(entry, style, "color", "thickness", /*scale=*/1);
    } else if (type == "2001") {
      for (const Value& cage : Inner(entry, "cages")) {
        Item([&](ItemReader& read) {
          DrawCage(
              cage, read.ColourOf(Inner(style, "cage"), "color", kBlackColour),
              read.ColourOf(Inner(style, "text"), "color", kBlackColour), read);
        });
      }
    } else if (type == "2002") {
      const std::vector<const Value*> looks = ItemsOf(Inner(entry, "params"));
      for (const Value& symbol : Inner(entry, "symbols"))
        Item([&](ItemReader& read) {
          DrawSymbol(ItemsOf(symbol), looks, read);
        });
    } else {
      ++tally_.lost;
    }
  }

  static std::vector<const Value*> ItemsOf(const Value& list) {
    std::vector<const Value*> items;
    for (const Value& item : list) items.push_back(&item);
    return items;
  }

  // A symbol is x, y and perhaps the index of its look.
  void DrawSymbol(const std::vector<const Value*>& symbol,
                  const std::vector<const Value*>& looks, ItemReader& read) {
    read.Require(symbol.size() >= 2 && !looks.empty());
    if (!read.ok()) return;
    const Point middle = read.PointAt(symbol[0], symbol[1]);
    const Value& look =
        *looks[symbol.size() > 2 ? static_cast<size_t>(read.Number(
                                       symbol[2], 0, looks.size() - 1))
                                 : 0];
    const std::string_view type = Inner(look, "type").text();
    const double angle = read.Angle(look);
    const double thickness = read.Length(look, "strokeWidth", kShapeOutline);
    const Colour stroke = read.ColourOf(look, "stroke", kBlackColour);
    const Colour fill = read.ColourOf(
        look, "fill", type == "text" ? kBlackColour : kWhiteColour);
    if (type == "text") {
      const double height = read.Length(look, "size", 0.5);
      const std::string words = read.Words(look, "text", height);
      read.Require(!words.empty());
      if (read.ok())
        sketch_.AddText(middle, words, height, angle,
                        fill.shows_on_paper() ? fill : stroke);
    } else if (type == "arrow") {
      const double length = read.Length(look, "length", 0.5);
      const double head = read.Length(look, "headSize", 0.2);
      if (read.ok())
        sketch_.AddArrow(middle, length, head, angle, stroke, thickness);
    } else {
      const bool is_round = type == "ellipse";
      const double width = is_round ? 2 * read.Length(look, "rx", 0.25)
                                    : read.Length(look, "width", 0.5);
      const double height = is_round ? 2 * read.Length(look, "ry", 0.25)
                                     : read.Length(look, "height", 0.5);
      read.Require(is_round || type == "rectangle");
      if (read.ok())
        sketch_.AddShape(
            {is_round, middle, width, height, angle, fill, stroke, thickness});
    }
  }

  const Board& board_;
  Sketch& sketch_;
  Tally tally_;
};

}  // namespace

std::vector<std::string> DrawOwnDrawings(const Record& record, Sketch& sketch) {
  if (record.meta.empty() && record.unread.empty()) return {};
  forms::JsonTape tape;
  const Value& meta = tape.ParseMembers(record.meta);
  DrawingReader reader(record.puzzle.rules.board(), sketch);
  std::map<std::string_view, DrawingReader::Tally> tallies;
  // A drawing that the user has waived is no longer unread, but still belongs
  // to the picture. Text comes last, to lie on top of shapes.
  for (const bool is_text : {false, true}) {
    for (const Value& field : meta) {
      if ((field.key() == "text") == is_text)
        tallies[field.key()] = reader.Draw(field);
    }
  }
  std::vector<std::string> sentences;
  for (const UnreadPart& part : record.unread) {
    const auto [drawn, lost] = tallies[part.field];
    if (part.kind == UnreadPart::Kind::kProse || (drawn > 0 && lost == 0))
      continue;
    sentences.push_back(absl::StrCat("Not shown: ", drawn > 0 ? "part of " : "",
                                     "the ",
                                     text::Absl(forms::KindName(part.kind)),
                                     " ", text::Quote(part.field), "."));
  }
  return sentences;
}

}  // namespace gavotte::sudoku::rendering
