// The table of the types of rule. Reading, writing, solving and drawing all
// follow from it; docs/extending.md says how to add a row.

#ifndef SUDOKU_CONSTRAINTS_TABLE_H_
#define SUDOKU_CONSTRAINTS_TABLE_H_

#include <cstddef>
#include <string_view>
#include <vector>

#include "sudoku/constraints/marks.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/constraints/sums.h"

namespace gavotte::sudoku::internal {

using GetRuleType = const RuleType&();

GetRuleType NoBoxes, NoLines, Diagonals, FallingDiagonal, RisingDiagonal,
    Windows, DisjointGroups, ExtraRegions, AntiKnight, AntiKing, Cages, Sums,
    OddCells, EvenCells, MinimumCells, MaximumCells, Clones, Quadruples,
    RowIndexers, ColumnIndexers, BoxIndexers, Thermometers, SlowThermometers,
    Arrows, DoubleArrows, WhisperLines, RenbanLines, PalindromeLines,
    BetweenLines, LockoutLines, RegionSumLines, ZipperLines, EntropicLines,
    ModularLines, NabnerLines, DifferenceDots, RatioDots, XvPairs, Inequalities,
    NonConsecutive, NegativeDifferences, NegativeRatios, NegativeXv,
    LittleKillers, Sandwiches, Skyscrapers, XSums, ArithmeticCages, RellikCages,
    EqualityCages, ExactDigits, RequiredDigits, CountingCircles, DistinctCounts,
    EqualSums, SameDigits, SameHouseDigits, Lunchboxes, SumLines, SumLoops,
    SequenceLines, PooledRegionSumLines, ClassLines, ValueIndexers,
    NumberedRooms, HiddenSkyscrapers, FullRanks, AnyRankTies, NoRankTies,
    GlobalEntropy, GlobalModulo, ClassSquares, AntiTaxicab, DutchFlatmates,
    Doppelganger, AllowedDigits, PairTables, AllPairTables, RegexLines,
    Automata, AllOf, Repeated, AnyOfRules;

// A puzzle's rules are lowered and drawn in this order.
// clang-format off
inline constexpr GetRuleType* kRuleTypes[] = {
    NoBoxes, NoLines, Diagonals, FallingDiagonal, RisingDiagonal, Windows,
    DisjointGroups, ExtraRegions, AntiKnight, AntiKing, Cages, Sums, OddCells,
    EvenCells, MinimumCells, MaximumCells, Clones, Quadruples, RowIndexers,
    ColumnIndexers, BoxIndexers, Thermometers, SlowThermometers, Arrows,
    DoubleArrows, WhisperLines, RenbanLines, PalindromeLines, BetweenLines,
    LockoutLines, RegionSumLines, ZipperLines, EntropicLines, ModularLines,
    NabnerLines, DifferenceDots, RatioDots, XvPairs, Inequalities,
    NonConsecutive, NegativeDifferences, NegativeRatios, NegativeXv,
    LittleKillers, Sandwiches, Skyscrapers, XSums, ArithmeticCages, RellikCages,
    EqualityCages, ExactDigits, RequiredDigits, CountingCircles, DistinctCounts,
    EqualSums, SameDigits, SameHouseDigits, Lunchboxes, SumLines, SumLoops,
    SequenceLines, PooledRegionSumLines, ClassLines, ValueIndexers,
    NumberedRooms, HiddenSkyscrapers, FullRanks, AnyRankTies, NoRankTies,
    GlobalEntropy, GlobalModulo, ClassSquares, AntiTaxicab, DutchFlatmates,
    Doppelganger, AllowedDigits, PairTables, AllPairTables, RegexLines,
    Automata, AllOf, Repeated, AnyOfRules};
// clang-format on

// By its key in JSON; the size of the table if there is none.
inline size_t IndexOfRuleType(std::string_view name) {
  size_t index = 0;
  while (index < std::size(kRuleTypes) &&
         kRuleTypes[index]().signature().name != name)
    ++index;
  return index;
}

// Null if there is none.
inline const RuleType* FindRuleType(std::string_view name) {
  const size_t index = IndexOfRuleType(name);
  return index < std::size(kRuleTypes) ? &kRuleTypes[index]() : nullptr;
}

// The rows and columns from one cell of a little killer to the next.
Place LittleKillerStep(const Instance& rule);

// Of the board's own lines and regions.
std::vector<std::vector<Cell>> LargestHouses(const Board& board);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_TABLE_H_
