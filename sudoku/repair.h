// Why a puzzle is improper, and the smallest edits that make it proper.

#ifndef SUDOKU_REPAIR_H_
#define SUDOKU_REPAIR_H_

#include <vector>

#include "absl/status/statusor.h"
#include "dlx/limits.h"
#include "sudoku/checker.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

struct Fix {
  Grid clues;  // Of the proper puzzle.
  Grid solution;
};

// The puzzle after the fix, with its rules and pencil marks.
Puzzle Mend(Puzzle puzzle, const Fix& fix);

// An edit to one clue. 0 is a blank.
struct Change {
  Cell cell = 0;
  int from = 0;
  int to = 0;
};
std::vector<Change> ChangesOf(const Puzzle& puzzle, const Fix& fix);

struct Diagnosis {
  // Clues that cannot hold together with `conflict_rules`, though they can
  // without any one of the clues or rules.
  std::vector<Cell> conflict;
  std::vector<Cell> open_cells;  // Those that differ between solutions.
  // Best first. For an unsolvable puzzle, every change or removal of one clue.
  // For an ambiguous one, ways to add the fewest clues: all if one clue will
  // do.
  std::vector<Fix> fixes;
  // False if a limit ran out, or if fewer added clues might do.
  bool proved = true;
  // Of those beyond rows, columns and regions.
  std::vector<Rule> conflict_rules;
};

struct Redundancy {
  // Clues that can each go, and leave the puzzle proper.
  std::vector<Cell> cells;
  bool proved = true;  // False if a limit ran out, so that there may be more.
  std::vector<Rule> rules;  // Likewise, of those beyond the board's own houses.
};

struct RepairOptions {
  Engine engine = Engine::kAuto;
  // The time-out covers all the work. The nodes are for each of the many
  // checks.
  dlx::Limits limits;
};

// A proper puzzle gets an empty diagnosis. Fixes that lead to `claimed`, which
// may be empty, come first. Fails if the puzzle is not valid.
absl::StatusOr<Diagnosis> Diagnose(const Puzzle& puzzle,
                                   const Grid& claimed = {},
                                   const RepairOptions& options = {});

// An improper puzzle has none. Fails if the puzzle is not valid.
absl::StatusOr<Redundancy> FindRedundantClues(
    const Puzzle& puzzle, const RepairOptions& options = {});

}  // namespace gavotte::sudoku

#endif  // SUDOKU_REPAIR_H_
