// Problems with symmetries, and brute force that finds them without a graph.

#ifndef TESTS_SUPPORT_SYMMETRY_ORACLE_H_
#define TESTS_SUPPORT_SYMMETRY_ORACLE_H_

#include <cstddef>
#include <optional>
#include <set>

#include "dlx/problem.h"
#include "dlx/symmetry.h"
#include "tests/support/cover_oracle.h"

namespace gavotte::test {

// Like `RandomProblem`, but its options are closed under one or two random
// permutations of the items and colours. It may have more symmetries by chance.
dlx::Problem PlantedProblem(Random& random, const ProblemShape& shape);

// Tries every permutation of the items. None if there are more than `most`.
std::optional<std::set<dlx::Symmetry>> AllSymmetries(
    const dlx::Problem& problem, size_t most);

dlx::Problem SteinerTriples(int points);
dlx::Problem LatinSquares(int order);
dlx::Problem LangfordPairs(int order);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_SYMMETRY_ORACLE_H_
