// Finds a minimal set of items that cannot all be satisfied, by deletion
// (Chinneck and Dravnieks, 1991): it waives the needs of some items, and leaves
// them waived if there is still no solution. It waives many at once while that
// works, since a conflict is often a small part of a problem.

#ifndef DLX_INTERNAL_QUERIES_CONFLICT_H_
#define DLX_INTERNAL_QUERIES_CONFLICT_H_

#include "dlx/problem.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

ConflictResult FindConflictOf(const Problem& problem,
                              const SearchOptions& options);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_CONFLICT_H_
