#include "dlx/tiling/shapes.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"

namespace gavotte::dlx::tiling {

Bounds BoundsOf(const Shape& shape) {
  Bounds bounds = {shape[0].place, shape[0].place};
  for (const Cell& cell : shape) {
    for (int axis = 0; axis < 3; ++axis) {
      bounds.least[axis] = std::min(bounds.least[axis], cell.place[axis]);
      bounds.most[axis] = std::max(bounds.most[axis], cell.place[axis]);
    }
  }
  return bounds;
}

Shape Normalised(const Geometry& geometry, Shape shape) {
  Place corner = BoundsOf(shape).least;
  if (!geometry.IsShift(corner)) --corner[kColumn];
  for (Cell& cell : shape) cell.place = Minus(cell.place, corner);
  std::ranges::sort(shape);
  return shape;
}

Shape Moved(const Geometry& geometry, Shape shape, const Motion& motion) {
  for (Cell& cell : shape) cell.place = geometry.Move(cell.place, motion);
  return Normalised(geometry, std::move(shape));
}

Shape MirrorImage(const Geometry& geometry, const Shape& shape) {
  return Moved(geometry, shape,
               *std::ranges::find_if(geometry.generators, &Motion::mirrors));
}

std::vector<Shape> PosesOf(const Geometry& geometry, const Shape& shape,
                           bool one_sided) {
  const bool turns_over = !one_sided && !geometry.is_solid;
  std::set<Shape> poses;
  for (const Motion& motion : GroupOf(geometry.generators)) {
    if (turns_over || !motion.mirrors)
      poses.insert(Moved(geometry, shape, motion));
  }
  return {poses.begin(), poses.end()};
}

absl::StatusOr<Shape> MakeBlock(Lattice lattice, const Place& sides) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Shape> {
    const Geometry& geometry = GeometryOf(lattice);
    if (sides[kLayer] > 1 && !geometry.is_solid)
      return absl::InvalidArgumentError("only the cubic lattice has layers");
    // A step along a row passes one square or hexagon, or two triangles.
    const int width = geometry.is_staggered ? 2 : 1;
    int64_t cells = geometry.IsCell({0, 0, 1}) ? width : 1;
    for (const int side : sides) {
      cells *= side;
      if (cells < 1 || cells > kMostCells)
        return absl::InvalidArgumentError(
            absl::StrCat("a region has 1 to ", kMostCells, " cells"));
    }
    Shape block;
    for (int layer = 0; layer < sides[kLayer]; ++layer) {
      for (int row = 0; row < sides[kRow]; ++row) {
        // A parallelogram's rows begin with a triangle that points down.
        const int start = geometry.is_staggered ? row + 1 : 0;
        for (int step = 0; step < width * sides[kColumn]; ++step) {
          const Place place = {layer, row, start + step};
          if (geometry.IsCell(place)) block.push_back({place});
        }
      }
    }
    return Normalised(geometry, std::move(block));
  });
}

}  // namespace gavotte::dlx::tiling
