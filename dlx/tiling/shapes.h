// Shapes apart from any region: their bounds, and the ways they can lie.

#ifndef DLX_TILING_SHAPES_H_
#define DLX_TILING_SHAPES_H_

#include <vector>

#include "dlx/tiling.h"
#include "dlx/tiling/lattice.h"

namespace gavotte::dlx::tiling {

struct Bounds {
  int Extent(int axis) const { return most[axis] - least[axis] + 1; }

  Place least = {};
  Place most = {};
};

// No shape here may be empty.
Bounds BoundsOf(const Shape& shape);

// Sorted, and shifted as near to the origin as the lattice allows. So shapes
// that differ only by a shift become equal.
Shape Normalised(const Geometry& geometry, Shape shape);

// The rest give normalised shapes.
Shape Moved(const Geometry& geometry, Shape shape, const Motion& motion);
Shape MirrorImage(const Geometry& geometry, const Shape& shape);

// The different ways in which a piece can lie, in increasing order.
std::vector<Shape> PosesOf(const Geometry& geometry, const Shape& shape,
                           bool one_sided);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_SHAPES_H_
