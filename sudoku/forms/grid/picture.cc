#include "sudoku/forms/grid/picture.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr std::string_view kFrameMarks = "|+=";

// Also the Box Drawing block.
bool IsFrame(std::string_view character) {
  return character.size() == 1
             ? kFrameMarks.find(character[0]) != kFrameMarks.npos
             : character.starts_with("\xE2\x94") ||
                   character.starts_with("\xE2\x95");
}

bool IsRuledLine(std::string_view line) {
  while (!line.empty()) {
    const std::string_view character = text::TakeCharacter(line);
    if (!IsFrame(character) && character != "-" && character != " ")
      return false;
  }
  return true;
}

// A spreadsheet may write 5 as "5" or as 5.0.
std::string_view Bare(std::string_view cell) {
  cell = text::Trim(cell);
  if (cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"'))
    cell = cell.substr(1, cell.size() - 2);
  if (cell.size() > 2 && cell.ends_with(".0") &&
      text::IsDigit(cell[cell.size() - 3]))
    cell.remove_suffix(2);
  return cell;
}

Cells SplitAt(std::string_view line, char between) {
  Cells cells;
  for (size_t start = 0; start <= line.size();) {
    const size_t end = std::min(line.find(between, start), line.size());
    const std::string_view cell = Bare(line.substr(start, end - start));
    if (between != ' ' || (!cell.empty() && !IsFrame(cell)))
      cells.push_back(cell);
    start = end + 1;
  }
  return cells;
}

// What stands between cells of several characters, or else 0.
char SeparatorOf(const Cells& lines) {
  for (const char between : {',', ';', '\t'}) {
    if (std::ranges::count(lines[0], between) > 1) return between;
  }
  bool has_long = false;
  for (const std::string_view line : lines) {
    for (const std::string_view word : SplitAt(line, ' ')) {
      if (word == "-1" || word == "null") return ' ';
      // Groups such as "53. .7." or "12 34" are not numbers.
      if (word.size() > 2 ||
          (word.size() == 2 && word[0] != '1' && word[0] != '2'))
        return 0;
      has_long |= word.size() == 2;
    }
  }
  return has_long ? ' ' : 0;
}

// A column of the board is a column of the text where some line has a cell.
Picture SplitByPosition(const Cells& lines) {
  Picture characters;
  std::set<size_t> columns;
  for (std::string_view line : lines) {
    Cells& row = characters.emplace_back();
    while (!line.empty()) {
      const std::string_view character = text::TakeCharacter(line);
      const bool is_cell = !IsFrame(character) && !text::IsSpace(character[0]);
      if (is_cell) columns.insert(row.size());
      row.push_back(is_cell ? character : "");
    }
  }
  Picture picture;
  for (const Cells& row : characters) {
    Cells& cells = picture.emplace_back();
    for (const size_t column : columns)
      cells.push_back(column < row.size() ? row[column] : "");
  }
  return picture;
}

Picture SplitLines(Cells lines) {
  if (lines.size() > 1) std::erase_if(lines, IsRuledLine);
  if (lines.empty()) return Picture(1);
  const char between = SeparatorOf(lines);
  if (between == 0) return SplitByPosition(lines);
  Picture picture;
  for (const std::string_view line : lines)
    picture.push_back(SplitAt(line, between));
  return picture;
}

absl::StatusOr<Cells> FitLine(Cells cells, const Board& board) {
  const auto count = std::ssize(cells);
  if (count == board.num_cells() || count == board.area()) return cells;
  if (count != board.area() - std::ssize(board.holes()))
    return Fault("the puzzle has ", text::Plural(count, "cell"), ", not ",
                 board.area());
  for (const Cell hole : board.holes()) cells.insert(cells.begin() + hole, "");
  return cells;
}

absl::StatusOr<Cells> FitRows(const Picture& picture, const Board& board) {
  if (std::ssize(picture) != board.num_rows())
    return Fault("the puzzle has ", text::Plural(picture.size(), "row"),
                 ", not ", board.num_rows());
  Cells cells;
  for (int row = 0; row < board.num_rows(); ++row) {
    Cells own = picture[row];
    while (std::ssize(own) > board.num_columns() && own.back().empty())
      own.pop_back();
    if (std::ssize(own) > board.num_columns() ||
        !board.Ray({row, std::ssize(own)}, {0, 1}).empty())
      return Fault("row ", row + 1, " has ", text::Plural(own.size(), "cell"),
                   ", not ", board.num_columns());
    own.resize(board.num_columns());
    cells.insert(cells.end(), own.begin(), own.end());
  }
  return cells;
}

}  // namespace

Picture PictureOf(std::string_view text) {
  Cells lines;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = text::TakeLine(rest);
    if (!text::Trim(line).empty()) lines.push_back(line);
  }
  if (lines.size() != 1) return SplitLines(std::move(lines));
  // On one line, only a run of spaces can be a gap.
  if (lines[0].find("   ") == text.npos) return {SplitCells(lines[0]).cells};
  Picture picture(1);
  while (!lines[0].empty()) picture[0].push_back(text::TakeCharacter(lines[0]));
  return picture;
}

Picture PictureOf(const Value& value) {
  if (!value.is_array() || value.size() == 0) return PictureOf(value.text());
  const auto cells_of = [](const Value& list) {
    Cells cells;
    for (const Value& cell : list)
      cells.push_back(cell.is_container() ? "[...]"
                      : cell.is_null()    ? "null"
                                          : cell.text());
    return cells;
  };
  if (!value.front().is_array())
    return value.front().is_string() && value.front().text().size() > 2
               ? SplitLines(cells_of(value))
               : Picture{cells_of(value)};
  Picture picture;
  for (const Value& row : value) picture.push_back(cells_of(row));
  return picture;
}

absl::StatusOr<Cells> FitPicture(const Picture& picture, const Board& board) {
  absl::StatusOr<Cells> cells = picture.size() == 1 ? FitLine(picture[0], board)
                                                    : FitRows(picture, board);
  if (cells.ok()) cells->resize(board.num_cells());
  return cells;
}

}  // namespace gavotte::sudoku::forms
