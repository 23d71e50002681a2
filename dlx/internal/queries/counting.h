// Counts or lists all solutions.

#ifndef DLX_INTERNAL_QUERIES_COUNTING_H_
#define DLX_INTERNAL_QUERIES_COUNTING_H_

#include <functional>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

// For both, `instance` comes from a `Root`, and the limits are those of
// `watchdog`.

// Parts that share no item are counted apart, each by the method that suits it.
// This is a `CaseCounter`.
CountResult CountSolutionsOf(const Instance& instance,
                             const SearchOptions& options,
                             const base::Watchdog& watchdog, int depth = 0);

CountResult ListSolutionsOf(const Instance& instance,
                            std::function<bool(const Solution&)> visit,
                            const SearchOptions& options,
                            const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_COUNTING_H_
