// Counts and lists solutions up to a group of symmetries.

#ifndef DLX_INTERNAL_QUERIES_DISTINCT_H_
#define DLX_INTERNAL_QUERIES_DISTINCT_H_

#include <functional>
#include <optional>
#include <span>

#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/symmetry.h"

namespace gavotte::dlx::internal {

// Symmetries that are known to be such. Without any list, the group has all.
using Generators = std::optional<std::span<const Symmetry>>;

DistinctResult CountDistinctOf(const Problem& problem, Generators generators,
                               const SearchOptions& options);

CountResult ListDistinctOf(const Problem& problem, Generators generators,
                           const std::function<bool(const Solution&)>& visit,
                           const SearchOptions& options);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_DISTINCT_H_
