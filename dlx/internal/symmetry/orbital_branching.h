// Orbital branching (Ostrowski, Linderoth, Rossi and Smriglio, 2011).
//
// A solution either has some option of an orbit, and then one of its class has
// the first; or it has none of them.

#ifndef DLX_INTERNAL_SYMMETRY_ORBITAL_BRANCHING_H_
#define DLX_INTERNAL_SYMMETRY_ORBITAL_BRANCHING_H_

#include <array>
#include <cstdint>
#include <functional>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// The two cases, with the one that forces an option last. The instance has
// options.
std::array<Assumptions, 2> BranchOnOrbit(
    const Instance& instance, const std::function<int32_t(OptionId)>& orbit_of);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_ORBITAL_BRANCHING_H_
