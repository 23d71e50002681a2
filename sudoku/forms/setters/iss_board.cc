#include "sudoku/forms/setters/iss_board.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::forms {
namespace {

// From "6x8", or from "8" with `first` as it is. 0 for what is no number.
std::pair<int, int> SplitNumbers(const std::string& word, char between,
                                 int first) {
  const std::vector<std::string> parts = absl::StrSplit(word, between);
  return {parts.size() == 1 ? first : WholeNumberIn(parts[0]).value_or(-1),
          parts.size() > 2 ? 0 : WholeNumberIn(parts.back()).value_or(0)};
}

std::string ArgumentOf(const IssItem& item, size_t index) {
  return index < item.size() ? item[index] : "";
}

// "6x8", then perhaps "9" or "0-8", and then perhaps "Raw".
absl::Status ReadIssShape(const IssItem& item, BoardShape& shape,
                          bool& is_raw) {
  std::tie(shape.rows, shape.columns) =
      SplitNumbers(ArgumentOf(item, 1), 'x', 0);
  int greatest = std::max(shape.rows, shape.columns);
  if (!ArgumentOf(item, 2).empty())
    std::tie(shape.least_digit, greatest) = SplitNumbers(item[2], '-', 1);
  shape.num_digits = greatest - shape.least_digit + 1;
  is_raw = ArgumentOf(item, 3) == "Raw";
  if (std::min({shape.rows, shape.columns, greatest}) < 1 || item.size() > 4 ||
      (item.size() == 4 && !is_raw && item[3] != "Sudoku"))
    return Fault("Shape: it must be like 9x9, 6x6~9 or 9x9~0-8~Raw");
  return absl::OkStatus();
}

bool NamesMissingDigit(const IssItem& item) {
  return std::ranges::any_of(item, [](const std::string& word) {
    return word.starts_with("DG") && word.size() <= 12;
  });
}

}  // namespace

bool IssBoard::IsItsItem(const IssItem& item) {
  return IsAmong(item[0], "Shape Var RegionSize");
}

absl::StatusOr<IssBoard> IssBoard::Read(std::span<const IssItem> items,
                                        SetterPuzzle& puzzle) {
  IssBoard made;
  BoardShape& shape = made.shape_ = {9, 9, 9};
  bool is_raw = false;
  for (const IssItem& item : items) {
    if (item[0] != "Shape") continue;
    if (absl::Status status = ReadIssShape(item, shape, is_raw); !status.ok())
      return status;
  }
  made.region_size_ = std::max(shape.rows, shape.columns);
  made.groups_ = {{"", 0, shape.columns, 0}};
  bool names_missing = false;
  for (const IssItem& item : items) {
    made.has_boxes_ &= item[0] != "NoBoxes";
    names_missing |= item[0] == "Doppelganger" &&
                     std::ranges::any_of(items, NamesMissingDigit);
    if (item[0] == "RegionSize") {
      made.region_size_ = WholeNumberIn(ArgumentOf(item, 1)).value_or(0);
      if (made.region_size_ < 1) return Fault("RegionSize: it needs a number");
      std::tie(puzzle.rules.box_rows, puzzle.rules.box_columns) =
          UsualBox(shape.rows, shape.columns, made.region_size_);
    }
    if (item[0] != "Var") continue;
    const auto [rows, columns] =
        SplitNumbers(item.size() > 3 ? item[3] : "1", 'x', 0);
    const int64_t count = int64_t{std::max(rows, 1)} * columns;
    if (ArgumentOf(item, 1).empty() || rows < 0 || count < 1)
      return Fault("Var: it must be like Var~X~label~3");
    if (count + shape.extra_cells.size() > kMaxExtraCells)
      return Fault("Var: there are more than ", kMaxExtraCells, " extra cells");
    made.AddGroup("V" + item[1], rows > 0 ? columns : shape.columns,
                  static_cast<int>(count));
  }
  const auto [box_rows, box_columns] =
      UsualBox(shape.rows, shape.columns, made.region_size_);
  made.has_boxes_ &= !is_raw && box_rows > 1;
  if (names_missing && shape.rows <= kMaxSize) {
    made.AddGroup("DGZ", 1, 1);
    made.AddGroup("DGC", shape.columns, shape.rows);
    made.AddGroup("DGR", shape.columns, shape.rows);
    if (made.has_boxes_) made.AddGroup("DGB", box_columns, shape.rows);
  }
  absl::StatusOr<Rules> bare = puzzle.Reshape(shape);
  if (!bare.ok()) return Fault("Shape: ", bare.status().message());
  made.bare_ = *std::move(bare);
  if (is_raw) puzzle.rules.more = {{"no_boxes"}, {"no_lines"}};
  if (names_missing) made.TieMissingDigits(puzzle);
  return made;
}

