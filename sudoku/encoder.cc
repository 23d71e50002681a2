#include "sudoku/encoder.h"

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/checks.h"

namespace gavotte::sudoku {

namespace {

class Encoder {
 public:
  explicit Encoder(const Rules& rules)
      : rules_(rules),
        placements_(static_cast<size_t>(rules.num_cells()) * rules.size()),
        covered_(static_cast<size_t>(rules.num_cells()) * rules.num_cells()) {}

  // Names are short, such as "b3=7", since Knuth's programs stop at 8 bytes.
  dlx::Problem Encode(const Puzzle& puzzle) {
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      const dlx::Item filled = builder_.AddPrimary(rules_.CellName(cell));
      for (int digit = 1; digit <= rules_.size(); ++digit)
        placements_[PlacementOption(rules_, cell, digit)].emplace_back(filled);
    }
    for (const House& house : rules_.houses()) {
      AddDigitItems(
          absl::StrCat(std::string(1, "rcbgdw"[static_cast<int>(house.kind)]),
                       house.number),
          house.cells, /*primary=*/true);
    }
    int number = 0;
    for (const Cage& cage : rules_.options().cages)
      AddCage(absl::StrCat("k", ++number), cage);
    AddOtherPeers();

    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      for (int digit = 1; digit <= rules_.size(); ++digit) {
        if ((puzzle.Allowed(cell) & DigitBit(digit)) != 0)
          builder_.AddOption(placements_[PlacementOption(rules_, cell, digit)]);
      }
    }
    for (const std::vector<dlx::Entry>& entries : combinations_)
      builder_.AddOption(entries);
    return *builder_.Build();  // Valid rules leave no room for a mistake.
  }

 private:
  // An item for each digit, which the cells may have only once.
  std::vector<dlx::Item> AddDigitItems(const std::string& prefix,
                                       const std::vector<Cell>& cells,
                                       bool primary) {
    std::vector<dlx::Item> items;
    for (int digit = 1; digit <= rules_.size(); ++digit) {
      const std::string name = absl::StrCat(prefix, "=", digit);
      items.push_back(primary ? builder_.AddPrimary(name)
                              : builder_.AddSecondary(name));
      for (const Cell cell : cells)
        placements_[PlacementOption(rules_, cell, digit)].emplace_back(
            items.back());
    }
    for (const Cell a : cells) {
      for (const Cell b : cells) covered_[a * rules_.num_cells() + b] = true;
    }
    return items;
  }

  // Choosing a combination uses up the digits that are not in it.
  void AddCage(const std::string& name, const Cage& cage) {
    const dlx::Item summed = builder_.AddPrimary(name);
    const std::vector<dlx::Item> digits =
        AddDigitItems(name, rules_.CellsOf(cage), /*primary=*/true);
    for (const DigitSet combination :
         internal::CombinationsOf(cage, rules_.size())) {
      std::vector<dlx::Entry>& entries = combinations_.emplace_back(1, summed);
      for (int digit = 1; digit <= rules_.size(); ++digit) {
        if ((combination & DigitBit(digit)) == 0)
          entries.emplace_back(digits[digit - 1]);
      }
    }
  }

  void AddOtherPeers() {
    int number = 0;
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      for (const Cell peer : rules_.peers(cell)) {
        if (!covered_[cell * rules_.num_cells() + peer])
          AddDigitItems(absl::StrCat("p", ++number), {cell, peer},
                        /*primary=*/false);
      }
    }
  }

  const Rules& rules_;
  dlx::ProblemBuilder builder_;
  std::vector<std::vector<dlx::Entry>> placements_;
  std::vector<std::vector<dlx::Entry>> combinations_;
  std::vector<bool> covered_;  // The pairs of cells that some item keeps apart.
};

}  // namespace

dlx::Problem EncodeRules(const Rules& rules) {
  return EncodePuzzle({rules, Grid(rules.num_cells())});
}

dlx::Problem EncodePuzzle(const Puzzle& puzzle) {
  return Encoder(puzzle.rules).Encode(puzzle);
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
