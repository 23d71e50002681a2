// The tables of methods for one puzzle. Within a round, methods take their
// turns in the order of the table. docs/extending.md says how to add one.

#ifndef SUDOKU_ENGINES_METHODS_TABLE_H_
#define SUDOKU_ENGINES_METHODS_TABLE_H_

#include "dlx/base/scheduler.h"
#include "sudoku/engines/methods/task.h"

namespace gavotte::sudoku::engines {

using PuzzleMethod = base::MethodType<PuzzleTask>;

extern const PuzzleMethod kPropagation, kBriefPropagation, kExactCover,
    kBriefCover, kDancingLinks, kLearningInTurns, kLearningAlone, kAllLanes;

// Variants.
inline constexpr const PuzzleMethod* kPropagationMethods[] = {
    &kPropagation,      // Most puzzles.
    &kLearningInTurns,  // Far quicker on a few, and far slower on the rest.
};

// Rules that merely say that cells differ.
inline constexpr const PuzzleMethod* kPeerMethods[] = {
    &kBriefPropagation,  // Most puzzles.
    &kExactCover,  // It counts sooner, and has more ways to end a long search.
};

// A classic 9x9 puzzle on which the kernels are stuck.
inline constexpr const PuzzleMethod* kStuckMethods[] = {
    &kBriefCover,  // Most such puzzles, since it also branches on digits.
    &kAllLanes,    // Hard puzzles of pencil marks.
    &kExactCover,  // The rest.
};

// For an engine that was asked for by name.
inline constexpr const PuzzleMethod* kCoverMethods[] = {&kExactCover};
inline constexpr const PuzzleMethod* kLinksMethods[] = {&kDancingLinks};
inline constexpr const PuzzleMethod* kSatMethods[] = {&kLearningAlone};

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_METHODS_TABLE_H_
