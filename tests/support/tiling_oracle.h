// Tilings by brute force. It shares no geometry with the library: cells are
// their centres in real space, and motions are matrices of sines and cosines.

#ifndef TESTS_SUPPORT_TILING_ORACLE_H_
#define TESTS_SUPPORT_TILING_ORACLE_H_

#include <map>

#include "dlx/tiling.h"

namespace gavotte::test {

// Every packing, with its placements in order, and the number of its class
// under symmetry. No two pieces may have the same poses.
std::map<dlx::tiling::Packing, int> ClassifyPackings(
    const dlx::tiling::Tiling& tiling, bool rotations_only);

// Whether that condition holds.
bool PiecesDiffer(const dlx::tiling::Tiling& tiling);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_TILING_ORACLE_H_
