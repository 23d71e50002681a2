// One step of a human solution, as data. Its wording is in wording.h.

#ifndef SUDOKU_HUMAN_STEP_H_
#define SUDOKU_HUMAN_STEP_H_

#include <compare>
#include <cstdint>
#include <vector>

#include "sudoku/puzzle.h"

namespace gavotte::sudoku::human {

// In the order in which they are tried.
enum class Technique : uint8_t {
  kLastCell,
  kHiddenSingle,
  kDirectPointing,
  kDirectClaiming,
  kDirectHiddenPair,
  kNakedSingle,
  kDirectHiddenTriple,
  kPointing,
  kClaiming,
  kNakedPair,
  kXWing,
  kHiddenPair,
  kNakedTriple,
  kSwordfish,
  kHiddenTriple,
  kXyWing,
  kXyzWing,
  kUniqueLoop,
  kNakedQuad,
  kJellyfish,
  kHiddenQuad,
  kBug,
  kAlignedPair,
  kChain,
  kNishio,
  kMultipleChain,
  kDynamicChain,
  kDynamicChainPlus,
  kGuess,
};
inline constexpr int kNumTechniques = static_cast<int>(Technique::kGuess) + 1;

// The kinds within one technique.
enum class Form : uint8_t {
  kPlain,
  // Of a unique loop or a BUG, by where the extra candidates are.
  kOneCell,
  kOneDigit,
  kNakedSet,
  kLockedDigit,
  // Of chains.
  kCycle,
  kSelfContradiction,  // An assumption leads to its own opposite.
  kContradiction,      // It leads to something and to the opposite of that.
  kEitherWay,          // It and its opposite lead to the same.
  kEveryDigit,         // All digits of a cell lead to the same,
  kEveryPlace,         // or all places of a digit in a house.
};

// In tenths, on the scale of Sudoku Explainer 1.2.1.
using Rating = int;

struct Candidate {
  auto operator<=>(const Candidate&) const = default;

  Cell cell = 0;
  int digit = 0;
};

struct Link {
  Candidate candidate;
  bool holds = false;
  std::vector<int> because;  // Earlier links of the chain; none for the first.
};

// From an assumption, its first link, to a conclusion, its last.
using Chain = std::vector<Link>;

struct Step {
  Technique technique = Technique::kGuess;
  Form form = Form::kPlain;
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
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_STEP_H_
