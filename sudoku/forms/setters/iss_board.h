// The board of a text of Interactive Sudoku Solver, and the names of its cells.

#ifndef SUDOKU_FORMS_SETTERS_ISS_BOARD_H_
#define SUDOKU_FORMS_SETTERS_ISS_BOARD_H_

#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "sudoku/forms/setters/setter_puzzle.h"

namespace gavotte::sudoku::forms {

// A type, and then its arguments.
using IssItem = std::vector<std::string>;

// Its groups of extra cells lie below the grid, with an empty row between.
class IssBoard {
 public:
  // Reads the items that say what the others lie on, which may come anywhere.
  static absl::StatusOr<IssBoard> Read(std::span<const IssItem> items,
                                       SetterPuzzle& puzzle);
  static bool IsItsItem(const IssItem& item);

  const Board& board() const { return bare_.board(); }
  bool has_boxes() const { return has_boxes_; }
  int region_size() const { return region_size_; }

  absl::StatusOr<Place> PlaceOf(const std::string& word) const;
  // The cell so many after `origin` in its group.
  Place After(Place origin, int steps) const;

 private:
  struct Group {
    std::string prefix;
    int first_row;
    int columns;
    int count;
  };

  void AddGroup(std::string prefix, int columns, int count);
  void TieMissingDigits(SetterPuzzle& puzzle) const;

  BoardShape shape_;
  std::vector<Group> groups_;
  Rules bare_;
  bool has_boxes_ = true;
  int region_size_ = 0;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_SETTERS_ISS_BOARD_H_
