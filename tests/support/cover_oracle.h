// Random exact-cover problems, and brute force that shares no code with the
// engines.

#ifndef TESTS_SUPPORT_COVER_ORACLE_H_
#define TESTS_SUPPORT_COVER_ORACLE_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/problem.h"

namespace gavotte::test {

using base::Random;

struct ProblemShape {
  int max_items = 6;
  int max_options = 12;
  int least_length = 0;  // Added to that of every option.
  bool secondary = false;
  bool colours = false;
  bool multiplicities = false;
  bool costs = false;
};

// Bits 0 to 3 of `features` switch on the last four fields.
ProblemShape ShapeWithFeatures(int features);

dlx::Problem RandomProblem(Random& random, const ProblemShape& shape);

// Like a tiling: several random ways to cut a row of items into short options.
// It has solutions, many forced moves, and many dead ends.
dlx::Problem RandomTiling(Random& random, int items, int ways);

// Like a roster: a few blocks with counters, colours and further options of
// their own. Some items link them, and have options that fill them up. It has
// no costs.
dlx::Problem RandomBlocks(Random& random, int blocks, int steps);

// Tries every set of options. The result is sorted.
std::vector<dlx::Solution> BruteForce(const dlx::Problem& problem);

// The same by Dancing Links, unless that takes more nodes.
std::optional<std::vector<dlx::Solution>> ListByLinks(
    const dlx::Problem& problem, uint64_t max_nodes);

// A copy with other costs. By `kind`: many ties, ordinary costs, negative ones,
// or huge ones that differ by little.
dlx::Problem WithRandomCosts(const dlx::Problem& problem, int kind,
                             Random& random);
// A copy in which the two functions have a say.
dlx::Problem Altered(
    const dlx::Problem& problem,
    const std::function<dlx::Multiplicity(dlx::Item, dlx::Multiplicity)>&
        change,
    const std::function<int64_t(dlx::OptionId)>& cost_of);
// Those of the cheapest among `all`, in order.
std::vector<int64_t> LeastCosts(const dlx::Problem& problem,
                                const std::vector<dlx::Solution>& all,
                                size_t wanted);

dlx::Problem Queens(int n);
// With random costs below `cost_range`.
dlx::Problem Dominoes(int rows, int columns, int cost_range = 1);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_COVER_ORACLE_H_
