// Unique rectangles and loops. If a loop of cells, two in each house that it
// meets, held only two digits, those could be swapped. A proper puzzle has no
// second solution, so some cell of the loop holds another digit.

#include <algorithm>

#include "absl/strings/substitute.h"
#include "sudoku/human/techniques/table.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::human {
namespace {

class LoopSearch {
 public:
  explicit LoopSearch(const Position& position)
      : position_(position), visits_(position.num_houses()) {}

  Found Run() {
    for (Cell start = 0;
         start < position_.num_cells() && !(best_ && best_->rating == 0);
         ++start) {
      pair_ = position_.candidates(start);
      steps_ = 0;
      if (CountOf(pair_) == 2) Visit(start, -1, 0);
    }
    return best_;
  }

 private:
  // `extras` are the other digits of the cells so far.
  void Visit(Cell cell, int from_house, DigitSet extras) {
    // The two cells in a house must take turns, so that a swap is possible.
    const int turn = 1 << loop_.size() % 2;
    const auto seats = position_.seats(cell);
    const DigitSet own_extras = position_.candidates(cell) & ~pair_;
    extras |= own_extras;
    if ((own_extras != 0 ? holders_.size() + 1 : holders_.size()) > 2 &&
        CountOf(extras) > 1)
      return;
    if (++steps_ > tuning::kMostLoopSteps ||
        std::any_of(seats.begin(), seats.end(), [&](Position::Seat seat) {
          return (visits_[seat.house] & turn) != 0;
        })) {
      return;
    }
    loop_.push_back(cell);
    if (own_extras != 0) holders_.push_back(cell);
    Toggle(seats, turn);

    if (open_houses_ == 0) {
      if (loop_.size() >= 4 && !holders_.empty()) Conclude(extras);
    } else {
      for (const Position::Seat seat : seats) {
        if (seat.house == from_house || visits_[seat.house] == 3) continue;
        PlaceSet places = ~(1U << seat.place);
        for (const int digit : DigitsIn(pair_))
          places &= position_.places(seat.house, digit);
        for (const int place : PlacesIn(places)) {
          const Cell next = position_.CellAt(seat.house, place);
          if (std::count(loop_.begin(), loop_.end(), next) == 0)
            Visit(next, seat.house, extras);
        }
      }
    }

    Toggle(seats, turn);
    if (own_extras != 0) holders_.pop_back();
    loop_.pop_back();
  }

  void Toggle(std::span<const Position::Seat> seats, int turn) {
    for (const Position::Seat seat : seats)
      open_houses_ += IsSingle(visits_[seat.house] ^= turn) ? 1 : -1;
  }

  void Conclude(DigitSet extras) {
    Step step{.rating = loop_.size() >= 10
                            ? 5
                            : static_cast<Rating>(loop_.size() - 4) / 2,
              .digits = pair_,
              .cells = loop_};
    if (best_ && best_->rating <= step.rating) return;
    if (holders_.size() == 1) {
      step.form = Form::kOneCell;
      position_.Strike(holders_[0], pair_, step);
    } else if (CountOf(extras) == 1) {
      step.form = Form::kOneDigit;
      position_.StrikeWhereAllSee(holders_, LowestDigit(extras), step);
    }
    if (step.eliminate.empty() && holders_.size() == 2 &&
        !StrikeOtherDigit(step) && CountOf(extras) > 1) {
      FindSetWithExtras(position_, holders_, extras, step);
    }
    step.rating = std::min(step.rating, 5);
    if (!step.eliminate.empty() && (!best_ || step.rating < best_->rating))
      best_ = std::move(step);
  }

  // If one of the pair must be in the two holders, the other cannot be.
  bool StrikeOtherDigit(Step& step) const {
    for (const Position::Seat seat : position_.seats(holders_[0])) {
      for (const int digit : DigitsIn(pair_)) {
        const PlaceSet places = position_.places(seat.house, digit);
        const PlaceSet other = places & ~(1U << seat.place);
        if (other == places || !IsSingle(other) ||
            position_.CellAt(seat.house, std::countr_zero(other)) !=
                holders_[1])
          continue;
        step.form = Form::kLockedDigit;
        step.houses = {seat.house};
        for (const Cell cell : holders_)
          position_.Strike(cell, pair_ & ~DigitBit(digit), step);
        return true;
      }
    }
    return false;
  }

  const Position& position_;
  DigitSet pair_ = 0;
  std::vector<Cell> loop_;
  std::vector<Cell> holders_;  // Its cells with extra digits.
  std::vector<int> visits_;  // Per house: 1 for an even cell, 2 for an odd one.
  int open_houses_ = 0;      // Those with just one of the two.
  int steps_ = 0;
  Found best_;
};

}  // namespace

Found FindUniqueLoop(const Position& position) {
  return LoopSearch(position).Run();
}

std::string DescribeUniqueLoop(const Narrator& words) {
  return absl::Substitute(
      "If $0 held only $1, the two could be swapped. The puzzle has just one "
      "solution, so one of those cells holds another digit.$2 $3",
      words.Cells(), words.Digits(), words.Consequence(), words.Outcome());
}

std::string UniqueLoopName(const Step& step) {
  return step.cells.size() == 4 ? "unique rectangle" : "unique loop";
}

}  // namespace gavotte::sudoku::human
