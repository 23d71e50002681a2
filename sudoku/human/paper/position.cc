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
  candidates_.assign(num_cells(), 0);
  const std::vector<Cell>& cells = rules_.board().cells();
  for (const Cell cell : cells) {
    grid_[cell] = puzzle.clues[cell];
    if (grid_[cell] == 0) candidates_[cell] = puzzle.Allowed(cell);
  }
  digits_.assign(num_cells(), 0);
  for (const Cell cell : cells) {
    if (grid_[cell] == 0) continue;
    --blanks_;
    const DigitSet digit = digits_[cell] = DigitBit(grid_[cell]);
    for (const Cell peer : peers_[cell]) candidates_[peer] &= ~digit;
  }
  for (Cell cell = 0; cell < num_cells(); ++cell)
    digits_[cell] |= candidates_[cell];
  IndexPlaces();
  now_ = 1;
  house_times_.assign(num_houses(), now_);
  digit_times_.fill(now_);
}

void Position::IndexPlaces() {
  const int size = size_;
  places_.resize(cells_of_.size());
  blanks_in_.resize(num_houses());
  singles_.resize(num_houses());
  for (int house = 0; house < num_houses(); ++house) {
    PlaceSet* const places = &places_[house * size];
    std::fill_n(places, size, 0);
    PlaceSet blanks = 0;
    DigitSet once = 0;
    DigitSet twice = 0;
    for (int place = 0; place < size; ++place)
      blanks |= grid_[CellAt(house, place)] == 0 ? 1U << place : 0;
    for (const int place : PlacesIn(blanks)) {
      const DigitSet digits = candidates_[CellAt(house, place)];
      twice |= once & digits;
      once |= digits;
      for (int digit = 0; digit < size; ++digit)
        places[digit] |= (digits >> digit & 1) << place;
    }
    blanks_in_[house] = blanks;
    singles_[house] = once & ~twice;
  }
}

void Position::IndexRules() {
  const Board& board = rules_.board();
  size_ = rules_.size();
  num_cells_ = rules_.num_cells();
  houses_ = rules_.houses().data();
  cells_of_.clear();
  for (const House& house : rules_.houses())
    cells_of_.insert(cells_of_.end(), house.cells.begin(), house.cells.end());
  peers_.clear();
  for (Cell cell = 0; cell < num_cells_; ++cell)
    peers_.emplace_back(rules_.peers(cell));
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
  ++now_;
  for (const auto [cell, digit] : step.eliminate) {
    if (Has(cell, digit)) Remove(cell, digit);
  }
  for (const auto [cell, digit] : step.place) Fill(cell, digit);
}

void Position::Fill(Cell cell, int digit) {
  GAVOTTE_ASSERT(grid_[cell] == 0 && blanks_ > 0);
  grid_[cell] = digit;
  --blanks_;
  ++now_;
  for (const int other : DigitsIn(candidates_[cell])) Remove(cell, other);
  digits_[cell] = DigitBit(digit);
  for (const Seat seat : seats_[cell])
    blanks_in_[seat.house] &= ~(1U << seat.place);
  // Which peers have the digit is too random for the branch predictor.
  constexpr size_t kAtOnce = 32;
  const std::span<const Cell> all = peers_[cell];
  for (size_t first = 0; first < all.size(); first += kAtOnce) {
    uint32_t holders = 0;
    for (size_t i = std::min(first + kAtOnce, all.size()); i-- > first;)
      holders = 2 * holders + (candidates_[all[i]] >> (digit - 1) & 1);
    for (const int index : PlacesIn(holders)) Remove(all[first + index], digit);
  }
}

inline void Position::Remove(Cell cell, int digit) {
  const DigitSet bit = DigitBit(digit);
  const Time now = digit_times_[digit - 1] = now_;
  const int size = size_;
  digits_[cell] &= ~bit;
  candidates_[cell] &= ~bit;
  for (const auto [house, place] : seats_[cell]) {
    const PlaceSet left = places_[house * size + digit - 1] &= ~(1U << place);
    singles_[house] = (singles_[house] & ~bit) | (IsSingle(left) ? bit : 0);
    house_times_[house] = now;
  }
}

std::vector<Cell> Position::CellsAt(int index, PlaceSet places) const {
  std::vector<Cell> cells;
  cells.reserve(CountOf(places));
  for (const int place : PlacesIn(places))
    cells.push_back(CellAt(index, place));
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
  for (const Cell peer : peers(cells[0])) {
    if (Has(peer, digit) &&
        std::all_of(cells.begin(), cells.end(),
                    [&](Cell cell) { return Sees(cell, peer); })) {
      step.eliminate.push_back({peer, digit});
    }
  }
}

}  // namespace gavotte::sudoku::human
