// Which shifts join the opposite edges of a picture.

#ifndef DLX_TILING_WRAPS_H_
#define DLX_TILING_WRAPS_H_

#include "absl/status/statusor.h"
#include "dlx/tiling.h"
#include "dlx/tiling/lattice.h"

namespace gavotte::dlx::tiling {

// `frame` has at least the ends of each row, in order.
absl::StatusOr<Place> WrapAlong(int axis, const Geometry& geometry,
                                const Shape& frame);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_WRAPS_H_
