// The table of the types of rule. Reading, writing, solving and drawing all
// follow from it; docs/extending.md says how to add a row.

#ifndef SUDOKU_CONSTRAINTS_TABLE_H_
#define SUDOKU_CONSTRAINTS_TABLE_H_

#include <string_view>

#include "sudoku/constraints/rule_type.h"

namespace gavotte::sudoku::internal {

using GetRuleType = const RuleType&();

GetRuleType NoBoxes, Diagonals, FallingDiagonal, RisingDiagonal, Windows,
    DisjointGroups, ExtraRegions, AntiKnight, AntiKing, Cages, Sums, OddCells,
    EvenCells, MinimumCells, MaximumCells, Clones, Quadruples, RowIndexers,
    ColumnIndexers, BoxIndexers, Thermometers, SlowThermometers, Arrows,
    DoubleArrows, WhisperLines, RenbanLines, PalindromeLines, BetweenLines,
    LockoutLines, RegionSumLines, ZipperLines, EntropicLines, ModularLines,
    NabnerLines, DifferenceDots, RatioDots, XvPairs, Inequalities,
    NonConsecutive, NegativeDifferences, NegativeRatios, NegativeXv,
    LittleKillers, Sandwiches, Skyscrapers, XSums;

// A puzzle's rules are lowered and drawn in this order.
inline constexpr GetRuleType* kRuleTypes[] = {NoBoxes,
                                              Diagonals,
                                              FallingDiagonal,
                                              RisingDiagonal,
                                              Windows,
                                              DisjointGroups,
                                              ExtraRegions,
                                              AntiKnight,
                                              AntiKing,
                                              Cages,
                                              Sums,
                                              OddCells,
                                              EvenCells,
                                              MinimumCells,
                                              MaximumCells,
                                              Clones,
                                              Quadruples,
                                              RowIndexers,
                                              ColumnIndexers,
                                              BoxIndexers,
                                              Thermometers,
                                              SlowThermometers,
                                              Arrows,
                                              DoubleArrows,
                                              WhisperLines,
                                              RenbanLines,
                                              PalindromeLines,
                                              BetweenLines,
                                              LockoutLines,
                                              RegionSumLines,
                                              ZipperLines,
                                              EntropicLines,
                                              ModularLines,
                                              NabnerLines,
                                              DifferenceDots,
                                              RatioDots,
                                              XvPairs,
                                              Inequalities,
                                              NonConsecutive,
                                              NegativeDifferences,
                                              NegativeRatios,
                                              NegativeXv,
                                              LittleKillers,
                                              Sandwiches,
                                              Skyscrapers,
                                              XSums};

// By its key in JSON; null if there is none.
inline const RuleType* FindRuleType(std::string_view name) {
  for (GetRuleType* const get : kRuleTypes) {
    if (get().signature().name == name) return &get();
  }
  return nullptr;
}

// The rows and columns from one cell of a little killer to the next.
Place LittleKillerStep(const Instance& rule);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_TABLE_H_
