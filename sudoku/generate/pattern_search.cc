#include "sudoku/generate/pattern_search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {

PatternSearch::PatternSearch(const dlx::Limits& limits) : limits_(limits) {}

std::vector<CheckResult> PatternSearch::CountUpToPowerOfTwo(
    const std::vector<Puzzle>& puzzles, int exponent) {
  while (std::ssize(counters_) <= exponent)
    counters_.emplace_back(CheckOptions{
        .max_solutions = uint64_t{1} << counters_.size(), .limits = limits_});
  std::vector<CheckResult> results = counters_[exponent].CheckAll(puzzles);
  for (const CheckResult& result : results) status_.Update(result.status);
  return results;
}

std::optional<Generated> PatternSearch::FitPattern(
    const Puzzle& full, const std::vector<bool>& pattern,
    base::Random& random) {
  Puzzle draft = full;
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < std::ssize(pattern); ++cell) {
    if (pattern[cell]) {
      cells.push_back(cell);
    } else {
      draft.clues[cell] = 0;
    }
  }
  uint64_t count = uint64_t{1} << tuning::kMostCountedBits;
  std::vector<Puzzle> trials;
  for (int step = 0; step < tuning::kPatternSteps && !IsCancelled(); ++step) {
    trials.clear();
    const Cell cell = cells[random.Below(static_cast<int>(cells.size()))];
    DigitSet seen = 0;
    for (const Cell peer : draft.rules.peers(cell))
      seen |= DigitSet{1} << draft.clues[peer] >> 1;
    for (int digit = 1; digit <= draft.rules.size(); ++digit) {
      if ((seen & DigitBit(digit)) == 0 &&
          (digit != draft.clues[cell] || step == 0))
        trials.emplace_back(draft).clues[cell] = digit;
    }
    // A digit that leaves several times as many would hardly be picked anyway.
    const int exponent = std::min(static_cast<int>(std::bit_width(count)) + 2,
                                  tuning::kMostCountedBits);
    std::vector<CheckResult> results = CountUpToPowerOfTwo(trials, exponent);
    // Each is picked in proportion to its weight, as in simulated annealing.
    const auto weight_of = [](uint64_t solutions) {
      const double inverse = 1 / static_cast<double>(solutions);
      return inverse * inverse;
    };
    double total = weight_of(count);
    const bool is_lost = count >> tuning::kMostCountedBits != 0;
    for (size_t i = 0; i < trials.size(); ++i) {
      if (results[i].verdict == Verdict::kUnique)
        return Generated{std::move(trials[i]), std::move(results[i].solution)};
      if (results[i].verdict != Verdict::kMultiple ||
          (results[i].stop == dlx::Stop::kLimit && !is_lost))
        continue;
      const double weight = weight_of(results[i].count);
      total += weight;
      if (random.Below(1 << 30) * total >= weight * (1 << 30)) continue;
      draft.clues[cell] = trials[i].clues[cell];
      count = results[i].count;
    }
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku
