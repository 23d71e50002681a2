// The search behind sudoku/candidates.h.
//
// Cell by cell, it asks for a solution with a digit not yet seen there. Each
// one found shows a digit for every cell, and each refusal narrows the later
// searches.

#ifndef SUDOKU_AUDIT_CANDIDATE_FINDER_H_
#define SUDOKU_AUDIT_CANDIDATE_FINDER_H_

#include "sudoku/candidates.h"
#include "sudoku/checker.h"

namespace gavotte::sudoku {

// Reusable; use one per thread.
class CandidateFinder {
 public:
  explicit CandidateFinder(const CandidatesOptions& options);

  // `checked` is the result of checking `puzzle`. Fails only on an internal
  // error.
  absl::StatusOr<Candidates> Find(Puzzle puzzle, const CheckResult& checked);

 private:
  dlx::Limits limits_;
  Checker solver_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_CANDIDATE_FINDER_H_
