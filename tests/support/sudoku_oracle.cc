#include "tests/support/sudoku_oracle.h"

#include <numeric>
#include <set>
#include <utility>

#include "sudoku/checker.h"

namespace gavotte::test {
namespace {

using sudoku::Cell;
using sudoku::Grid;
using sudoku::Puzzle;

bool MustDiffer(const sudoku::Rules& rules, Cell a, Cell b) {
  const int n = rules.size();
  const sudoku::RuleOptions& options = rules.options();
  const auto box = [&](Cell cell) {
    return std::pair(cell / n / options.box_rows,
                     cell % n / options.box_columns);
  };
  const auto window = [&](Cell cell) {
    const int row = (cell / n + options.box_rows) % (options.box_rows + 1);
    const int column =
        (cell % n + options.box_columns) % (options.box_columns + 1);
    const bool inside = row < options.box_rows &&
                        column < options.box_columns &&
                        cell / n - row + options.box_rows < n &&
                        cell % n - column + options.box_columns < n;
    return inside ? cell - row * n - column : -1 - cell;
  };
  const int distance =
      (a / n - b / n) * (a / n - b / n) + (a % n - b % n) * (a % n - b % n);
  return a / n == b / n || a % n == b % n ||
         (options.regions.empty() ? box(a) == box(b)
                                  : options.regions[a] == options.regions[b]) ||
         (options.diagonals &&
          ((a / n == a % n && b / n == b % n) ||
           (a / n + a % n == n - 1 && b / n + b % n == n - 1))) ||
         (options.windows && window(a) == window(b)) ||
         (options.anti_knight && distance == 5) ||
         (options.anti_king && distance == 2);
}

bool CagesHold(const sudoku::Rules& rules, const Grid& grid) {
  for (const sudoku::Cage& cage : rules.options().cages) {
    std::set<int> digits;
    for (const auto& [row, column] : cage.cells)
      digits.insert(grid[row * rules.size() + column]);
    if (digits.size() != cage.cells.size() ||
        std::accumulate(digits.begin(), digits.end(), 0) != cage.sum)
      return false;
  }
  return true;
}

bool Fits(const Puzzle& puzzle, const Grid& grid, Cell cell) {
  if ((puzzle.Allowed(cell) >> (grid[cell] - 1) & 1) == 0) return false;
  for (Cell other = 0; other < std::ssize(grid); ++other) {
    if (other != cell && grid[other] == grid[cell] &&
        MustDiffer(puzzle.rules, cell, other))
      return false;
  }
  return true;
}

uint64_t CountFrom(const Puzzle& puzzle, Grid& grid, Cell cell,
                   uint64_t limit) {
  if (cell == std::ssize(grid)) return CagesHold(puzzle.rules, grid) ? 1 : 0;
  uint64_t count = 0;
  for (int digit = 1; digit <= puzzle.rules.size() && count < limit; ++digit) {
    grid[cell] = digit;
    if (Fits(puzzle, grid, cell))
      count += CountFrom(puzzle, grid, cell + 1, limit - count);
  }
  grid[cell] = puzzle.clues[cell];
  return count;
}

}  // namespace

Puzzle Parsed(const std::string& text) {
  return sudoku::ParsePuzzle(text).value();
}

Grid RandomGrid(Random& random, const sudoku::Rules& rules) {
  sudoku::Checker checker({.engine = sudoku::Engine::kDlx,
                           .max_solutions = 1,
                           .limits = {.max_nodes = 20'000}});
  for (int attempt = 0; attempt < 1000; ++attempt) {
    Puzzle seed{rules, Grid(rules.num_cells())};
    for (int i = attempt; i < rules.size(); ++i) {
      seed.clues[random.Below(rules.num_cells())] =
          1 + random.Below(rules.size());
    }
    if (Grid grid = checker.Check(seed).solution; !grid.empty()) return grid;
  }
  return Grid(rules.num_cells());
}

Puzzle RandomPuzzle(Random& random, const sudoku::Rules& rules, int clues) {
  Puzzle puzzle{rules, RandomGrid(random, rules)};
  const std::vector<int> order = random.Permutation(rules.num_cells());
  for (int i = clues; i < rules.num_cells(); ++i) puzzle.clues[order[i]] = 0;
  if (random.OneIn(3)) puzzle.clues[order[0]] = 1 + random.Below(rules.size());
  if (random.OneIn(5)) {
    puzzle.candidates.assign(rules.num_cells(),
                             sudoku::AllDigits(rules.size()));
    for (int i = 0; i < rules.size(); ++i) {
      puzzle.candidates[random.Below(rules.num_cells())] &=
          ~sudoku::DigitBit(1 + random.Below(rules.size()));
    }
  }
  return puzzle;
}

Puzzle RandomProperPuzzle(Random& random, const sudoku::Rules& rules) {
  sudoku::Checker checker;
  Puzzle puzzle{rules, RandomGrid(random, rules)};
  for (const Cell cell : random.Permutation(rules.num_cells())) {
    const uint8_t clue = std::exchange(puzzle.clues[cell], 0);
    if (checker.Check(puzzle).verdict != sudoku::Verdict::kUnique)
      puzzle.clues[cell] = clue;
  }
  return puzzle;
}

uint64_t CountByBruteForce(const Puzzle& puzzle, uint64_t limit) {
  Grid grid = puzzle.clues;
  for (Cell cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] != 0 && !Fits(puzzle, grid, cell)) return 0;
  }
  return CountFrom(puzzle, grid, 0, limit);
}

}  // namespace gavotte::test
