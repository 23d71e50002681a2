// Counts a whole problem, and chooses the method for each of its parts.

#ifndef DLX_INTERNAL_SEARCH_COUNTING_H_
#define DLX_INTERNAL_SEARCH_COUNTING_H_

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

// `instance` comes from a `Root`. The limits are those of `watchdog`.
CountResult CountSolutionsOf(const Instance& instance,
                             const SearchOptions& options,
                             const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_COUNTING_H_
