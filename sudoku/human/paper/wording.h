// The phrases from which each technique words its steps.

#ifndef SUDOKU_HUMAN_PAPER_WORDING_H_
#define SUDOKU_HUMAN_PAPER_WORDING_H_

#include <string>
#include <vector>

#include "sudoku/human/paper/position.h"

namespace gavotte::sudoku::human {

// "a, b and c". `last` joins the last two.
std::string Enumerate(std::vector<std::string> words,
                      const char* last = " and ");

class Narrator {
 public:
  Narrator(const Step& step, const Rules& rules, const Symbols& symbols)
      : step_(step), rules_(rules), symbols_(symbols) {}

  const Step& step() const { return step_; }
  const Rules& rules() const { return rules_; }

  // Lists such as "r1c1, r1c2 and r1c3". `last` joins the last two.
  std::string CellNames(const std::vector<Cell>& cells,
                        const char* last = " and ") const;
  std::string DigitNames(DigitSet digits, const char* last = " and ") const;
  std::string HouseNames(const std::vector<int>& houses) const;
  std::vector<std::string> EachDigit(DigitSet digits) const;

  // Those of the step's pattern.
  std::string Cells() const { return CellNames(step_.cells); }
  std::string Digits() const { return DigitNames(step_.digits); }
  std::string Houses() const { return HouseNames(step_.houses); }

  // The closing sentence: what the step places or removes.
  std::string Outcome() const;
  // For a unique loop or a BUG: what follows once some cell of the pattern is
  // known to hold an extra digit.
  std::string Consequence() const;
  // For a step with chains: each of them, and what they show together.
  std::string TellChains() const;
  // A step within this one.
  std::string Tell(const Step& other) const;

 private:
  const Step& step_;
  const Rules& rules_;
  const Symbols& symbols_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_WORDING_H_
