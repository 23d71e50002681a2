// Finds one solution of each class. Orbital branching leaves few of each, and
// those are told apart by the names that the group gives them.

#ifndef DLX_INTERNAL_QUERIES_REPRESENTATIVES_H_
#define DLX_INTERNAL_QUERIES_REPRESENTATIVES_H_

#include <gmpxx.h>

#include <cstddef>
#include <functional>

#include "dlx/base/scheduler.h"
#include "dlx/internal/symmetry/group.h"
#include "dlx/problem.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

// Gets a solution and the size of its class, and returns whether to go on.
using ClassVisitor = std::function<bool(const Solution&, const mpz_class&)>;

// The names of the classes may take `most_bytes`. The limits are those of
// `task`.
Stop ForEachClass(const Problem& problem, const SearchOptions& options,
                  const Group& group, size_t most_bytes,
                  const ClassVisitor& visit, base::Task& task);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_REPRESENTATIVES_H_
