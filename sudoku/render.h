// Draws grids: in characters, as SVG, and on HTML pages for screen and paper.
//
// A record gives the rules and symbols, and must not be malformed. All text is
// plain, and gets escaped.

#ifndef SUDOKU_RENDER_H_
#define SUDOKU_RENDER_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sudoku/explain.h"
#include "sudoku/record.h"

namespace gavotte::sudoku {

// A grid in boxes, for a terminal. Marked cells stand in brackets. Without
// them, `Reader` reads the drawing back.
std::string DrawGrid(const Record& record, const Grid& grid,
                     std::span<const Cell> marked = {});

// The same with all the digits that `position` allows each cell.
std::string DrawCandidates(const Record& record, const Puzzle& position);

enum class Wording : uint8_t {
  kAll,
  kBeyondMarks,  // Only the rules that a solver cannot tell from the picture.
  kNone,
};

enum class Ink : uint8_t {
  kColour,
  kBlack,  // And its greys. A mark that is known by its colour gets a letter.
};

// A sentence for each type of rule beyond rows, columns and regions.
std::vector<std::string> DescribeRules(const Rules& rules,
                                       Wording wording = Wording::kAll,
                                       Ink ink = Ink::kColour);

// Such as "cage of 7 at r1c1 r1c2".
std::string NameRule(const Rule& rule);

// What is drawn beside the record's clues and rules.
struct Overlay {
  Grid filled;                  // Digits in a lighter hand; may be empty.
  std::vector<DigitSet> marks;  // Pencil marks; may be empty.
  std::vector<Cell> shaded;     // Cells at fault.
  const Step* step = nullptr;
  Wording wording =
      Wording::kBeyondMarks;  // The rules to state under the grid.
  Ink ink = Ink::kColour;     // `shaded` and `step` are in colour even so.
};

// An <svg> element that scales to its container. It has the record's own
// drawings, and unless the wording is `kNone` its own rule text.
std::string GridSvg(const Record& record, const Overlay& overlay = {});

// The same on one line and without words, for an editor to draw on. The corner
// of r1c1 is at (0, 0). Attributes give the side of a cell, the board's size,
// its symbols, and the name of each cell or `-` for a hole.
std::string BareSvg(const Record& record, Ink ink = Ink::kColour);

struct Figure {
  std::string caption;  // Plain text.
  std::string svg;
};

// One document with all the figures, in rows.
std::string SheetSvg(std::span<const Figure> figures, const std::string& title);

// A self-contained page is its opening, some of the parts below, and its
// closing.
std::string HtmlOpening(const std::string& title);
std::string HtmlHeading(const std::string& heading);
// A picture with words beside it. `svg` may be empty.
std::string HtmlCard(const std::string& heading, const std::string& words,
                     const std::string& svg);
// Printed sheets of `per_page` figures, each under the heading.
std::string HtmlSheets(std::span<const Figure> figures, size_t per_page,
                       const std::string& heading);
std::string HtmlClosing();

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RENDER_H_
