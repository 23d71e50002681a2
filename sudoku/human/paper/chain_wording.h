// A step's chains, link by link, each with its reason.

#ifndef SUDOKU_HUMAN_PAPER_CHAIN_WORDING_H_
#define SUDOKU_HUMAN_PAPER_CHAIN_WORDING_H_

#include <string>
#include <vector>

#include "sudoku/human/paper/position.h"

namespace gavotte::sudoku::human {

// Sets the house of each link, which takes the position before the step.
void FindHousesOfLinks(const Position& position, Step& step);

struct NumberedLink {
  const Chain* chain;
  const Link* link;
  int number;                // From 1.
  std::vector<int> reasons;  // The numbers of `link->because`.
};

// Words and pictures share these numbers. A link that an earlier chain from the
// same assumption has is not repeated.
std::vector<NumberedLink> NumberLinks(const Step& step);

// The lines for each link, and what the chains show together.
std::string TellChains(const Step& step, const Rules& rules,
                       const Symbols& symbols);

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_PAPER_CHAIN_WORDING_H_
