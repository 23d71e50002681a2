#include "sudoku/human/paper/position.h"

#include <algorithm>

#include "dlx/base/assert.h"
#include "sudoku/constraints/traits.h"

namespace gavotte::sudoku::human {

void Position::Reset(const Puzzle& puzzle) {
  if (seats_.empty() || rules_ != puzzle.rules) {
    conditions_.reset();
    rules_ = puzzle.rules;
    IndexRules();
  }
  if (conditions_) conditions_->ForgetSums();
  blanks_ = static_cast<int>(rules_.board().cells().size());
  grid_.assign(num_cells(), 0);
  candidates_.assign(num_cells(), AllDigits(size()));
  for (const Cell hole : rules_.board().holes()) candidates_[hole] = 0;
  digits_ = candidates_;
  places_.assign(static_cast<size_t>(num_houses()) * size(), AllDigits(size()));
  blanks_in_.assign(num_houses(), AllDigits(size()));
  for (const Cell cell : rules_.board().cells()) {
    Remove(cell, ~puzzle.Allowed(cell));
    if (puzzle.clues[cell] != 0) Fill(cell, puzzle.clues[cell]);
  }
}

void Position::IndexRules() {
  const Board& board = rules_.board();
  has_only_houses_ =
      board.is_square() &&
      !internal::FindRuleBeyond(internal::RuleKind::kHouses, rules_);
  has_conditions_ =
      !board.is_square() ||
      internal::FindRuleBeyond(internal::RuleKind::kPeers, rules_);
  const auto houses = static_cast<int>(rules_.houses().size());
  num_lines_ = static_cast<int>(std::ranges::count_if(
      rules_.houses(),
      [](const House& house) { return house.kind < House::Kind::kBox; }));
  lattices_.clear();
  if (num_lines_ == 2 * size() * std::ssize(board.grids())) {
    for (int row = 0; row < num_lines_ / 2; row += size())
      lattices_.emplace_back(row, num_lines_ / 2 + row);
  }
  seats_.assign(num_cells(), {});
  overlaps_.assign(houses, {});
  for (int i = 0; i < houses; ++i) {
    const int index = (i + num_lines_) % houses;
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

Conditions& Position::conditions() const {
  if (!conditions_) conditions_ = std::make_unique<Conditions>(rules_);
  return *conditions_;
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
  digits_[cell] = DigitBit(digit);
  for (const Seat seat : seats_[cell])
    blanks_in_[seat.house] &= ~(1U << seat.place);
  for (const Cell peer : rules_.peers(cell)) Remove(peer, DigitBit(digit));
}

void Position::Remove(Cell cell, DigitSet digits) {
  for (const int digit : DigitsIn(digits & candidates_[cell])) {
    for (const Seat seat : seats_[cell])
      places_[seat.house * size() + digit - 1] &= ~(1U << seat.place);
  }
  digits_[cell] &= ~(digits & candidates_[cell]);
  candidates_[cell] &= ~digits;
}

std::vector<Cell> Position::CellsAt(int index, PlaceSet places) const {
  std::vector<Cell> cells;
  for (const int place : PlacesIn(places))
    cells.push_back(house(index).cells[place]);
  return cells;
}

Puzzle Position::AsPuzzle() const {
  Puzzle puzzle{rules_, grid_, digits_};
  for (const Cell hole : rules_.board().holes())
    puzzle.candidates[hole] = AllDigits(size());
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
