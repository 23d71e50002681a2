// Colours. One from an input reaches a picture only by way of this type.

#ifndef SUDOKU_RENDER_COLOUR_H_
#define SUDOKU_RENDER_COLOUR_H_

#include <optional>
#include <string>
#include <string_view>

namespace gavotte::sudoku::rendering {

// What people call a colour, and its short form in black ink.
struct Hue {
  std::string_view name;
  std::string_view letter;
};

struct Colour {
  // Takes CSS's #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), rgba() and its
  // commonest names.
  static std::optional<Colour> Parse(std::string_view css);

  bool is_visible() const { return alpha > 0; }
  bool shows_on_paper() const {
    return is_visible() && red + green + blue < 3 * 255;
  }
  std::string Css() const;  // With its alpha, unless it is opaque.
  Colour Opaque() const { return {red, green, blue}; }
  Colour Grey() const;  // Of the same lightness.
  // The opaque colour that so much of this one gives on white paper.
  Colour OnPaper(double strength = 1) const;
  // There is none if it looks black, white or grey.
  std::optional<Hue> hue() const;

  // Each from 0 to 255.
  int red = 0;
  int green = 0;
  int blue = 0;
  int alpha = 255;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_COLOUR_H_
