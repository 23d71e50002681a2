#include "sudoku/import/shapes/shape.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/picture.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/import/shapes/cell_lists.h"
#include "sudoku/import/shapes/links.h"
#include "sudoku/import/shapes/roles.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr size_t kLongestCell = 9;  // Pencil marks.

bool IsCellValue(const Value& value) {
  return !value.is_container() && value.text().size() <= kLongestCell;
}

Cells CellsOfRow(const Value& row) {
  if (!row.is_array()) {
    const std::string_view text = row.text();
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
  for (const Value& cell : row) cells.push_back(cell.text());
  return cells;
}

// Flat arrays have only cells; nine of "53..7...." are rows.
bool IsFlat(const Value& array) {
  if (array.size() == 0) return true;
  const Value& first = *array.begin();
  return IsCellValue(first) &&
         (!first.is_string() || first.text().size() < kMinSize ||
          array.size() > kMaxSize);
}

}  // namespace

std::string_view PlainCellsOf(const Value& value, std::array<char, 81>& room) {
  constexpr size_t kSide = 9;
  if (!value.is_array())
    return value.text().size() == room.size() ? value.text() : "";
  // With every cell one character long, the counts leave only these two shapes.
  const bool nested =
      value.size() == kSide && value.parts().size() == 1 + kSide + room.size();
  if (!nested &&
      (value.size() != room.size() || value.parts().size() != 1 + room.size()))
    return "";
  const Value* part = &value.front();
  for (size_t row = 0; row < kSide; ++row) {
    if (nested && (!part->is_array() || part->size() != kSide)) return "";
    part += nested ? 1 : 0;
    for (size_t column = 0; column < kSide; ++column, ++part) {
      if (part->text().size() != 1) return "";
      room[row * kSide + column] = part->text()[0];
    }
  }
  return {room.data(), room.size()};
}

namespace {

// Whether its elements are the rows of a board that is wider than any one grid.
bool IsWideBoard(const Value& array) {
  constexpr size_t kFewestRows = 9;
  const auto fits = [](const Value& row) {
    return std::max(row.size(), row.text().size() / 3) <= kMaxSide;
  };
  if (array.size() < kFewestRows || array.size() > kMaxSide ||
      !std::ranges::all_of(array, fits))
    return false;
  const size_t width =
      std::ranges::max(PictureOf(array), {}, &Cells::size).size();
  return width > kMaxSize && width <= kMaxSide && SideOf(width) == 0;
}

}  // namespace

bool IsList(const Value& array, bool complete) {
  // By majority, so that one bad record cannot make a list look like a grid.
  constexpr int kElementsJudged = kMaxSize + 1;
  if (std::array<char, 81> room;
      !PlainCellsOf(array, room).empty() || IsCellList(array) || IsChat(array))
    return false;
  int judged = 0;
  int wholes = 0;
  int ambiguous = 0;
  for (const Value& element : array) {
    if (++judged > kElementsJudged) break;
    if (element.is_object()) return true;
    if (IsCellValue(element) || (element.is_array() && element.size() == 0))
      continue;
    if (element.is_array() && !IsFlat(element)) return true;
    const Row row{.split = {CellsOfRow(element)}};
    const size_t width = row.split.cells.size();
    if (element.text().find('\n') != std::string_view::npos) return true;
    if (width > kMaxSize + 1) return !IsWideBoard(array);
    const Reading reading = ReadingOf(row);
    wholes += reading == Reading::kWholePuzzle ? 1 : 0;
    ambiguous += reading == Reading::kEither ? 1 : 0;
  }
  return 2 * (wholes + ambiguous) > judged && (wholes > 0 || complete) &&
         (wholes + ambiguous == judged || 4 * wholes > judged);
}

bool IsGrid(const Value& value) {
  return value.is_object() ? IsCellList(value) || IsFpuzzlesObject(value)
                           : !value.is_array() || !IsList(value);
}

bool IsSetterPuzzle(const Value& value) {
  return value.is_string() ? FindSetterForm(value.text()) != nullptr
                           : IsFpuzzlesObject(value);
}

bool IsChat(const Value& value) {
  return value.is_array() && value.size() > 0 &&
         std::all_of(value.begin(), value.end(), [](const Value& message) {
           const Value* const speaker =
               message.is_object() ? FindMember(message, "role from") : nullptr;
           return speaker != nullptr &&
                  IsAmong(speaker->text(),
                          "system developer user assistant human gpt model");
         });
}

bool MayBeLongId(const Value& value) {
  return value.text().size() == kMinSize * kMinSize &&
         value.text().find_first_not_of("0123456789") == std::string_view::npos;
}