void IssBoard::AddGroup(std::string prefix, int columns, int count) {
  const int first_row = shape_.extra_cells.empty()
                            ? shape_.rows + 1
                            : shape_.extra_cells.back().first + 2;
  groups_.push_back({std::move(prefix), first_row, columns, count});
  for (int i = 0; i < count; ++i)
    shape_.extra_cells.emplace_back(first_row + i / columns, i % columns);
}

// A doppelganger's extra cells hold 0, and what each row, column and box lacks.
void IssBoard::TieMissingDigits(SetterPuzzle& puzzle) const {
  puzzle.marks[*board().At(*PlaceOf("DGZ"))] = DigitBit(1);
  const absl::StatusOr<Rules> plain = Rules::Create(0, {.board = shape_});
  if (!plain.ok()) return;
  std::vector<House> houses = plain->board().lines();
  for (const House& box : plain->board().regions()) houses.push_back(box);
  for (const House& house : houses) {
    const absl::StatusOr<Place> missing =
        PlaceOf(absl::StrCat(house.kind == House::Kind::kRow      ? "DGC"
                             : house.kind == House::Kind::kColumn ? "DGR"
                                                                  : "DGB",
                             house.number));
    if (!missing.ok()) continue;
    Rule& full =
        puzzle.rules.more.emplace_back(Rule{"extra_regions", {*missing}});
    for (const Cell cell : house.cells)
      full.cells.push_back(board().PlaceOf(cell));
  }
}

absl::StatusOr<Place> IssBoard::PlaceOf(const std::string& word) const {
  if (word.size() == 4 && absl::ascii_toupper(word[0]) == 'R' &&
      absl::ascii_toupper(word[2]) == 'C') {
    // A row or column is one character in base 17.
    const auto line = [](char symbol) {
      return std::string_view("123456789abcdefg")
          .find(absl::ascii_tolower(symbol));
    };
    const bool has_row = line(word[1]) < static_cast<size_t>(shape_.rows);
    if (has_row && line(word[3]) < static_cast<size_t>(shape_.columns))
      return Place(line(word[1]), line(word[3]));
    return Fault("the grid has no row or column ",
                 text::Quote({&word[has_row ? 3 : 1], 1}));
  }
  const size_t digits = std::min(word.find_first_of("0123456789"), word.size());
  const auto group =
      std::ranges::find(groups_, word.substr(0, digits), &Group::prefix);
  const int index = WholeNumberIn(word.substr(digits)).value_or(0) - 1;
  if (group == groups_.end() ||
      (group->count == 1 ? digits < word.size()
                         : index < 0 || index >= group->count))
    return Fault(text::Quote(word), " is not a cell");
  return After({group->first_row, 0}, std::max(index, 0));
}

Place IssBoard::After(Place origin, int steps) const {
  const int columns = std::prev(std::ranges::upper_bound(groups_, origin.first,
                                                         {}, &Group::first_row))
                          ->columns;
  return {origin.first + (origin.second + steps) / columns,
          (origin.second + steps) % columns};
}

}  // namespace gavotte::sudoku::forms
