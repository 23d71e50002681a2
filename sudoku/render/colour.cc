#include "sudoku/render/colour.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::rendering {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

std::optional<Colour> ColourOfHex(std::string_view hex) {
  const size_t each = hex.size() > 4 ? 2 : 1;
  if ((hex.size() != 3 * each && hex.size() != 4 * each) ||
      hex.find_first_not_of(kHexDigits) != hex.npos)
    return std::nullopt;
  std::array<int, 4> parts = {0, 0, 0, 255};
  for (size_t at = 0; at < hex.size(); at += each)
    parts[at / each] = static_cast<int>(16 * kHexDigits.find(hex[at]) +
                                        kHexDigits.find(hex[at + each - 1]));
  return Colour{parts[0], parts[1], parts[2], parts[3]};
}

std::optional<Colour> ColourOfFunction(const std::string& call) {
  const std::vector<std::string> words =
      absl::StrSplit(call, absl::ByAnyChar("(), /"), absl::SkipEmpty());
  if (words.size() != 4 && words.size() != 5) return std::nullopt;
  std::array<int, 4> parts = {0, 0, 0, 255};
  for (size_t i = 1; i < words.size(); ++i) {
    double part = 0;
    if (!absl::SimpleAtod(words[i], &part)) return std::nullopt;
    if (i == 4) part *= 255;
    if (std::isnan(part) || part < 0 || part > 255) return std::nullopt;
    parts[i - 1] = static_cast<int>(std::lround(part));
  }
  return Colour{parts[0], parts[1], parts[2], parts[3]};
}

}  // namespace

std::optional<Colour> Colour::Parse(std::string_view css) {
  static constexpr std::pair<std::string_view, std::string_view> kNames[] = {
      {"none", "0000"},        {"transparent", "0000"}, {"black", "000"},
      {"white", "fff"},        {"grey", "808080"},      {"gray", "808080"},
      {"lightgrey", "d3d3d3"}, {"lightgray", "d3d3d3"}, {"silver", "c0c0c0"},
      {"red", "f00"},          {"orange", "ffa500"},    {"gold", "ffd700"},
      {"yellow", "ff0"},       {"green", "008000"},     {"lime", "0f0"},
      {"teal", "008080"},      {"cyan", "0ff"},         {"blue", "00f"},
      {"purple", "800080"},    {"magenta", "f0f"},      {"pink", "ffc0cb"},
      {"brown", "a52a2a"}};
  const std::string lower = absl::AsciiStrToLower(text::Absl(text::Trim(css)));
  if (lower.starts_with('#'))
    return ColourOfHex(std::string_view(lower).substr(1));
  if (lower.starts_with("rgb")) return ColourOfFunction(lower);
  for (const auto& [name, hex] : kNames) {
    if (name == lower) return ColourOfHex(hex);
  }
  return std::nullopt;
}

std::string Colour::Css() const {
  std::string css = absl::StrFormat("#%02x%02x%02x", red, green, blue);
  if (alpha < 255) absl::StrAppendFormat(&css, "%02x", alpha);
  return css;
}

Colour Colour::Grey() const {
  const int level = (299 * red + 587 * green + 114 * blue) / 1000;
  return {level, level, level, alpha};
}

Colour Colour::OnPaper(double strength) const {
  const auto mixed = [&](int part) {
    return 255 - static_cast<int>((255 - part) * strength * alpha / 255);
  };
  return {mixed(red), mixed(green), mixed(blue)};
}

std::optional<Hue> Colour::hue() const {
  constexpr int kLeastChroma = 16;
  const auto [least, most] = std::minmax({red, green, blue});
  if (!is_visible() || most - least < kLeastChroma) return std::nullopt;
  const double chroma = most - least;
  // On the colour wheel, from red.
  const double degrees =
      std::fmod(60 * (most == red     ? (green - blue) / chroma + 6
                      : most == green ? (blue - red) / chroma + 2
                                      : (red - green) / chroma + 4),
                360);
  if (degrees < 11 || degrees >= 345)
    return least > 170 ? Hue{"pink", "pk"} : Hue{"red", "r"};
  if (degrees < 47)
    return most < 200 ? Hue{"brown", "br"} : Hue{"orange", "or"};
  if (degrees < 70) return Hue{"yellow", "y"};
  if (degrees < 160) return Hue{"green", "g"};
  if (degrees < 185) return Hue{"turquoise", "t"};
  if (degrees < 255) return Hue{"blue", "b"};
  return degrees < 305 ? Hue{"purple", "p"} : Hue{"pink", "pk"};
}

}  // namespace gavotte::sudoku::rendering
