#include "sudoku/engines/propagation/search.h"

#include <algorithm>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::propagation {

Search::Search(Network& network, const Puzzle& puzzle, uint64_t max_solutions)
    : network_(network),
      domains_(network.domains()),
      max_solutions_(max_solutions),
      consistent_(network.Load(puzzle) && network.Propagate()),
      failures_to_restart_(tuning::kFailuresToRestart),
      weights_(network.initial_weights()) {}

bool Search::Advance(uint64_t work, const base::Watchdog& watchdog) {
  const uint64_t before = WorkDone();
  for (uint64_t allowed = 0; WorkDone() - before < work; --allowed) {
    if (consistent_ && failures_ > failures_to_restart_) Restart();
    Guess guess = consistent_ ? Choose() : Guess();
    if (consistent_ && guess.cell < 0) {
      Record();
      if (result_.count == max_solutions_) {
        result_.stop = dlx::Stop::kLimit;
        return true;
      }
    }
    if (!consistent_ && saved_.empty()) return true;
    if (allowed == 0) {
      if (const auto stop = watchdog.Check(result_.nodes)) {
        result_.stop = *stop;
        return true;
      }
      allowed = watchdog.Allow(result_.nodes, tuning::kPropagatedNodesPerCheck);
    }
    ++result_.nodes;
    if (consistent_) {
      Descend(guess);
    } else {
      guess.cell = Backtrack();
    }
    consistent_ = Propagate();
    if (!consistent_) Blame(guess.cell);
  }
  return false;
}

uint64_t Search::WorkDone() const {
  return result_.nodes + network_.edges_followed() / tuning::kEdgesPerNode;
}

void Search::Descend(Guess guess) {
  const std::span<DigitSet> sets = domains_.sets();
  branch_.push_back({guess});
  saved_.insert(saved_.end(), sets.begin(), sets.end());
  domains_.Keep(guess.cell, guess.digit);
}

// Denies the last open guess, and returns its cell.
Cell Search::Backtrack() {
  const std::span<DigitSet> sets = domains_.sets();
  while (branch_.back().is_denial) branch_.pop_back();
  branch_.back().is_denial = true;
  const auto [cell, digit] = branch_.back().guess;
  std::copy(saved_.end() - std::ssize(sets), saved_.end(), sets.begin());
  saved_.resize(saved_.size() - sets.size());
  domains_.Keep(cell, ~digit);
  return cell;
}

void Search::Restart() {
  failures_ = 0;
  failures_to_restart_ *= tuning::kRestartGrowth;
  const std::span<DigitSet> sets = domains_.sets();
  if (!saved_.empty()) std::copy_n(saved_.begin(), sets.size(), sets.begin());
  saved_.clear();
  // The denials before the first guess hold anyway.
  const auto first = std::ranges::find(branch_, false, &Step::is_denial);
  left_branches_.emplace_back(first, branch_.end());
  branch_.clear();
}

// A denial on a branch that was left holds wherever the guesses before it do.
bool Search::Propagate() {
  for (bool struck = true; struck;) {
    if (!network_.Propagate()) return false;
    struck = false;
    for (const Branch& branch : left_branches_) {
      for (const auto& [guess, is_denial] : branch) {
        const DigitSet set = domains_[guess.cell];
        if (!is_denial && set != guess.digit) break;
        if (!is_denial || (set & guess.digit) == 0) continue;
        struck = true;
        if (domains_.Keep(guess.cell, ~guess.digit)) continue;
        domains_.ForgetChanges();
        return false;
      }
    }
  }
  return true;
}

// The lowest digit of the best cell. If that has three or more, a digit with
// two places in a house may be better.
Search::Guess Search::Choose() const {
  Guess best;
  double best_weight = -1;
  double best_others = 1;
  for (Cell cell = 0; cell < std::ssize(weights_); ++cell) {
    const DigitSet set = domains_[cell];
    if (IsSingle(set)) continue;
    const double others = CountOf(set) - 1;
    if (weights_[cell] * best_others <= best_weight * others) continue;
    best = {cell, set & -set};
    best_weight = weights_[cell];
    best_others = others;
  }
  if (best_others == 1) return best;
  double to_beat =
      tuning::kHandicapOfTwoPlaces * best_weight / (best_others + 1);
  for (const House& house : network_.model().houses()) {
    DigitSet once = 0;
    DigitSet twice = 0;
    DigitSet thrice = 0;
    for (const Cell cell : house.cells) {
      thrice |= twice & domains_[cell];
      twice |= once & domains_[cell];
      once |= domains_[cell];
    }
    if (twice == thrice) continue;
    for (const Cell cell : house.cells) {
      const DigitSet digits = domains_[cell] & twice & ~thrice;
      if (weights_[cell] <= to_beat || digits == 0) continue;
      best = {cell, digits & -digits};
      to_beat = weights_[cell];
    }
  }
  return best;
}

// Recent failures count most, since each bump is larger than the last.
void Search::Blame(Cell guessed) {
  constexpr double kLargestBump = 1e100;
  ++failures_;
  weights_[guessed] += bump_;
  for (const Cell cell : network_.culprits()) weights_[cell] += bump_ / 2;
  bump_ *= tuning::kBumpGrowth;
  if (bump_ < kLargestBump) return;
  for (double& weight : weights_) weight /= kLargestBump;
  bump_ /= kLargestBump;
}

void Search::Record() {
  if (result_.count < 2) {
    Grid& grid = result_.count == 0 ? result_.solution : result_.other_solution;
    const Board& board = network_.model().board();
    grid.resize(board.num_cells());
    for (const Cell cell : board.cells()) grid[cell] = LeastOf(domains_[cell]);
  }
  ++result_.count;
  failures_ = 0;
  consistent_ = false;
}

}  // namespace gavotte::sudoku::propagation
