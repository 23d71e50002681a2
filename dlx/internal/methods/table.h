// The tables of search methods, one for each kind of question. Within a round,
// methods take their turns in the order of the table. docs/extending.md says
// how to add one.

#ifndef DLX_INTERNAL_METHODS_TABLE_H_
#define DLX_INTERNAL_METHODS_TABLE_H_

#include "dlx/base/scheduler.h"
#include "dlx/internal/methods/tasks.h"

namespace gavotte::dlx::internal {

using FewMethod = base::MethodType<FewTask>;
using CountMethod = base::MethodType<CountTask>;
using CheapestMethod = base::MethodType<CheapestTask>;
using DiagramMethod = base::MethodType<DiagramTask>;

// One or two solutions. Each method is a hundred times as quick as the others
// on some problems.
extern const FewMethod kTreeSearch, kParityProof, kBlockByBlock,
    kEarlyRelaxation, kRestarts, kBeliefs, kRestartsWithMemory, kMemoProof,
    kSymmetryProof, kSymmetricGuess, kClauseLearning, kLateRelaxation;
inline constexpr const FewMethod* kFewMethods[] = {
    &kTreeSearch,       // Small problems.
    &kParityProof,      // Those that a colouring refutes.
    &kBlockByBlock,     // Those whose blocks are loosely linked.
    &kEarlyRelaxation,  // Those whose items need more than they have room for.
    &kRestarts,         // Loose ones.
    &kBeliefs,          // Sparse ones.
    &kRestartsWithMemory,  // In place of beliefs, where those do not apply.
    &kMemoProof,           // Narrow boards.
    &kSymmetryProof,       // Designs that do not exist.
    &kSymmetricGuess,      // Those that do.
    &kClauseLearning,      // Tight ones.
    &kLateRelaxation,      // The rest.
};
// The same for an engine that was asked for by name.
inline constexpr const FewMethod* kPlainMethods[] = {&kTreeSearch};
inline constexpr const FewMethod* kLearningMethods[] = {&kClauseLearning,
                                                        &kTreeSearch};
inline constexpr const FewMethod* kWeightedMethods[] = {&kRestarts, &kBeliefs,
                                                        &kRestartsWithMemory};

// Counts and lists, in the three rounds of a `CountTask`.
extern const CountMethod kParityCount, kSymmetrySurvey, kSweepCount, kMemoCount,
    kSymmetricCount, kWeightedSearch, kTreeCount;
inline constexpr const CountMethod* kCountMethods[] = {
    &kParityCount,     // Where a colouring shows that there is no solution.
    &kSymmetrySurvey,  // It only prepares for the row further down.
    &kSweepCount,      // Where the frontier is narrow.
    &kMemoCount,       // Where sub-problems recur.
    &kWeightedSearch,  // Where a few items cause most failures.
    &kSymmetricCount,  // Where the survey has found a split.
    &kTreeCount,       // The rest.
};

// The cheapest solutions.
extern const CheapestMethod kEndOfPart, kCappedOpening, kBranchAndBound,
    kFirstSolution, kBranchAndPrice, kSymmetricCases, kNeighbourhoodSearch,
    kCappedSearch;
inline constexpr const CheapestMethod* kCheapestMethods[] = {
    &kEndOfPart,            // It only keeps time.
    &kCappedOpening,        // Tiny problems.
    &kBranchAndBound,       // Where the linear relaxation is tight.
    &kFirstSolution,        // Where that has found none.
    &kBranchAndPrice,       // Where blocks of options have few items in common.
    &kSymmetricCases,       // Designs.
    &kNeighbourhoodSearch,  // Where no proof is in reach.
    &kCappedSearch,         // Where the relaxation is weak.
};

// Diagrams, marginals and samples.
extern const DiagramMethod kDiagram, kCountForList;
inline constexpr const DiagramMethod* kDiagramMethods[] = {
    &kDiagram,       // Where sub-problems recur, and fit into memory.
    &kCountForList,  // The rest.
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_METHODS_TABLE_H_
