// A grid as a picture.

#ifndef SUDOKU_RENDER_SVG_H_
#define SUDOKU_RENDER_SVG_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/human/step.h"
#include "sudoku/io/record.h"

namespace gavotte::sudoku::render {

// For the text and attributes of XML and HTML.
std::string Escape(std::string_view text);

// What is drawn beside the record's clues and rules.
struct Overlay {
  Grid filled;                  // Digits in a lighter hand; may be empty.
  std::vector<DigitSet> marks;  // Pencil marks; may be empty.
  std::vector<Cell> shaded;     // Cells at fault.
  const human::Step* step = nullptr;
};

// An <svg> element that scales to its container.
std::string GridSvg(const io::Record& record, const Overlay& overlay = {});

struct Figure {
  std::string caption;  // Plain text.
  std::string svg;
};

// One document with all the figures, in rows.
std::string SheetSvg(std::span<const Figure> figures, const std::string& title);

}  // namespace gavotte::sudoku::render

#endif  // SUDOKU_RENDER_SVG_H_
