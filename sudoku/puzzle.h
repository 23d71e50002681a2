// A puzzle, and what can be said of one without searching.

#ifndef SUDOKU_PUZZLE_H_
#define SUDOKU_PUZZLE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku {

// One digit per cell, counted from 1 on every board; 0 is a blank or a hole.
using Grid = std::vector<uint8_t>;

// A set of digits, in which digit 1 is bit 0.
using DigitSet = uint32_t;
constexpr DigitSet DigitBit(int digit) { return DigitSet{1} << (digit - 1); }
constexpr DigitSet AllDigits(int count) { return (DigitSet{1} << count) - 1; }

struct Puzzle {
  // The digits that `cell` may hold, going by its own clue and marks alone.
  DigitSet Allowed(Cell cell) const {
    const DigitSet digits =
        clues[cell] != 0 ? DigitBit(clues[cell]) : AllDigits(rules.size());
    return candidates.empty() ? digits : digits & candidates[cell];
  }

  Rules rules;
  Grid clues;
  std::vector<DigitSet> candidates;  // Pencil marks: none, or one per cell.
};

// Reads the cells row by row: 1-9 then A-P, with `.` or 0 for a blank. The
// length gives the size, and the rules are classic.
absl::StatusOr<Puzzle> ParsePuzzle(std::string_view text);

// The form that `ParsePuzzle` reads, with `.` for a blank.
std::string ToString(const Grid& grid);

// Whether the clues and marks fit the size of the grid.
absl::Status Validate(const Puzzle& puzzle);

// The functions below take valid puzzles.

// The first two clues that may not be equal and are.
std::optional<std::pair<Cell, Cell>> FindClash(const Puzzle& puzzle);

// Whether `grid` is full, keeps the clues and marks, and obeys the rules.
bool IsSolution(const Puzzle& puzzle, const Grid& grid);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_PUZZLE_H_
