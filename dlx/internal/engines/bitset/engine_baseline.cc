// The bitset engine, compiled for baseline.

#include "dlx/internal/engines/bitset/prelude.h"

#define GAVOTTE_VECTOR_BYTES 16
#define GAVOTTE_TARGET baseline

#include "dlx/internal/engines/bitset/searcher-inl.h"

namespace gavotte::dlx::internal {

BitsetEngine BaselineBitsetEngine() {
  return {baseline::NewSearcher, baseline::NewStack};
}

}  // namespace gavotte::dlx::internal
