// Removes clues from full grids, in a given order, for as long as the solution
// stays unique. Many grids go side by side, for the sake of the kernel.
//
// Where an orbit is one cell, any solution with another digit there is a second
// one, and that is quicker to look for than two.

#ifndef SUDOKU_GENERATE_THINNER_H_
#define SUDOKU_GENERATE_THINNER_H_

#include <span>
#include <vector>

#include "absl/status/status.h"

#include "sudoku/checker.h"
#include "sudoku/generate/classic_thinner.h"
#include "sudoku/generate/draft.h"
#include "sudoku/generate/orbits.h"
#include "sudoku/generate/plain_view.h"

namespace gavotte::sudoku {

// Reusable; use one per thread.
class Thinner {
 public:
  // `orbits` must outlive it. The limits apply to each check, and a draft fails
  // if it exceeds one.
  Thinner(const Rules& rules, const Orbits& orbits, const dlx::Limits& limits);

  // The clues of each draft must be its solution. It leaves `order` empty.
  void Thin(std::span<Draft> drafts);

  // The first internal error of any check.
  const absl::Status& status() const { return status_; }

 private:
  struct Trial {
    Draft* draft;
    PlainView::Sets sets;
  };

  void RemoveFirstAtOnce(std::span<Draft> drafts);
  bool Propose(Trial& trial);
  void Settle(Trial& trial, bool needed) const;
  void CheckBatch(Checker& checker);

  const Orbits& orbits_;
  ClassicThinner classic_;
  PlainView view_;
  Checker solver_;
  Checker checker_;
  std::vector<const Puzzle*> batch_;
  std::vector<CheckResult> results_;
  absl::Status status_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_THINNER_H_
