// Checks a human step against its evidence alone, with no code in common with
// the technique that found it.

#ifndef TESTS_SUPPORT_EVIDENCE_H_
#define TESTS_SUPPORT_EVIDENCE_H_

#include "sudoku/human/paper/form.h"
#include "sudoku/puzzle.h"

namespace gavotte::test {

// `marks` is the position before the step.
bool EvidenceHolds(const sudoku::Puzzle& marks, const sudoku::Step& step);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_EVIDENCE_H_
