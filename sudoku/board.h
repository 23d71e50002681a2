// The cells of a puzzle, their names and neighbours, the digits and the houses.
//
// A board is a grid, or several that overlap, within a bounding rectangle. The
// cells of that rectangle are numbered from 0, row by row. Those that lie in no
// grid are holes, and stay blank. Any extra cells come last.

#ifndef SUDOKU_BOARD_H_
#define SUDOKU_BOARD_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gavotte::sudoku {

// The number of digits, which is also the side of a plain square grid.
inline constexpr int kMinSize = 4;
inline constexpr int kMaxSize = 25;
inline constexpr int kMaxSide = 60;  // Of the bounding rectangle.
inline constexpr int kMaxExtraCells = 1000;

using Cell = int;
using Place = std::pair<int, int>;  // A row and a column, from 0.

// Such as "r1c2". It may be off the board.
std::string PlaceName(Place place);

// Cells with different digits. In `Rules::houses` they are as many as the
// digits, and so hold each once.
struct House {
  enum class Kind : uint8_t {
    kRow,
    kColumn,
    kBox,
    kRegion,
    kDiagonal,
    kWindow,
    kExtraRegion,
    kDisjointGroup
  };

  // For example "row 1", or "row 1 of grid 2".
  std::string Name() const;

  Kind kind = Kind::kRow;
  int number = 1;  // From 1, among the houses of its kind.
  std::vector<Cell> cells;
  // For a line of one of several grids: that grid, and its number there.
  int grid = 0;
  int number_in_grid = 0;
};

// How a board differs from a plain square grid with the digits from 1.
struct BoardShape {
  bool operator==(const BoardShape&) const = default;

  // Of each grid. 0 stands for the size.
  int rows = 0;
  int columns = 0;
  int num_digits = 0;        // 0 stands for the longer side.
  int least_digit = 1;       // Or 0.
  std::vector<Place> grids;  // The first cells of grids that overlap.
  // Outside the bounding rectangle. Only rules that name them bind them.
  std::vector<Place> extra_cells;
};

// How each grid is divided into cells that must differ.
struct Division {
  int box_rows = 0;
  int box_columns = 0;
  std::vector<std::string> regions;  // Labels, in place of the boxes.
  bool has_boxes = true;
  bool has_lines = true;  // Whether rows and columns may not repeat a digit.
};

// `Rules::board` gives one.
//
// A `Grid` counts the digits from 1 on every board. What a digit is worth in a
// sum is its value, which is less by one if the board's digits begin with 0.
class Board {
 public:
  // Both must be valid, with nothing left at 0.
  Board(const BoardShape& shape, const Division& division);

  const BoardShape& shape() const { return shape_; }
  // Whether it is one grid, and nothing else, whose rows and columns each hold
  // all digits.
  bool is_square() const { return is_square_; }

  int num_digits() const { return shape_.num_digits; }
  int least_value() const { return shape_.least_digit; }
  int greatest_value() const { return ValueOf(num_digits()); }
  int ValueOf(int digit) const { return digit - 1 + least_value(); }
  int DigitOf(int value) const { return value + 1 - least_value(); }
  bool HasValue(int value) const {
    return value >= least_value() && value <= greatest_value();
  }

  // Of the bounding rectangle.
  int num_rows() const { return num_rows_; }
  int num_columns() const { return num_columns_; }
  int area() const { return num_rows_ * num_columns_; }

  int num_cells() const {  // With holes and extra cells.
    return area() + static_cast<int>(shape_.extra_cells.size());
  }
  bool is_hole(Cell cell) const { return is_hole_[cell]; }
  const std::vector<Cell>& cells() const { return cells_; }  // Without holes.
  const std::vector<Cell>& holes() const { return holes_; }

  Place PlaceOf(Cell cell) const {
    return cell < area() ? Place(cell / num_columns_, cell % num_columns_)
                         : shape_.extra_cells[cell - area()];
  }
  std::string Name(Cell cell) const { return PlaceName(PlaceOf(cell)); }
  std::optional<Cell> At(Place place) const;

  // These know only the cells of the grids, and no extra ones.
  std::optional<Cell> InGridAt(Place place) const;
  std::optional<Cell> Beside(Cell cell, Place step) const;
  // The cells from `start` on, for as long as there are any.
  std::vector<Cell> Ray(Place start, Place step) const;
  // The cells of a rectangle, row by row; none unless all are there.
  std::vector<Cell> Block(Place corner, int rows, int columns) const;
  // The cells above, to the left, to the right and below.
  std::vector<Cell> NeighboursOf(Cell cell) const;
  // Each two cells that share a side, once.
  std::vector<std::pair<Cell, Cell>> NeighbourPairs() const;

  // The first cell of each grid.
  const std::vector<Place>& grids() const { return grids_; }
  // The rows of each grid and then the columns, unless they may repeat digits.
  const std::vector<House>& lines() const { return lines_; }
  // The boxes or jigsaw pieces, each in reading order.
  const std::vector<House>& regions() const { return regions_; }
  int region_of(Cell cell) const { return region_of_[cell]; }  // Or -1.
  // Whether those may not repeat digits, and are more than the lines again.
  bool has_regions() const { return has_regions_; }
  int box_rows() const { return box_rows_; }
  int box_columns() const { return box_columns_; }

 private:
  void AddLines();
  void AddBoxes();
  void AddPieces(const std::vector<std::string>& labels);

  BoardShape shape_;
  std::vector<Place> grids_;
  int num_rows_ = 0;
  int num_columns_ = 0;
  int box_rows_;
  int box_columns_;
  bool has_regions_;
  bool is_square_;
  std::vector<bool> is_hole_;
  std::vector<Cell> cells_;
  std::vector<Cell> holes_;
  std::vector<House> lines_;
  std::vector<House> regions_;
  std::vector<int> region_of_;
};

// The rows and columns of the squarest box of so many cells that tiles a grid,
// by choice no taller than wide. If there is none, a box is a whole row.
Place UsualBox(int rows, int columns, int cells);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_BOARD_H_
