#include "sudoku/forms/grid/rows.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {
namespace {

// Whether cells read 1 2 3, 0 1 2, A B C (perhaps without I) or r1 r2 r3.
bool AreLabels(const Cells& cells) {
  std::string joined;
  for (std::string_view cell : cells) {
    if (cell.size() > 1 && absl::ascii_isalpha(cell[0])) cell.remove_prefix(1);
    absl::StrAppend(&joined, absl::AsciiStrToUpper(text::Absl(cell)));
  }
  for (const std::string_view labels :
       {"12345678910111213141516171819202122232425",
        "0123456789101112131415161718192021222324", "123456789ABCDEFGHIJKLMNOP",
        "ABCDEFGHIJKLMNOPQRSTUVWXY", "ABCDEFGHJKLMNOPQRSTUVWXYZ"}) {
    if (joined.size() >= cells.size() && labels.starts_with(joined))
      return true;
  }
  return false;
}

// Removes the first or last column if it holds labels, or nothing at all, as
// where each row ends in a separator.
bool DropEdgeColumn(std::vector<Cells>& rows, bool first) {
  Cells edge;
  for (const Cells& row : rows) {
    if (row.empty()) return false;
    edge.push_back(first ? row.front() : row.back());
  }
  const auto is_empty = [](std::string_view cell) { return cell.empty(); };
  if (!std::all_of(edge.begin(), edge.end(), is_empty) && !AreLabels(edge)) {
    return false;
  }
  for (Cells& row : rows) row.erase(first ? row.begin() : row.end() - 1);
  return true;
}

GridText SplitBoard(std::string_view text) {
  std::vector<Row> rows;
  Cells all;
  while (!text.empty()) {
    const std::string_view line = text::TakeLine(text);
    Row row;
    const LineKind kind = ClassifyLine(line, nullptr, row);
    // In a field, a line of unknown symbols is a row too, unless it is short.
    if (kind == LineKind::kRow ||
        (kind == LineKind::kOther && row.split.cells.size() >= kMinSize)) {
      all.insert(all.end(), row.split.cells.begin(), row.split.cells.end());
      rows.push_back(std::move(row));
    }
  }
  // Lines longer than any row are one line that was wrapped.
  if (UsualWidth(rows) > kMaxSize + 1) return {.cells = std::move(all)};
  return AssembleBoard(rows);
}

}  // namespace

GridText SplitGrid(std::string_view text) {
  const std::string_view trimmed = text::Trim(text);
  if (IsScientific(trimmed)) {
    return {.error = absl::StrCat(
                "a spreadsheet has turned the puzzle into the number ",
                text::Absl(trimmed),
                " and its digits are lost; import the column as text")};
  }
  if (trimmed.find_first_of("\r\n") == trimmed.npos || trimmed[0] == '[') {
    constexpr size_t kCells = 81;
    // Spaces are blanks only where nothing else explains the length.
    SplitLine line = SplitCells(trimmed);
    if (text.size() == kCells && line.cells.size() < kCells &&
        text.find_first_not_of("123456789 ") == text.npos) {
      line.cells.clear();
      for (size_t i = 0; i < text.size(); ++i)
        line.cells.push_back(text.substr(i, 1));
    }
    return {.cells = std::move(line.cells)};
  }
  return SplitBoard(text);
}

LineKind ClassifyLine(std::string_view line, const Symbols* symbols, Row& row) {
  if (text::Trim(line).empty() && line.find('\t') == line.npos)
    return LineKind::kEmpty;
  row.split = SplitCells(line);
  const Cells& cells = row.split.cells;
  if (cells.empty()) {
    return line.find_first_not_of(" \t,;\"") == line.npos ? LineKind::kEmpty
                                                          : LineKind::kFrame;
  }
  std::string marks;
  for (const std::string_view cell : cells) {
    for (const char c : cell.empty() ? " " : cell) {
      if (marks.find(c) == marks.npos) marks += c;
    }
  }
  row.only_mark = 0;
  if (marks != "." && marks.find_first_not_of("-_*.~# ") == marks.npos) {
    if (marks.size() > 1 || line.find_first_of("+=") != line.npos)
      return LineKind::kFrame;
    row.only_mark = marks[0];
    // Only a whole empty grid is written with so many dashes.
    if (cells.size() > kMaxSize || cells.size() < kMinSize)
      return LineKind::kFrame;
    return LineKind::kRow;
  }
  return LooksLikeCells(cells, symbols) && !HasStamp(text::Trim(line))
             ? LineKind::kRow
             : LineKind::kOther;
}

Reading ReadingOf(const Row& row) {
  const Cells& cells = row.split.cells;
  const int side = SideOf(cells.size());
  if (side == 0) return Reading::kOneRow;
  DigitSet seen = 0;
  bool repeats = false;
  for (const std::string_view cell : cells) {
    if (IsBlank(cell)) continue;
    const bool letter = absl::ascii_isalpha(cell[0]);
    const int digit = absl::ascii_tolower(cell[0]) - (letter ? 'a' - 1 : '0');
    if (cell.size() > 1 || digit < 1 || digit > side) return Reading::kOneRow;
    const DigitSet bit = DigitBit(digit + (letter ? 9 : 0));
    repeats |= (seen & bit) != 0;
    seen |= bit;
  }
  return repeats ? Reading::kWholePuzzle : Reading::kEither;
}

bool CountsAsRow(const Row& row, std::span<const Row> rows) {
  if (row.only_mark == 0) return true;
  const std::string_view blank = row.only_mark == ' ' ? "" : row.split.cells[0];
  return std::any_of(rows.begin(), rows.end(), [&](const Row& other) {
    const Cells& cells = other.split.cells;
    // An empty last cell alone is only a trailing separator.
    return other.only_mark == 0 && cells.size() == row.split.cells.size() &&
           other.split.spaced == row.split.spaced &&
           std::find(cells.begin(), cells.end() - 1, blank) != cells.end() - 1;
  });
}

size_t UsualWidth(std::span<const Row> rows) {
  std::array<int, kMaxSize + 3> votes = {};
  size_t best = 0;
  for (const Row& row : rows) {
    const size_t width = std::min(row.split.cells.size(), votes.size() - 1);
    if (row.only_mark == 0 && ++votes[width] >= votes[best]) best = width;
  }
  return best;
}

bool IsHeading(const Row& row) {
  Cells cells = row.split.cells;
  std::erase(cells, "");
  const auto is_digit = [](std::string_view cell) {
    return text::IsDigit(cell[0]);
  };
  const auto digits = std::count_if(cells.begin(), cells.end(), is_digit);
  const auto points = std::count(cells.begin(), cells.end(), ".");
  const bool is_number = !row.split.spaced && cells.size() <= 7 &&
                         !cells.empty() && cells[0] != "0" &&
                         is_digit(cells[0]) && points <= 1 &&
                         digits + points == std::ssize(cells);
  return is_number || AreLabels(cells);
}

GridText AssembleBoard(std::span<const Row> rows) {
  std::vector<const Row*> kept;
  for (const Row& row : rows) {
    if (CountsAsRow(row, rows)) kept.push_back(&row);
  }
  size_t width = UsualWidth(rows);
  const auto is_extra = [&](const Row* row) {
    return (kept.size() > width || row->split.cells.size() != width ||
            (row->split.cells[0].empty() && row->only_mark == 0)) &&
           kept.size() >= width && IsHeading(*row);
  };
  while (!kept.empty() && is_extra(kept.front())) kept.erase(kept.begin());
  if (!kept.empty() && is_extra(kept.back())) kept.pop_back();
  // Empty rows around a grid from a spreadsheet.
  while (kept.size() > width && kept.back()->only_mark != 0) kept.pop_back();
  while (kept.size() > width && kept.front()->only_mark != 0)
    kept.erase(kept.begin());

  std::vector<Cells> table;
  table.reserve(kept.size());
  for (const Row* row : kept) table.push_back(row->split.cells);
  for (const bool first : {false, true}) {
    while (width > table.size() && table.size() >= kMinSize &&
           DropEdgeColumn(table, first)) {
      --width;
    }
  }

  GridText grid;
  const bool spaced = !kept.empty() && kept.back()->split.spaced;
  grid.layout = spaced ? Layout::kSpacedRows : Layout::kRows;
  for (size_t i = 0; i < table.size(); ++i) {
    if (table[i].size() != width) {
      grid.error =
          absl::StrCat("row ", i + 1, " has ",
                       text::Plural(table[i].size(), "cell"), ", not ", width);
      if (kept[i]->line != 0)
        absl::StrAppend(&grid.error, " (line ", kept[i]->line, ")");
      return grid;
    }
    grid.cells.insert(grid.cells.end(), table[i].begin(), table[i].end());
  }
  if (table.size() == 1) {
    grid.layout = Layout::kLine;
  } else if (table.size() != width) {
    grid.error =
        absl::StrCat("the grid has ", text::Plural(table.size(), "row"), " of ",
                     width, " cells");
  }
  return grid;
}

}  // namespace gavotte::sudoku::forms
