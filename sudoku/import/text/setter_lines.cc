#include "sudoku/import/text/setter_lines.h"

#include <algorithm>

#include "dlx/base/text.h"
#include "sudoku/forms/setters/setter_puzzle.h"

namespace gavotte::sudoku::reading {

std::optional<SetterLine> FindSetterText(std::string_view line) {
  // A label is short. Without this, a long line would be scanned many times.
  constexpr size_t kLongestLabel = 200;
  // In prose, a shorter word is more likely something else, such as ".Net".
  constexpr size_t kShortestAmongWords = 24;
  for (size_t start = 0; start < std::min(line.size(), kLongestLabel);) {
    const std::string_view rest = line.substr(start);
    std::string_view text = rest.substr(0, rest.find_first_of(" \t"));
    // Interactive Sudoku Solver ignores spaces, so only a remark ends its text.
    const std::string_view spaced = rest.substr(
        0, std::min({rest.find(" #"), rest.find("\t#"), rest.find(" //")}));
    if (exchange::IsIssText(spaced) && !spaced.starts_with("http"))
      text = spaced;
    if ((start == 0 || text.size() >= kShortestAmongWords) &&
        exchange::IsSetterText(text)) {
      const std::string_view label = text::Trim(line.substr(0, start));
      return SetterLine{label.substr(0, label.find_last_not_of(":= ") + 1),
                        text, text::Trim(rest.substr(text.size()))};
    }
    start = line.find_first_not_of(" \t", line.find_first_of(" \t", start));
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku::reading
