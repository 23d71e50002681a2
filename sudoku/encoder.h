// Sudoku as exact cover.
//
// One item says that a cell is filled, and one that a house has a digit. One
// option puts a digit in a cell. For 9x9 that makes 81 + 27 * 9 = 324 items and
// 729 options. The problem depends on the rules alone: clues are forced options
// and missing pencil marks are forbidden ones, so one solver serves every
// puzzle with the same rules. Other rules add items, and options that the
// placements determine. So the problem has one solution for each of the
// puzzle's.

#ifndef SUDOKU_ENCODER_H_
#define SUDOKU_ENCODER_H_

#include "dlx/problem.h"
#include "dlx/solver.h"
#include "sudoku/puzzle.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku {

dlx::Problem EncodeRules(const Rules& rules);

// The option that puts `digit` in `cell`.
inline dlx::OptionId PlacementOption(const Rules& rules, Cell cell, int digit) {
  return cell * rules.size() + digit - 1;
}

// Narrows `EncodeRules(puzzle.rules)` to a valid puzzle.
dlx::Query EncodeClues(const Puzzle& puzzle);

// A valid puzzle as a problem of its own, for other programs: each cell has
// options only for the digits that its clue and marks allow.
dlx::Problem EncodePuzzle(const Puzzle& puzzle);

// Takes a solution of `EncodeRules(rules)`.
Grid DecodeSolution(const Rules& rules, const dlx::Solution& solution);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_ENCODER_H_
