#include "sudoku/audit/fewest_clues.h"

#include <algorithm>
#include <bitset>

#include "dlx/base/memory.h"
#include "dlx/solver.h"
#include "sudoku/encoder.h"
#include "sudoku/internal/encoding.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku {
namespace {

// With more solutions, a greedy search takes over.
constexpr size_t kMostSolutionsToSeparate = 4096;
using SolutionSet = std::bitset<kMostSolutionsToSeparate>;

// A hitting-set search: each rival solution must lose a cell where it differs.
class FewestCluesSearch {
 public:
  FewestCluesSearch(const Puzzle& puzzle, std::vector<Grid> solutions,
                    const base::Watchdog& watchdog)
      : watchdog_(watchdog),
        rules_(puzzle.rules),
        clues_(puzzle.clues),
        solutions_(std::move(solutions)),
        with_digit_(clues_.size() * rules_.size()),
        barred_(clues_.size()) {
    for (size_t i = 0; i < solutions_.size(); ++i) {
      all_.set(i);
      for (const Cell cell : rules_.board().cells())
        with_digit_[PlacementOption(rules_, cell, solutions_[i][cell])].set(i);
    }
  }

  bool out_of_steps() const { return steps_ > tuning::kMostHittingSetSteps; }

  std::vector<Fix> Find(int count) {
    for (target_ = 0; target_ < solutions_.size(); ++target_)
      Extend(SolutionSet(all_).reset(target_), count);
    return fixes_;
  }

 private:
  void Extend(const SolutionSet& rivals, int count) {
    if (fixes_.size() == tuning::kMostFixes ||
        ++steps_ > tuning::kMostHittingSetSteps)
      return;
    constexpr int kCallsPerCheck = 1024;
    if (++calls_ % kCallsPerCheck == 0 && watchdog_.IsOutOfTime())
      steps_ += tuning::kMostHittingSetSteps;
    const Grid& target = solutions_[target_];
    if (rivals.none()) return fixes_.push_back({clues_, target});
    if (count == 0) return;
    // Branches on the rival nearest to the target in the list. Solutions that
    // were found close together differ in few cells, which means few branches.
    size_t rival = target_;
    for (size_t distance = 1; !rivals[rival]; ++distance) {
      rival = (target_ + (distance % 2 == 0 ? solutions_.size() - distance / 2
                                            : distance / 2 + 1)) %
              solutions_.size();
      steps_ += distance % 32 == 0 ? 1 : 0;
    }
    std::vector<Cell> tried;
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      if (solutions_[rival][cell] == target[cell] || barred_[cell]) continue;
      clues_[cell] = target[cell];
      Extend(rivals & with_digit_[PlacementOption(rules_, cell, target[cell])],
             count - 1);
      clues_[cell] = 0;
      barred_[tried.emplace_back(cell)] = true;
    }
    for (const Cell cell : tried) barred_[cell] = false;
  }

  const base::Watchdog& watchdog_;
  const Rules& rules_;
  Grid clues_;
  std::vector<Grid> solutions_;
  std::vector<SolutionSet> with_digit_;
  std::vector<bool> barred_;  // Tried already, so that no fix is found twice.
  SolutionSet all_;
  size_t target_ = 0;
  int64_t steps_ = 0;
  int64_t calls_ = 0;
  std::vector<Fix> fixes_;
};

}  // namespace

std::vector<Fix> AddFewestClues(const Puzzle& puzzle, const Grid& preferred,
                                const base::Watchdog& watchdog, int& at_least,
                                bool& proved) {
  std::optional<dlx::Problem> problem = internal::EncodeInTime(
      {puzzle.rules, Grid(puzzle.clues.size())}, watchdog);
  if (!problem) return {};
  dlx::Solver solver(*std::move(problem));
  const dlx::Limits limits = watchdog.Remaining(0);
  dlx::Query query = EncodeClues(puzzle);
  query.limits = limits;
  query.limits.max_nodes =
      std::min<uint64_t>(limits.max_nodes, tuning::kMostHittingSetSteps);
  base::RethrowIfOutOfMemory(
      solver.Start(query));  // A valid puzzle makes a valid query.
  std::vector<Grid> solutions;
  while (const dlx::Solution* solution = solver.Next()) {
    if (solutions.size() == kMostSolutionsToSeparate) return {};
    solutions.push_back(DecodeSolution(puzzle.rules, *solution));
  }
  if (solver.stop() != dlx::Stop::kExhausted) {
    proved &= !watchdog.Check(solver.nodes());
    return {};
  }
  std::rotate(solutions.begin(),
              std::find(solutions.begin(), solutions.end(), preferred),
              solutions.end());

  for (FewestCluesSearch search(puzzle, std::move(solutions), watchdog);;
       ++at_least) {
    std::vector<Fix> fixes = search.Find(at_least);
    if (!fixes.empty() || search.out_of_steps()) return fixes;
  }
}

}  // namespace gavotte::sudoku
