#include "sudoku/read/fields/shape.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read/grid/board.h"

namespace gavotte::sudoku::reading {
namespace {

constexpr size_t kLongestCell = 9;  // Pencil marks.

bool IsJsonCell(const JsonValue& value) {
  return !value.is_container() && value.unquoted().size() <= kLongestCell;
}

std::string_view TextOf(const JsonValue& value,
                        std::deque<std::string>& storage) {
  const std::string_view text = value.unquoted();
  if (!value.is_string() || text.find('\\') == text.npos) return text;
  return Unescape(text, storage.emplace_back());
}

Cells CellsOfRow(const JsonValue& row, std::deque<std::string>& storage) {
  if (!row.is_array()) {
    const std::string_view text = TextOf(row, storage);
    SplitLine split = SplitCells(text);
    if (text.size() == 9 && split.cells.size() < 9 &&
        text.find_first_not_of("123456789 ") == text.npos) {
      split.cells.clear();
      for (size_t i = 0; i < text.size(); ++i)
        split.cells.push_back(text.substr(i, 1));
    }
    return std::move(split.cells);
  }
  Cells cells;
  cells.reserve(row.size());
  for (const JsonValue& cell : row) cells.push_back(TextOf(cell, storage));
  return cells;
}

// Flat arrays have only cells; nine of "53..7...." are rows.
bool IsFlat(const JsonValue& array) {
  if (array.size() == 0) return true;
  const JsonValue& first = *array.begin();
  return IsJsonCell(first) &&
         (!first.is_string() || first.unquoted().size() < kMinSize ||
          array.size() > kMaxSize);
}

}  // namespace

bool IsList(const JsonValue& array, bool complete) {
  // By majority, so that one bad record cannot make a list look like a grid.
  constexpr int kElementsJudged = kMaxSize + 1;
  int judged = 0;
  int wholes = 0;
  int ambiguous = 0;
  std::deque<std::string> storage;
  for (const JsonValue& element : array) {
    if (++judged > kElementsJudged) break;
    if (element.is_object()) return true;
    if (IsJsonCell(element) || (element.is_array() && element.size() == 0))
      continue;
    if (element.is_array() && !IsFlat(element)) return true;
    const Row row{.split = {CellsOfRow(element, storage)}};
    const size_t width = row.split.cells.size();
    if (width > kMaxSize + 1 ||
        element.raw().find("\\n") != std::string_view::npos) {
      return true;
    }
    const Reading reading = ReadingOf(row);
    wholes += reading == Reading::kWholePuzzle ? 1 : 0;
    ambiguous += reading == Reading::kEither ? 1 : 0;
  }
  return 2 * (wholes + ambiguous) > judged && (wholes > 0 || complete) &&
         (wholes + ambiguous == judged || 4 * wholes > judged);
}

GridText SplitJsonGrid(const JsonValue& value,
                       std::deque<std::string>& storage) {
  if (value.is_object() || value.is_null()) {
    return {.error = absl::StrCat("the puzzle is ",
                                  value.is_null() ? "null" : "an object",
                                  ", not a grid")};
  }
  if (!value.is_array()) return SplitGrid(TextOf(value, storage));
  if (IsFlat(value)) return {.cells = CellsOfRow(value, storage)};

  GridText grid{.layout = Layout::kSpacedRows};
  grid.cells.reserve(std::min<size_t>(value.size(), kMaxSize) * value.size());
  size_t number = 0;
  for (const JsonValue& row : value) {
    const Cells cells = CellsOfRow(row, storage);
    if (++number == 1 && row.is_string()) grid.layout = Layout::kRows;
    if (cells.size() != value.size()) {
      grid.error = absl::StrCat("row ", number, " of ", value.size(), " has ",
                                text::Plural(cells.size(), "cell"));
      break;
    }
    grid.cells.insert(grid.cells.end(), cells.begin(), cells.end());
  }
  return grid;
}

Shape ShapeOf(const GridText& grid, GridDecoder& decoder) {
  if (grid.cells.size() < 16 && grid.error.empty()) return Shape::kNone;
  Record record;
  decoder.ReadPuzzle(grid, record);
  const Grid& clues = record.puzzle.clues;
  if (!record.malformed()) {
    return std::count(clues.begin(), clues.end(), 0) > 0 ? Shape::kOpenGrid
                                                         : Shape::kFullGrid;
  }
  // Longer than a hash, or with more blanks than one has zeros.
  const auto blanks = std::count_if(
      grid.cells.begin(), grid.cells.end(),
      [](std::string_view cell) { return cell == "0" || IsBlankMark(cell); });
  const bool sizeable = grid.cells.size() > 64 ||
                        (blanks > 12 && 3 * blanks > std::ssize(grid.cells));
  const bool drawn = grid.layout != Layout::kLine && grid.cells.size() >= 8;
  return (sizeable || drawn) && LooksLikeCells(grid.cells, nullptr)
             ? Shape::kNearMiss
             : Shape::kNone;
}

Shape ShapeOf(const JsonValue& value, GridDecoder& decoder) {
  if (value.is_object() || value.raw().size() < 16) return Shape::kNone;
  // A number that long is a puzzle whose quotes were lost, if anything.
  if (value.is_number() && value.raw().size() < 64) return Shape::kNone;
  if (const std::string_view text = value.unquoted();
      text.size() == 81 && std::all_of(text.begin(), text.end(), [](char c) {
        return c == '.' || text::IsDigit(c);
      })) {
    return text.find('0') != text.npos || text.find('.') != text.npos
               ? Shape::kOpenGrid
               : Shape::kFullGrid;
  }
  if (value.is_array() && IsList(value)) return Shape::kNone;
  std::deque<std::string> storage;
  const GridText grid = SplitJsonGrid(value, storage);
  const bool ragged = value.is_array() && !grid.error.empty() &&
                      value.size() >= 8 && value.size() <= kMaxSize + 1 &&
                      value.begin()->size() >= 8;
  return ragged ? Shape::kNearMiss : ShapeOf(grid, decoder);
}

}  // namespace gavotte::sudoku::reading
