#include "sudoku/constraints/board_checks.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "dlx/base/text.h"
#include "sudoku/constraints/fault.h"

namespace gavotte::sudoku::internal {
namespace {

// Rows and columns.
Place ExtentOf(const BoardShape& shape) {
  Place extent = {shape.rows, shape.columns};
  for (const auto& [top, left] : shape.grids)
    extent = {std::max(extent.first, top + shape.rows),
              std::max(extent.second, left + shape.columns)};
  return extent;
}

absl::Status CheckGrids(const BoardShape& shape) {
  constexpr size_t kMostGrids = 100;
  if (shape.grids.size() > kMostGrids)
    return Fault("there are more than ", kMostGrids, " grids");
  for (const auto& [top, left] : shape.grids) {
    if (top < 0 || left < 0 || top > kMaxSide - shape.rows ||
        left > kMaxSide - shape.columns)
      return Fault("the grid at ", PlaceName({top, left}),
                   " does not lie within r1c1 and r", kMaxSide, "c", kMaxSide);
  }
  if (!shape.grids.empty() &&
      (std::ranges::min(shape.grids, {}, &Place::first).first > 0 ||
       std::ranges::min(shape.grids, {}, &Place::second).second > 0))
    return Fault("some grid must begin in row 1, and some in column 1");
  return absl::OkStatus();
}

absl::Status CheckExtraCells(const BoardShape& shape) {
  constexpr int kFarthest = 2 * kMaxExtraCells + kMaxSide;
  if (shape.extra_cells.size() > kMaxExtraCells)
    return Fault("there are more than ", kMaxExtraCells, " extra cells");
  const auto [rows, columns] = ExtentOf(shape);
  std::set<Place> seen;
  for (const Place& place : shape.extra_cells) {
    const auto [row, column] = place;
    if (row >= 0 && row < rows && column >= 0 && column < columns)
      return Fault("the extra cell ", PlaceName(place),
                   " is not outside the grid");
    if (std::min(row, column) < -kMaxSide || std::max(row, column) > kFarthest)
      return Fault("the extra cell ", PlaceName(place), " is too far away");
    if (!seen.insert(place).second)
      return Fault("the extra cell ", PlaceName(place), " is listed twice");
  }
  return absl::OkStatus();
}

// On a square board a box or region of another size is surely a mistake.
bool WantsFullRegions(const BoardShape& shape) {
  return shape.rows == shape.num_digits && shape.columns == shape.num_digits;
}

absl::Status CheckRegions(const BoardShape& shape, const Division& division) {
  const auto [rows, columns] = ExtentOf(shape);
  if (std::ssize(division.regions) != rows * columns)
    return Fault("the regions have ", division.regions.size(), " labels for ",
                 rows * columns, " cells");
  const Board board(shape, division);
  std::map<std::string, int> sizes;
  for (const House& region : board.regions())
    sizes[division.regions[region.cells[0]]] = std::ssize(region.cells);
  const int wanted = WantsFullRegions(shape)
                         ? shape.num_digits
                         : std::min(sizes.begin()->second, shape.num_digits);
  for (const auto& [label, cells] : sizes) {
    if (cells != wanted)
      return Fault("region ", text::Quote(label), " has ",
                   text::Plural(cells, "cell"), ", not ", wanted);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<BoardShape> ResolveShape(int size, BoardShape shape) {
  constexpr int kClassicSize = 9;
  if (!shape.grids.empty())
    size = shape.num_digits != 0 ? shape.num_digits : kClassicSize;
  if (shape.rows == 0) shape.rows = size;
  if (shape.columns == 0) shape.columns = size;
  if (shape.num_digits == 0)
    shape.num_digits = std::max(shape.rows, shape.columns);
  if (shape.num_digits < kMinSize || shape.num_digits > kMaxSize)
    return Fault(shape.rows == shape.num_digits ? "the size is "
                                                : "the number of digits is ",
                 shape.num_digits, ", not from ", kMinSize, " to ", kMaxSize);
  if (shape.least_digit != 0 && shape.least_digit != 1)
    return Fault("the digits must begin with 0 or 1");
  if (std::min(shape.rows, shape.columns) < 1 ||
      std::max(shape.rows, shape.columns) > kMaxSide)
    return Fault("a grid cannot be ", shape.rows, "x", shape.columns,
                 "; its sides are from 1 to ", kMaxSide);
  std::sort(shape.grids.begin(), shape.grids.end());
  shape.grids.erase(std::unique(shape.grids.begin(), shape.grids.end()),
                    shape.grids.end());
  if (shape.grids == std::vector<Place>(1)) shape.grids.clear();
  absl::Status status = CheckGrids(shape);
  if (status.ok()) status = CheckExtraCells(shape);
  if (!status.ok()) return status;
  return shape;
}

BoardShape Abridged(BoardShape shape) {
  if (!WantsFullRegions(shape)) return shape;
  const bool is_plain = shape.grids.empty() && shape.extra_cells.empty() &&
                        shape.least_digit == 1;
  return is_plain ? BoardShape() : shape;
}

absl::Status ResolveDivision(const BoardShape& shape, Division& division) {
  const int longer = std::max(shape.rows, shape.columns);
  if (division.has_lines && longer > shape.num_digits)
    return Fault("a line of ", longer, " cells must repeat one of ",
                 shape.num_digits, " digits");
  int& rows = division.box_rows;
  int& columns = division.box_columns;
  if (rows == 0 && columns == 0)
    std::tie(rows, columns) =
        UsualBox(shape.rows, shape.columns, std::min(longer, shape.num_digits));
  const int64_t cells = int64_t{rows} * columns;
  if (rows < 1 || columns < 1 ||
      (WantsFullRegions(shape) ? cells != shape.num_digits
                               : rows > 1 && cells > shape.num_digits))
    return Fault("a ", rows, "x", columns, " box does not have ",
                 shape.num_digits, " cells");
  if (shape.rows % rows != 0 || shape.columns % columns != 0)
    return Fault(rows, "x", columns, " boxes do not fill a ", shape.rows, "x",
                 shape.columns, " grid");
  return division.regions.empty() ? absl::OkStatus()
                                  : CheckRegions(shape, division);
}

}  // namespace gavotte::sudoku::internal
