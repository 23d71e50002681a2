// A step in plain sentences, and as JSON.

#ifndef SUDOKU_HUMAN_WORDING_H_
#define SUDOKU_HUMAN_WORDING_H_

#include <string>

#include "sudoku/human/step.h"
#include "sudoku/io/symbols.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::human {

// "4.5".
std::string FormatRating(Rating rating);

// More exact than its technique's: "Y-cycle" for a chain, say.
std::string StepName(const Step& step);

std::string Describe(const Step& step, const Rules& rules,
                     const io::Symbols& symbols);

std::string StepAsJson(const Step& step, const Rules& rules,
                       const io::Symbols& symbols);

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_WORDING_H_
