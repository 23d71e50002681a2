// An instance as clauses, for the SAT engine and for the export to CNF.
//
// Option k is variable k + 1. An item that is needed once has a clause for "at
// least one", and for "at most one" a clause for each pair. Long lists and
// multiplicities use a sequential counter (Sinz, "Towards an optimal CNF
// encoding of Boolean cardinality constraints", 2005). The options settle all
// further variables, so there are as many models as solutions.

#ifndef DLX_INTERNAL_ENGINES_CLAUSES_H_
#define DLX_INTERNAL_ENGINES_CLAUSES_H_

#include <cstdint>
#include <functional>
#include <span>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// At least as many as `EncodeClauses` makes.
int64_t EstimateClauses(const Instance& instance);

// Calls `add` with each clause, until it returns false. Returns the number of
// variables, or -1 if it was stopped. With `pairwise`, long lists too get a
// clause for each pair, which the estimate does not allow for.
int EncodeClauses(const Instance& instance,
                  const std::function<bool(std::span<const int>)>& add,
                  bool pairwise = false);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_CLAUSES_H_
