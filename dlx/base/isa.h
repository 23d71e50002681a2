// Run-time choice of the instruction set for the vector kernels.
//
// A kernel is written once and compiled per instruction set, each time in its
// own namespace between GAVOTTE_BEGIN_* and GAVOTTE_END_TARGET. No file gets
// `-mavx2`: the linker could then keep that file's copy of a shared inline
// function, and baseline code would crash. For the same reason, all other
// headers must be included before such a region.

#ifndef DLX_BASE_ISA_H_
#define DLX_BASE_ISA_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace gavotte::base {

enum class Isa : uint8_t { kBaseline, kAvx2, kAvx512 };

std::string_view IsaName(Isa isa);
std::optional<Isa> ParseIsa(std::string_view name);

// What this processor can run, from the baseline upwards.
std::vector<Isa> SupportedIsas();

// The best supported one, capped by the environment variable GAVOTTE_ISA.
Isa ActiveIsa();

}  // namespace gavotte::base

#define GAVOTTE_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define GAVOTTE_BEGIN_TARGET(features)                                   \
  GAVOTTE_PRAGMA(clang attribute push(__attribute__((target(features))), \
                                      apply_to = function))
#define GAVOTTE_END_TARGET GAVOTTE_PRAGMA(clang attribute pop)
#else
#define GAVOTTE_BEGIN_TARGET(features) \
  GAVOTTE_PRAGMA(GCC push_options) GAVOTTE_PRAGMA(GCC target(features))
#define GAVOTTE_END_TARGET GAVOTTE_PRAGMA(GCC pop_options)
#endif

#define GAVOTTE_BEGIN_AVX2 GAVOTTE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#define GAVOTTE_BEGIN_AVX512 \
  GAVOTTE_BEGIN_TARGET(      \
      "avx512f,avx512bw,avx512vl,avx512dq,avx512cd,avx2,bmi,bmi2,popcnt")

#define GAVOTTE_INLINE inline __attribute__((always_inline))
// Unrolled loops keep small arrays of vectors in registers.
#define GAVOTTE_UNROLL GAVOTTE_PRAGMA(GCC unroll 16)
// A long loop is better left as it is, so that its registers are not spilled.
#define GAVOTTE_ROLLED GAVOTTE_PRAGMA(GCC unroll 1)

#endif  // DLX_BASE_ISA_H_
