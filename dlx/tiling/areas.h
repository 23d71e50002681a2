// What follows from the numbers of cells alone.

#ifndef DLX_TILING_AREAS_H_
#define DLX_TILING_AREAS_H_

#include <optional>
#include <vector>

#include "dlx/problem.h"
#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

int CountOptionalCells(const Tiling& tiling);

// The fewest and the most holes that some choice of the pieces leaves, among
// the numbers that are `allowed`. None if it can leave none of those.
std::optional<Multiplicity> PossibleHoles(const Tiling& tiling,
                                          const Multiplicity& allowed);

// For each piece, whether a search must count its copies. It need not for one
// that comes in bulk, if the areas keep that within its bounds anyway.
std::vector<bool> FindCountedPieces(const Tiling& tiling);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_AREAS_H_
