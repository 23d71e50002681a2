#include "sudoku/human/paper/position.h"

#include <algorithm>

#include "dlx/base/assert.h"
#include "sudoku/constraints/traits.h"

namespace gavotte::sudoku::human {

void Position::Reset(const Puzzle& puzzle) {
  if (seats_.empty() || rules_ != puzzle.rules) {
    rules_ = puzzle.rules;
    IndexRules();
  }
  blanks_ = num_cells();
  grid_.assign(num_cells(), 0);
  candidates_.assign(num_cells(), AllDigits(size()));
  places_.assign(static_cast<size_t>(num_houses()) * size(), AllDigits(size()));
  blanks_in_.assign(num_houses(), AllDigits(size()));
  for (Cell cell = 0; cell < num_cells(); ++cell) {
    Remove(cell, ~puzzle.Allowed(cell));
    if (puzzle.clues[cell] != 0) Fill(cell, puzzle.clues[cell]);
  }
}

void Position::IndexRules() {
  has_only_houses_ =
      !internal::FindRuleBeyond(internal::RuleKind::kHouses, rules_);
  const auto houses = static_cast<int>(rules_.houses().size());
  seats_.assign(num_cells(), {});
  overlaps_.assign(houses, {});
  for (int i = 0; i < houses; ++i) {
    const int index = (i + 2 * size()) % houses;
    for (int place = 0; place < size(); ++place)
      seats_[house(index).cells[place]].push_back({index, place});
  }
  for (int index = 0; index < houses; ++index) {
    std::vector<Overlap> all(houses);
    for (int place = 0; place < size(); ++place) {
      for (const Seat seat : seats_[house(index).cells[place]]) {
        Overlap& overlap = all[seat.house];
        overlap = {seat.house, overlap.here | 1 << place,
                   overlap.there | 1 << seat.place};
      }
    }
    std::erase_if(all, [&](const Overlap& overlap) {
      return CountOf(overlap.here) < 2 || overlap.other == index;
    });
    overlaps_[index] = std::move(all);
  }
  sees_.assign(static_cast<size_t>(num_cells()) * num_cells(), 0);
  for (Cell cell = 0; cell < num_cells(); ++cell) {
    for (const Cell peer : rules_.peers(cell))
      sees_[cell * num_cells() + peer] = 1;
  }
}

void Position::Apply(const Step& step) {
  for (const auto [cell, digit] : step.eliminate) Remove(cell, DigitBit(digit));
  for (const auto [cell, digit] : step.place) Fill(cell, digit);
}

void Position::Fill(Cell cell, int digit) {
  GAVOTTE_ASSERT(grid_[cell] == 0 && blanks_ > 0);
  grid_[cell] = digit;
  --blanks_;
  Remove(cell, AllDigits(size()));
  for (const Seat seat : seats_[cell])
    blanks_in_[seat.house] &= ~(1U << seat.place);
  for (const Cell peer : rules_.peers(cell)) Remove(peer, DigitBit(digit));
}

void Position::Remove(Cell cell, DigitSet digits) {
  for (const int digit : DigitsIn(digits & candidates_[cell])) {
    for (const Seat seat : seats_[cell])
      places_[seat.house * size() + digit - 1] &= ~(1U << seat.place);
  }
  candidates_[cell] &= ~digits;
}

std::vector<Cell> Position::CellsAt(int index, PlaceSet places) const {
  std::vector<Cell> cells;
  for (const int place : PlacesIn(places))
    cells.push_back(house(index).cells[place]);
  return cells;
}

Puzzle Position::AsPuzzle() const {
  Puzzle puzzle{rules_, grid_, candidates_};
  for (Cell cell = 0; cell < num_cells(); ++cell) {
    if (grid_[cell] != 0) puzzle.candidates[cell] = DigitBit(grid_[cell]);
  }
  return puzzle;
}

void Position::Strike(Cell cell, DigitSet digits, Step& step) const {
  for (const int digit : DigitsIn(digits & candidates_[cell]))
    step.eliminate.push_back({cell, digit});
}

void Position::StrikeWhereAllSee(std::span<const Cell> cells, int digit,
                                 Step& step) const {
  for (const Cell peer : rules_.peers(cells[0])) {
    if (Has(peer, digit) &&
        std::all_of(cells.begin(), cells.end(),
                    [&](Cell cell) { return Sees(cell, peer); })) {
      step.eliminate.push_back({peer, digit});
    }
  }
}

}  // namespace gavotte::sudoku::human
