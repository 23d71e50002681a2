#include "sudoku/encoder.h"

#include <vector>

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku {

dlx::Problem EncodeRules(const Rules& rules) {
  return EncodePuzzle({rules, Grid(rules.num_cells())});
}

dlx::Problem EncodePuzzle(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  dlx::ProblemBuilder builder;
  std::vector<std::vector<dlx::Entry>> placements(
      static_cast<size_t>(rules.num_cells()) * rules.size());
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    const dlx::Item filled = builder.AddPrimary(rules.CellName(cell));
    for (int digit = 1; digit <= rules.size(); ++digit) {
      placements[PlacementOption(rules, cell, digit)].emplace_back(filled);
    }
  }
  for (const House& house : rules.houses()) {
    for (int digit = 1; digit <= rules.size(); ++digit) {
      // Such as "b3=7": short, since Knuth's programs stop at 8 bytes.
      const dlx::Item has_digit = builder.AddPrimary(
          absl::StrCat(house.Name().substr(0, 1), house.number, "=", digit));
      for (const Cell cell : house.cells) {
        placements[PlacementOption(rules, cell, digit)].emplace_back(has_digit);
      }
    }
  }
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    for (int digit = 1; digit <= rules.size(); ++digit) {
      if ((puzzle.Allowed(cell) & DigitBit(digit)) != 0)
        builder.AddOption(placements[PlacementOption(rules, cell, digit)]);
    }
  }
  return *builder.Build();  // Valid rules leave no room for a mistake.
}

dlx::Query EncodeClues(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  dlx::Query query;
  query.forced.reserve(puzzle.clues.size());
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    if (puzzle.clues[cell] != 0) {
      query.forced.push_back(PlacementOption(rules, cell, puzzle.clues[cell]));
    }
    if (puzzle.candidates.empty()) continue;
    for (int digit = 1; digit <= rules.size(); ++digit) {
      if ((puzzle.candidates[cell] & DigitBit(digit)) == 0) {
        query.forbidden.push_back(PlacementOption(rules, cell, digit));
      }
    }
  }
  return query;
}

Grid DecodeSolution(const Rules& rules, const dlx::Solution& solution) {
  Grid grid(rules.num_cells());
  // Placements come first among the options, in the order of their cells.
  for (Cell cell = 0; cell < rules.num_cells(); ++cell) {
    grid[cell] = solution[cell] - PlacementOption(rules, cell, 1) + 1;
  }
  return grid;
}

}  // namespace gavotte::sudoku
