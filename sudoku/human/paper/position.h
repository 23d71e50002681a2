// A grid with its pencil marks, as a solver has it on paper.

#ifndef SUDOKU_HUMAN_PAPER_POSITION_H_
#define SUDOKU_HUMAN_PAPER_POSITION_H_

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/human/paper/form.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku::human {

// Positions within one house.
using PlaceSet = uint32_t;

inline int CountOf(uint32_t set) {
  // Spelled out, since baseline x86 would call a function for it.
  set -= set >> 1 & 0x55555555;
  set = (set & 0x33333333) + (set >> 2 & 0x33333333);
  return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}
inline int LowestDigit(DigitSet digits) { return std::countr_zero(digits) + 1; }

// The members of a set: `for (const int digit : DigitsIn(set))`.
template <int kFirst>
class Members {
 public:
  explicit Members(uint32_t set) : set_(set) {}
  Members begin() const { return *this; }
  Members end() const { return Members(0); }
  int operator*() const { return std::countr_zero(set_) + kFirst; }
  void operator++() { set_ &= set_ - 1; }
  bool operator==(const Members&) const = default;

 private:
  uint32_t set_;
};
using DigitsIn = Members<1>;
using PlacesIn = Members<0>;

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

  const Rules& rules() const { return rules_; }
  int size() const { return rules_.size(); }
  int num_cells() const { return rules_.num_cells(); }
  int num_houses() const { return static_cast<int>(overlaps_.size()); }
  const House& house(int index) const { return rules_.houses()[index]; }
  // A box or other region first, then the row and the column.
  std::span<const Seat> seats(Cell cell) const { return seats_[cell]; }
  std::span<const Overlap> overlaps(int house) const {
    return overlaps_[house];
  }
  bool IsLine(int index) const { return index < 2 * size(); }
  bool Sees(Cell a, Cell b) const { return sees_[a * num_cells() + b] != 0; }

  // Whether every rule is a house, so that swapping digits within houses can
  // break no other.
  bool has_only_houses() const { return has_only_houses_; }

  bool solved() const { return blanks_ == 0; }
  const Grid& grid() const { return grid_; }
  // 0 if the cell is filled.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  bool Has(Cell cell, int digit) const {
    return (candidates_[cell] & DigitBit(digit)) != 0;
  }
  PlaceSet places(int house, int digit) const {
    return places_[house * size() + digit - 1];
  }
  PlaceSet blanks(int house) const { return blanks_in_[house]; }
  std::vector<Cell> CellsAt(int index, PlaceSet places) const;
  Puzzle AsPuzzle() const;

  // These add to a step's eliminations, in so far as they are still candidates.
  void Strike(Cell cell, DigitSet digits, Step& step) const;
  void StrikeWhereAllSee(std::span<const Cell> cells, int digit,
                         Step& step) const;

 private:
  void IndexRules();
  void Fill(Cell cell, int digit);
  void Remove(Cell cell, DigitSet digits);

  Rules rules_;
  std::vector<std::vector<Seat>> seats_;
  std::vector<std::vector<Overlap>> overlaps_;
  std::vector<uint8_t> sees_;
  bool has_only_houses_ = true;

  Grid grid_;
  int blanks_ = 0;
  std::vector<DigitSet> candidates_;
  std::vector<PlaceSet> places_;
  std::vector<PlaceSet> blanks_in_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_POSITION_H_
