// The bitset engine, compiled for avx512.

#include "dlx/internal/engines/bitset/prelude.h"

#ifdef __x86_64__

#define GAVOTTE_VECTOR_BYTES 64
#define GAVOTTE_TARGET avx512

GAVOTTE_BEGIN_AVX512
#include "dlx/internal/engines/bitset/searcher-inl.h"
GAVOTTE_END_TARGET

namespace gavotte::dlx::internal {

BitsetEngine Avx512BitsetEngine() {
  return {avx512::NewSearcher, avx512::NewStack};
}

}  // namespace gavotte::dlx::internal

#endif  // __x86_64__
