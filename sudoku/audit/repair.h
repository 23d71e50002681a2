// Why a puzzle is improper, and the smallest edits that make it proper.

#ifndef SUDOKU_AUDIT_REPAIR_H_
#define SUDOKU_AUDIT_REPAIR_H_

#include <cstdint>
#include <vector>

#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

struct Fix {
  Grid clues;  // Of the proper puzzle.
  Grid solution;
};

Puzzle Mend(Puzzle puzzle, const Fix& fix);

struct Diagnosis {
  // Clues that cannot hold together, though they can without any one of them.
  std::vector<Cell> conflict;
  std::vector<Cell> open_cells;  // Those that differ between solutions.
  // Best first. For an unsolvable puzzle, every change or removal of one clue.
  // For an ambiguous one, ways to add the fewest clues: all if one clue will
  // do.
  std::vector<Fix> fixes;
  // False if a limit ran out, or if fewer added clues might do.
  bool proved = true;
};

// Reusable; use one per thread. The limits apply to each check that it makes.
class Repairer {
 public:
  Repairer(Engine engine, const dlx::Limits& limits);

  // `checked` is the result of checking `puzzle`. `claimed` may be empty.
  Diagnosis Diagnose(const Puzzle& puzzle, const CheckResult& checked,
                     const Grid& claimed);

  // The clues of a proper puzzle that can each go and leave it proper.
  std::vector<Cell> FindRedundantClues(const Puzzle& puzzle, bool& proved);

 private:
  CheckResult Check(const Puzzle& puzzle);
  std::vector<Cell> FindConflict(const Puzzle& puzzle);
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
  Checker checker_;
  Checker counter_;
  bool proved_ = true;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_AUDIT_REPAIR_H_
