// Everything that the engine's -inl.h files use. It must be included before
// their target region begins; dlx/base/isa.h gives the reason.

#ifndef DLX_INTERNAL_ENGINES_BITSET_PRELUDE_H_
#define DLX_INTERNAL_ENGINES_BITSET_PRELUDE_H_

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "dlx/base/assert.h"
#include "dlx/base/isa.h"
#include "dlx/internal/engines/bitset/bit_matrix.h"
#include "dlx/internal/engines/bitset/engine.h"
#include "dlx/internal/engines/path.h"
#include "dlx/internal/tuning.h"

#endif  // DLX_INTERNAL_ENGINES_BITSET_PRELUDE_H_
