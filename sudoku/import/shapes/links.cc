#include "sudoku/import/shapes/links.h"

#include <utility>

#include "sudoku/forms/grid/cells.h"

namespace gavotte::sudoku::forms::importer {

bool IsLink(std::string_view word) {
  return (word.starts_with("http://") || word.starts_with("https://") ||
          word.starts_with("www.")) &&
         word.find_first_of(" \t\n") == word.npos;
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
