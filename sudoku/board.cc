#include "sudoku/board.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku {

std::string PlaceName(Place place) {
  return absl::StrCat("r", int64_t{place.first} + 1, "c",
                      int64_t{place.second} + 1);
}

std::string House::Name() const {
  constexpr const char* kKinds[] = {"row",          "column",        "box",
                                    "region",       "diagonal",      "window",
                                    "extra region", "disjoint group"};
  const char* const name = kKinds[static_cast<int>(kind)];
  if (grid == 0) return absl::StrCat(name, " ", number);
  return absl::StrCat(name, " ", number_in_grid, " of grid ", grid);
}

Board::Board(const BoardShape& shape, const Division& division)
    : shape_(shape),
      grids_(shape.grids.empty() ? std::vector<Place>(1) : shape.grids),
      box_rows_(division.box_rows),
      box_columns_(division.box_columns),
      has_regions_(!division.regions.empty() ||
                   (division.has_boxes && box_rows_ > 1 && box_columns_ > 1)),
      is_square_(division.has_lines && shape.rows == shape.num_digits &&
                 shape.columns == shape.num_digits && shape.grids.empty() &&
                 shape.extra_cells.empty()) {
  for (const auto& [top, left] : grids_) {
    num_rows_ = std::max(num_rows_, top + shape.rows);
    num_columns_ = std::max(num_columns_, left + shape.columns);
  }
  is_hole_.assign(area(), true);
  is_hole_.resize(num_cells(), false);
  for (const auto& [top, left] : grids_) {
    for (int row = top; row < top + shape.rows; ++row)
      std::fill_n(is_hole_.begin() + row * num_columns_ + left, shape.columns,
                  false);
  }
  for (Cell cell = 0; cell < num_cells(); ++cell)
    (is_hole(cell) ? holes_ : cells_).push_back(cell);
  if (division.has_lines) AddLines();
  region_of_.assign(num_cells(), -1);
  if (division.regions.empty()) {
    AddBoxes();
  } else {
    AddPieces(division.regions);
  }
}

void Board::AddLines() {
  int number = 0;
  for (const auto& [top, left] : grids_) {
    for (int row = top; row < top + shape_.rows; ++row)
      lines_.push_back(
          {House::Kind::kRow, ++number, Block({row, left}, 1, shape_.columns)});
  }
  number = 0;
  for (const auto& [top, left] : grids_) {
    for (int column = left; column < left + shape_.columns; ++column)
      lines_.push_back({House::Kind::kColumn, ++number,
                        Block({top, column}, shape_.rows, 1)});
  }
  if (grids_.size() == 1) return;
  for (House& line : lines_) {
    const int per_grid =
        line.kind == House::Kind::kRow ? shape_.rows : shape_.columns;
    line.grid = (line.number - 1) / per_grid + 1;
    line.number_in_grid = (line.number - 1) % per_grid + 1;
  }
}

// Grids that overlap share their boxes there.
void Board::AddBoxes() {
  for (const Cell first : cells_) {
    const auto [row, column] = PlaceOf(first);
    const auto begins_box = [&, row = row, column = column](Place grid) {
      const int down = row - grid.first;
      const int right = column - grid.second;
      return down >= 0 && down < shape_.rows && down % box_rows_ == 0 &&
             right >= 0 && right < shape_.columns && right % box_columns_ == 0;
    };
    if (std::ranges::none_of(grids_, begins_box)) continue;
    const auto index = static_cast<int>(regions_.size());
    regions_.push_back({House::Kind::kBox, index + 1,
                        Block({row, column}, box_rows_, box_columns_)});
    for (const Cell cell : regions_.back().cells) region_of_[cell] = index;
  }
}

void Board::AddPieces(const std::vector<std::string>& labels) {
  std::map<std::string, int> indices;
  for (const Cell cell : cells_) {
    if (cell >= area()) break;
    const auto [known, is_new] = indices.emplace(labels[cell], indices.size());
    if (is_new) regions_.push_back({House::Kind::kRegion, known->second + 1});
    region_of_[cell] = known->second;
    regions_[known->second].cells.push_back(cell);
  }
}

std::optional<Cell> Board::At(Place place) const {
  if (const std::optional<Cell> cell = InGridAt(place)) return cell;
  const auto extra = std::ranges::find(shape_.extra_cells, place);
  if (extra == shape_.extra_cells.end()) return std::nullopt;
  return area() + static_cast<int>(extra - shape_.extra_cells.begin());
}

std::optional<Cell> Board::InGridAt(Place place) const {
  const auto [row, column] = place;
  if (row < 0 || row >= num_rows_ || column < 0 || column >= num_columns_ ||
      is_hole(row * num_columns_ + column))
    return std::nullopt;
  return row * num_columns_ + column;
}

std::optional<Cell> Board::Beside(Cell cell, Place step) const {
  if (cell >= area()) return std::nullopt;
  const auto [row, column] = PlaceOf(cell);
  return InGridAt({row + step.first, column + step.second});
}

std::vector<Cell> Board::Ray(Place start, Place step) const {
  std::vector<Cell> ray;
  for (std::optional<Cell> cell = InGridAt(start); cell;
       cell = Beside(*cell, step))
    ray.push_back(*cell);
  return ray;
}

std::vector<Cell> Board::Block(Place corner, int rows, int columns) const {
  std::vector<Cell> block;
  for (int i = 0; i < rows * columns; ++i) {
    const std::optional<Cell> cell =
        InGridAt({corner.first + i / columns, corner.second + i % columns});
    if (!cell) return {};
    block.push_back(*cell);
  }
  return block;
}

std::vector<Cell> Board::NeighboursOf(Cell cell) const {
  std::vector<Cell> neighbours;
  for (const Place& step :
       {Place(-1, 0), Place(0, -1), Place(0, 1), Place(1, 0)}) {
    if (const std::optional<Cell> other = Beside(cell, step))
      neighbours.push_back(*other);
  }
  return neighbours;
}

std::vector<std::pair<Cell, Cell>> Board::NeighbourPairs() const {
  std::vector<std::pair<Cell, Cell>> pairs;
  for (const Cell cell : cells_) {
    for (const Cell other : NeighboursOf(cell)) {
      if (cell < other) pairs.emplace_back(cell, other);
    }
  }
  return pairs;
}

Place UsualBox(int rows, int columns, int cells) {
  Place box = {1, columns};
  for (int shorter = 2; shorter * shorter <= cells; ++shorter) {
    const int longer = cells / shorter;
    if (cells % shorter != 0) continue;
    if (rows % longer == 0 && columns % shorter == 0) box = {longer, shorter};
    if (rows % shorter == 0 && columns % longer == 0) box = {shorter, longer};
  }
  return box;
}

}  // namespace gavotte::sudoku
