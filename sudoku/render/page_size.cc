// Reads a trim size as people write it.

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/book.h"

namespace gavotte::sudoku {
namespace {

struct PageSide {
  double millimetres() const {
    return number * (unit == "in" ? 25.4 : unit == "cm" ? 10 : 1);
  }
  std::string Css() const { return absl::StrCat(number, text::Absl(unit)); }

  double number = 0;
  std::string_view unit;  // Empty if it has none.
};

bool SkipWord(std::string_view word, std::string_view& rest) {
  if (!rest.starts_with(word)) return false;
  rest = text::Trim(rest.substr(word.size()));
  return true;
}

bool TakePageSide(std::string_view& rest, PageSide& side) {
  const std::string_view number =
      rest.substr(0, rest.find_first_not_of("0123456789."));
  SkipWord(number, rest);
  for (const std::string_view unit : {"mm", "cm", "in"}) {
    if (side.unit.empty() && SkipWord(unit, rest)) side.unit = unit;
  }
  return absl::SimpleAtod(text::Absl(number), &side.number);
}

}  // namespace

absl::StatusOr<PageSize> PageSize::Parse(std::string_view text) {
  static constexpr std::pair<std::string_view, std::string_view> kNamed[] = {
      {"a3", "297x420mm"},      {"a4", "210x297mm"},  {"a5", "148x210mm"},
      {"a6", "105x148mm"},      {"b5", "176x250mm"},  {"letter", "8.5x11in"},
      {"usletter", "8.5x11in"}, {"legal", "8.5x14in"}};
  constexpr int kShortestSide = 75;
  constexpr int kLongestSide = 1000;
  const std::string plain = absl::StrReplaceAll(
      absl::AsciiStrToLower(text::Absl(text)), {{"×", "x"},
                                                {"*", "x"},
                                                {"by", "x"},
                                                {",", "."},
                                                {"\u00a0", " "},
                                                {"inches", "in"},
                                                {"inch", "in"},
                                                {"\"", "in"},
                                                {"″", "in"},
                                                {"”", "in"}});
  const std::string name = absl::StrReplaceAll(plain, {{" ", ""}, {"-", ""}});
  for (const auto& [known, size] : kNamed) {
    if (name == known) return Parse(size);
  }
  const auto refuse = [&](const std::string& reason) {
    return absl::InvalidArgumentError(
        absl::StrCat("the page size ", text::Quote(text), " ", reason));
  };
  std::string_view rest = text::Trim(plain);
  PageSide width;
  PageSide height;
  const bool has_width = TakePageSide(rest, width);
  SkipWord("x", rest);
  if (!has_width || !TakePageSide(rest, height) || !rest.empty())
    return refuse(
        "is not understood; give a width and a height, such as 6x9in or "
        "152x229mm, or one of a3, a4, a5, a6, b5, letter and legal");
  if (height.unit.empty())
    return refuse("needs a unit at its end: in, mm or cm");
  if (width.unit.empty()) width.unit = height.unit;
  const auto [shorter, longer] =
      std::minmax({width.millimetres(), height.millimetres()});
  if (shorter < kShortestSide || longer > kLongestSide)
    return refuse(absl::StrCat("is too ",
                               shorter < kShortestSide ? "small" : "large",
                               "; each side must be from ", kShortestSide,
                               " to ", kLongestSide, " mm"));
  return PageSize(width.millimetres(), height.millimetres(),
                  absl::StrCat(width.Css(), " ", height.Css()));
}

}  // namespace gavotte::sudoku
