// The bitset engine, compiled for avx2.

#include "dlx/internal/engines/bitset/prelude.h"

#ifdef __x86_64__

#define GAVOTTE_VECTOR_BYTES 32
#define GAVOTTE_TARGET avx2

GAVOTTE_BEGIN_AVX2
#include "dlx/internal/engines/bitset/searcher-inl.h"
GAVOTTE_END_TARGET

namespace gavotte::dlx::internal {

BitsetEngine Avx2BitsetEngine() { return {avx2::NewSearcher, avx2::NewStack}; }

}  // namespace gavotte::dlx::internal

#endif  // __x86_64__
