// A grid with its pencil marks, as a solver has it on paper.

#ifndef SUDOKU_HUMAN_PAPER_POSITION_H_
#define SUDOKU_HUMAN_PAPER_POSITION_H_

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/human/paper/conditions.h"
#include "sudoku/human/paper/digit_sets.h"
#include "sudoku/human/paper/form.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::human {

class Position {
 public:
  // A cell's place in one of its houses.
  struct Seat {
    int house;
    int place;
  };
  // Two houses with more than one cell in common.
  struct Overlap {
    int other;
    PlaceSet here;
    PlaceSet there;
  };

  // Keeps what it knows of the rules, if they are the same as before.
  void Reset(const Puzzle& puzzle);
  void Apply(const Step& step);
  void Fill(Cell cell, int digit);

  const Rules& rules() const { return rules_; }
  int size() const { return size_; }
  int num_cells() const { return num_cells_; }
  int num_houses() const { return static_cast<int>(overlaps_.size()); }
  const House& house(int index) const { return houses_[index]; }
  Cell CellAt(int index, int place) const {
    return cells_of_[index * size_ + place];
  }
  std::span<const Cell> peers(Cell cell) const { return peers_[cell]; }
  // A box or other region first, then the row and the column.
  std::span<const Seat> seats(Cell cell) const { return seats_[cell]; }
  std::span<const Overlap> overlaps(int house) const {
    return overlaps_[house];
  }
  bool IsLine(int index) const { return index < num_lines_; }
  // The first row and the first column of each grid, if both are houses.
  const std::vector<std::pair<int, int>>& lattices() const { return lattices_; }
  bool Sees(Cell a, Cell b) const { return sees_[a * num_cells() + b] != 0; }

  // Whether every rule is a house, so that swapping digits within houses can
  // break no other.
  bool has_only_houses() const { return has_only_houses_; }

  // Whether there is more to the rules than houses and peers on a square grid.
  bool has_conditions() const { return has_conditions_; }
  // They remember what they have worked out, which changes no answer.
  Conditions& conditions() const;

  bool solved() const { return blanks_ == 0; }
  const Grid& grid() const { return grid_; }
  // 0 if the cell is filled, or a hole.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  // For each cell, its digit or else its candidates.
  const std::vector<DigitSet>& digits() const { return digits_; }
  bool Has(Cell cell, int digit) const {
    return (candidates_[cell] & DigitBit(digit)) != 0;
  }
  PlaceSet places(int house, int digit) const {
    return places_[house * size() + digit - 1];
  }
  // The digits that have just one place in a house.
  DigitSet singles(int house) const { return singles_[house]; }
  PlaceSet blanks(int house) const { return blanks_in_[house]; }
  std::vector<Cell> CellsAt(int index, PlaceSet places) const;
  Puzzle AsPuzzle() const;

  // A count of the changes so far. A technique that has found nothing at some
  // time need only look at the houses or digits that have lost a candidate
  // since.
  using Time = int;
  Time now() const { return now_; }
  bool HouseChangedSince(int house, Time time) const {
    return house_times_[house] > time;
  }
  bool DigitChangedSince(int digit, Time time) const {
    return digit_times_[digit - 1] > time;
  }

  // These add to a step's eliminations, in so far as they are still candidates.
  void Strike(Cell cell, DigitSet digits, Step& step) const;
  void StrikeWhereAllSee(std::span<const Cell> cells, int digit,
                         Step& step) const;

 private:
  void IndexRules();
  void IndexPlaces();
  void Remove(Cell cell, int digit);

  Rules rules_;
  int size_ = 0;
  int num_cells_ = 0;
  const House* houses_ = nullptr;  // Those of `rules_`.
  std::vector<Cell> cells_of_;
  std::vector<std::vector<Seat>> seats_;
  std::vector<std::span<const Cell>> peers_;
  std::vector<std::vector<Overlap>> overlaps_;
  std::vector<uint8_t> sees_;
  int num_lines_ = 0;
  std::vector<std::pair<int, int>> lattices_;
  bool has_only_houses_ = true;
  bool has_conditions_ = false;
  mutable std::unique_ptr<Conditions> conditions_;  // Made on first use.

  Grid grid_;
  int blanks_ = 0;
  std::vector<DigitSet> candidates_;
  std::vector<DigitSet> digits_;
  std::vector<PlaceSet> places_;
  std::vector<PlaceSet> blanks_in_;
  std::vector<DigitSet> singles_;
  Time now_ = 0;
  std::vector<Time> house_times_;
  std::array<Time, kMaxSize> digit_times_ = {};
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_POSITION_H_
