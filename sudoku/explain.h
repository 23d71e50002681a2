// Solves a puzzle as a person would, and gives each step as data and in words.

#ifndef SUDOKU_EXPLAIN_H_
#define SUDOKU_EXPLAIN_H_

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sudoku/puzzle.h"
#include "sudoku/rate.h"
#include "sudoku/symbols.h"

namespace gavotte::sudoku {

// The kinds within one technique. Only the wording tells them apart.
enum class Form : uint8_t;

struct Candidate {
  auto operator<=>(const Candidate&) const = default;

  Cell cell = 0;
  int digit = 0;
};

struct Link {
  Candidate candidate;
  bool holds = false;
  std::vector<int> because;  // Earlier links of the chain; none for the first.
  int house = -1;            // The one in which it follows, if there is one.
};

// From an assumption, its first link, to a conclusion, its last.
using Chain = std::vector<Link>;

struct Step {
  Technique technique = {};
  Form form = {};
  Rating rating = 0;
  std::vector<Candidate> place;
  std::vector<Candidate> eliminate;

  // The evidence. Houses are positions in `Rules::houses`.
  DigitSet digits = 0;
  std::vector<Cell> cells;        // The pattern,
  std::vector<Cell> other_cells;  // and what helps it.
  std::vector<int> houses;        // Where the digits are confined,
  std::vector<int> other_houses;  // and where that has its effect.
  std::vector<Chain> chains;

  // Of a step by other rules. Rules are positions in `Rules::all`.
  std::vector<int> rules;
  std::vector<DigitSet> combinations;  // The sets that `cells` can still form.
  std::vector<DigitSet> left;  // The candidates that each of them keeps.
  // Of a house sum: the values in `cells` times these add up to `total`.
  std::vector<int> weights;
  int total = 0;
  // Of a contradiction: what follows from the candidate that it removes. The
  // last of them changes nothing, and says what cannot be.
  std::vector<Step> consequences;
};

struct Walkthrough {
  Difficulty difficulty;
  std::vector<Step> steps;
};

// Always takes the easiest step that applies, and stops with `kLimit` after
// `max_steps`. Fails where `Rate` does.
absl::StatusOr<Walkthrough> Explain(const Puzzle& puzzle,
                                    const RateOptions& options = {},
                                    size_t max_steps = SIZE_MAX);

// What to tell a player. The steps go up to and including the next digit. There
// are none if there is a mistake, or if the grid is complete.
struct Hint {
  Puzzle position;             // The puzzle with the player's digits as clues.
  std::vector<Cell> mistakes;  // Those that differ from the solution.
  std::vector<Step> steps;
  // The rest is incomplete if this is undecided.
  dlx::Stop stop = dlx::Stop::kExhausted;
};

// `current` is the player's grid, with or without the clues. Fails where `Rate`
// does, or if that grid does not fit the puzzle.
absl::StatusOr<Hint> HintFor(const Puzzle& puzzle, const Grid& current,
                             const RateOptions& options = {});

// The grid with all its pencil marks before each step, and then after the last.
std::vector<Puzzle> ReplaySteps(const Puzzle& puzzle,
                                std::span<const Step> steps);

// More exact than its technique's: "X-chain" for a chain, say.
std::string StepName(const Step& step);
// In plain sentences. A chain has a line for each link.
std::string Describe(const Step& step, const Rules& rules,
                     const Symbols& symbols = {});

// Whether it holds only because the puzzle has just one solution.
bool AssumesUniqueness(Technique technique);
// False for those that can be seen from the placed digits alone.
bool NeedsPencilMarks(Technique technique);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_EXPLAIN_H_
