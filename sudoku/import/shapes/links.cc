#include "sudoku/import/shapes/links.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/cells.h"

namespace gavotte::sudoku::forms::importer {

bool IsLink(std::string_view word) {
  return (word.starts_with("http://") || word.starts_with("https://") ||
          word.starts_with("www.")) &&
         word.find_first_of(" \t\n") == word.npos;
}

std::string WhyLinkIsNotRead(std::string_view link) {
  constexpr size_t kLongestShortLink = 100;
  const auto has = [link](std::string_view word) {
    return link.substr(0, kLongestShortLink).find(word) != link.npos;
  };
  constexpr std::string_view kExports =
      "the full link of f-puzzles, Sudoku Maker or Interactive Sudoku Solver";
  if (link.size() <= kLongestShortLink)
    return absl::StrCat(
        "the link holds no puzzle: a short link only names one on a server, "
        "and nothing is fetched; open it, and export ",
        text::Absl(kExports));
  if (has("penpa") || has("sudokupad") || has("crackingthecryptic"))
    return absl::StrCat("the link holds only a drawing of a puzzle, for ",
                        has("penpa") ? "Penpa" : "SudokuPad",
                        ", and not its rules; export ", text::Absl(kExports),
                        " from the program in which it was set");
  return absl::StrCat(
      "the link holds no puzzle in a form that is read, such as ",
      text::Absl(kExports));
}

LinkParts SplitLink(std::string_view link) {
  // Smaller grids would pass for ids, and no page has a name this long.
  constexpr size_t kLeastCells = 36;
  constexpr size_t kLongestName = 120;
  LinkParts parts;
  for (size_t start = 0; start < link.size();) {
    const std::string_view word =
        link.substr(start, link.find_first_of("/?&=#:;,", start) - start);
    start += word.size() + 1;
    const bool is_grid = word.size() >= kLeastCells &&
                         SideOf(word.size()) != 0 &&
                         word.find_first_not_of("0123456789._-x") == word.npos;
    if (!is_grid) {
      parts.is_packed |= word.size() > kLongestName || word == "load" ||
                         word.starts_with("fpuzzles");
    } else if (parts.grid.empty()) {
      parts.grid = word;
    } else {
      parts.other_grid = word;
    }
  }
  // The solution may come first.
  if (!parts.other_grid.empty() &&
      parts.grid.find_first_not_of("123456789") == link.npos)
    std::swap(parts.grid, parts.other_grid);
  return parts;
}

}  // namespace gavotte::sudoku::forms::importer