GridText SplitValue(const Value& value, int size) {
  if (value.type() == Value::Type::kFault)
    return {.error = std::string(value.text())};
  if (IsCellList(value)) return SplitCellList(value, CellPart::kClues, size);
  if (IsChat(value))
    return {.error = "no message has a readable grid with blanks"};
  if (value.is_object() || value.is_null()) {
    return {.error = absl::StrCat("the puzzle is ",
                                  value.is_null() ? "null" : "an object",
                                  ", not a grid")};
  }
  if (!value.is_array()) return SplitGrid(value.text());
  if (IsFlat(value)) return {.cells = CellsOfRow(value)};

  GridText grid{.layout = Layout::kSpacedRows};
  grid.cells.reserve(std::min<size_t>(value.size(), kMaxSize) * value.size());
  size_t number = 0;
  for (const Value& row : value) {
    const Cells cells = CellsOfRow(row);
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
  // A short grid has one kind of blank, unlike a timestamp or a UUID.
  constexpr size_t kLongestHash = 64;
  const auto blanks = std::ranges::count_if(grid.cells, IsBlank);
  if (grid.layout == Layout::kLine && grid.cells.size() <= kLongestHash &&
      blanks > 0 &&
      std::ranges::count(grid.cells,
                         *std::ranges::find_if(grid.cells, IsBlank)) < blanks)
    return Shape::kNone;
  Record record;
  decoder.ReadPuzzle(grid, record);
  const Grid& clues = record.puzzle.clues;
  if (!record.malformed()) {
    return std::count(clues.begin(), clues.end(), 0) > 0 ? Shape::kOpenGrid
                                                         : Shape::kFullGrid;
  }
  // Longer than a hash, or with more blanks than one has zeros.

  const bool sizeable = grid.cells.size() > kLongestHash ||
                        (blanks > 12 && 3 * blanks > std::ssize(grid.cells));
  const bool drawn = grid.layout != Layout::kLine && grid.cells.size() >= 8;
  return (sizeable || drawn) && LooksLikeCells(grid.cells, nullptr)
             ? Shape::kNearMiss
             : Shape::kNone;
}

Shape ShapeOf(const Value& value, GridDecoder& decoder) {
  std::array<char, 81> room;
  if (const std::string_view cells = PlainCellsOf(value, room);
      !cells.empty()) {
    // Without branches, so that it vectorises.
    uint8_t strays = 0;
    uint8_t blanks = 0;
    for (const char c : cells) {
      strays |= static_cast<int>(c != '.') &
                static_cast<int>(static_cast<uint8_t>(c - '0') > 9);
      blanks |= static_cast<int>(c == '.') | static_cast<int>(c == '0');
    }
    if (strays == 0) return blanks != 0 ? Shape::kOpenGrid : Shape::kFullGrid;
  }
  if (IsSetterPuzzle(value)) return Shape::kOpenGrid;
  // It counts least, since it often stands beside the grid that it carries.
  if (IsLink(value.text()))
    return SplitLink(value.text()).grid.empty() ? Shape::kNone
                                                : Shape::kNearMiss;
  if (IsCellList(value)) {
    const Shape shape = ShapeOf(SplitValue(value), decoder);
    return shape == Shape::kNone ? Shape::kNearMiss : shape;
  }
  if (IsChat(value))
    return IsGridLike(value, 9) ? Shape::kNearMiss : Shape::kNone;
  if (value.is_object() ||
      (!value.is_array() && value.text().size() < kMinSize * kMinSize))
    return Shape::kNone;
  // A number that long is a puzzle whose quotes were lost, if anything.
  if (value.is_number() && value.text().size() < 64) return Shape::kNone;
  if (value.is_array() && IsList(value)) return Shape::kNone;
  const GridText grid = SplitValue(value);
  const bool ragged = value.is_array() && !grid.error.empty() &&
                      value.size() >= 8 && value.size() <= kMaxSize + 1 &&
                      value.begin()->size() >= 8;
  return ragged ? Shape::kNearMiss : ShapeOf(grid, decoder);
}

bool IsGridLike(const Value& value, int size) {
  constexpr size_t kLongestSmallPart = 6;  // "r10c12"
  const auto num_cells = static_cast<size_t>(size) * size;
  size_t small_parts = 0;
  for (const Value& part : value.parts()) {
    const std::string_view text = part.text();
    const auto digits = static_cast<size_t>(
        std::count_if(text.begin(), text.end(), text::IsDigit));
    if (part.is_container() || text.size() <= kLongestSmallPart) {
      small_parts += part.is_boolean() || text.size() == 1 ||
                             (digits > 0 && text.find('.') == text.npos)
                         ? 1
                         : 0;
      continue;
    }
    // A list or a drawing in text has many short numbers, and a date only a
    // few.
    size_t numbers = 0;
    for (size_t i = 0; i < text.size(); ++i)
      numbers +=
          text::IsDigit(text[i]) && (i == 0 || !text::IsDigit(text[i - 1])) ? 1
                                                                            : 0;
    const bool is_hash =
        text.find_first_not_of("0123456789abcdefABCDEF-") == text.npos &&
        text.find_first_of("abcdefABCDEF") != text.npos;
    const bool one_word = text.find(' ') == text.npos;
    if (!is_hash && (numbers >= std::max<size_t>(2 * size - 1, 9) ||
                     digits >= std::max<size_t>(num_cells / 2, 32) ||
                     (one_word && text.size() == num_cells)))
      return true;
  }
  return small_parts >= static_cast<size_t>(size);
}

}  // namespace gavotte::sudoku::forms::importer
