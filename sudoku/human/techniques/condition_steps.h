// Three techniques that serve every rule, each by one condition at a time:
//
//   one rule        what a rule allows its own cells
//   required digit  what it must hold, and the cells that see it therefore not
//   house sum       both of those, for a sum that houses leave over

#ifndef SUDOKU_HUMAN_TECHNIQUES_CONDITION_STEPS_H_
#define SUDOKU_HUMAN_TECHNIQUES_CONDITION_STEPS_H_

#include <span>

#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

// A step with the premise as its evidence, and no conclusion yet.
Step StepFrom(const Premise& premise, const Position& position);

// The cells of a view that may hold one of the digits, by the candidates of all
// cells.
std::vector<Cell> PlacesInView(const Condition& condition,
                               const Condition::View& view, DigitSet digits,
                               std::span<const DigitSet> candidates);

// How many plain steps one by the premise is worth, within a contradiction.
int LengthOfStepBy(const Premise& premise, const Position& position);

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_CONDITION_STEPS_H_
