#include "sudoku/render/metrics.h"

#include <cstdint>

#include "dlx/base/text.h"

namespace gavotte::sudoku::rendering {
namespace {

double CharacterWidth(std::string_view character) {
  // In hundredths, from the space to the tilde.
  static constexpr uint8_t kAscii[] = {
      28,  28, 36, 56, 56, 89, 67, 20, 34, 34, 39, 59, 28, 34, 28, 28,
      56,  56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 59, 59, 59, 56,
      102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78,
      67,  78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 28, 28, 28, 47, 56,
      34,  56, 56, 50, 56, 56, 28, 56, 56, 23, 23, 50, 23, 84, 56, 56,
      56,  56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59};
  constexpr double kSlack = 1.02;
  const auto first = static_cast<uint8_t>(character[0]);
  if (first >= ' ' && first <= '~') return kSlack * kAscii[first - ' '] / 100;
  if (character == "·") return 0.35;
  // Other alphabets; then East Asian scripts and signs; then emoji.
  return character.size() <= 2 ? 0.8 : character.size() == 3 ? 1.05 : 1.4;
}

// The number of bytes that fit. There is always room for one character.
size_t LengthWithin(std::string_view text, double width) {
  size_t length = 0;
  while (!text.empty()) {
    const std::string_view character = text::TakeCharacter(text);
    width -= CharacterWidth(character);
    if (width < 0 && length > 0) break;
    length += character.size();
  }
  return length;
}

}  // namespace

double TextWidth(std::string_view text) {
  double width = 0;
  while (!text.empty()) width += CharacterWidth(text::TakeCharacter(text));
  return width;
}

std::vector<std::string_view> WrapText(std::string_view text, double width) {
  std::vector<std::string_view> lines;
  for (text = text::Trim(text); !text.empty();) {
    size_t length = LengthWithin(text, width);
    const size_t space = text.substr(0, length + 1).rfind(' ');
    if (length < text.size() && space != text.npos) length = space;
    lines.push_back(text.substr(0, length));
    text = text::Trim(text.substr(length));
  }
  return lines;
}

std::string Shortened(std::string_view text, double width) {
  constexpr std::string_view kEllipsis = "…";
  if (LengthWithin(text, width) == text.size()) return std::string(text);
  return std::string(
             text.substr(0, LengthWithin(text, width - TextWidth(kEllipsis))))
      .append(kEllipsis);
}

}  // namespace gavotte::sudoku::rendering
