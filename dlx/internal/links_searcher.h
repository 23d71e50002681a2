// Dancing Links: the reference engine, against which all others are tested.

#ifndef DLX_INTERNAL_LINKS_SEARCHER_H_
#define DLX_INTERNAL_LINKS_SEARCHER_H_

#include <memory>

#include "dlx/internal/searcher.h"

namespace gavotte::dlx::internal {

std::unique_ptr<Searcher> NewLinksSearcher();

// The same search, for problems with too many items to scan at every level.
std::unique_ptr<Searcher> NewSparseSearcher();

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_LINKS_SEARCHER_H_
