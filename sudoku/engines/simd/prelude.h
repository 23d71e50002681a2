// Everything that the kernel's -inl.h files use. It must be included before
// their target region begins; dlx/base/isa.h gives the reason.

#ifndef SUDOKU_ENGINES_SIMD_PRELUDE_H_
#define SUDOKU_ENGINES_SIMD_PRELUDE_H_

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <algorithm>
#include <array>

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "dlx/base/assert.h"
#include "dlx/base/clock.h"
#include "dlx/base/isa.h"
#include "sudoku/engines/simd/kernel.h"
#include "sudoku/internal/tuning.h"

#endif  // SUDOKU_ENGINES_SIMD_PRELUDE_H_
