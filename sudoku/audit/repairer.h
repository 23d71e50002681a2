// The searches behind sudoku/repair.h.

#ifndef SUDOKU_AUDIT_REPAIRER_H_
#define SUDOKU_AUDIT_REPAIRER_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/checker.h"
#include "sudoku/repair.h"

namespace gavotte::sudoku {

// Reusable; use one per thread. The time-out covers all the work on a puzzle,
// and the node budget each check.
class Repairer {
 public:
  explicit Repairer(const RepairOptions& options);

  struct Checked {
    const Puzzle& puzzle;
    const CheckResult& result;
  };

  // These fail only on an internal error. `checked` is the result of checking
  // `puzzle`.
  absl::StatusOr<Diagnosis> Diagnose(const Puzzle& puzzle,
                                     const CheckResult& checked,
                                     const Grid& claimed);
  // The trials of all share one batch, and so one time-out. There is at least
  // one.
  absl::StatusOr<std::vector<Redundancy>> FindRedundantClues(
      std::span<const Checked> all);

 private:
  void Begin(const CheckResult& checked);
  // The results are valid until the next call.
  std::span<CheckResult> CheckAll(Checker& checker,
                                  std::span<const Puzzle> puzzles);
  CheckResult Check(const Puzzle& puzzle);
  bool IsUnsolvable(const Puzzle& puzzle);
  void FindConflict(const Puzzle& puzzle, Diagnosis& diagnosis);
  std::vector<Rule> FindRedundantRules(const Puzzle& puzzle,
                                       const CheckResult& checked);
  void LiftNeedlessRules(const Rules& all, size_t begin, size_t end,
                         Puzzle& core);
  std::vector<Cell> FindOpenCells(const Puzzle& puzzle,
                                  const CheckResult& checked);
  std::vector<Fix> TryEachDigit(const Puzzle& puzzle,
                                const std::vector<Cell>& cells);
  std::vector<Fix> AddSeveral(const Puzzle& puzzle,
                              const std::vector<Cell>& open,
                              const Grid& target);
  std::vector<Fix> AddGreedily(const Puzzle& puzzle,
                               const std::vector<Cell>& open,
                               const Grid& target);

  dlx::Limits limits_;
  Checker solver_;
  Checker checker_;
  Checker counter_;
  // These keep their memory from one batch to the next.
  std::vector<Puzzle> trials_;
  std::vector<CheckResult> results_;
  // Over the checks since `Begin`.
  base::Watchdog watchdog_;
  bool proved_ = true;
  absl::Status status_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_REPAIRER_H_
