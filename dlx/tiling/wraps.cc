#include "dlx/tiling/wraps.h"

#include <algorithm>
#include <vector>

#include "dlx/tiling/shapes.h"

namespace gavotte::dlx::tiling {
namespace {

struct RowEnds {
  int first;
  int last;
};

std::vector<RowEnds> EndsOfRows(const Shape& frame) {
  std::vector<RowEnds> rows;
  for (size_t i = 0; i < frame.size(); ++i) {
    const Place& place = frame[i].place;
    if (i == 0 || place[kRow] != frame[i - 1].place[kRow])
      rows.push_back({.first = place[kColumn]});
    rows.back().last = place[kColumn];
  }
  return rows;
}

// 1 or -1 for a parallelogram, whose rows each begin so much further right than
// the one before. Otherwise 0.
int SlantOf(const std::vector<RowEnds>& rows) {
  for (const int slant : {1, -1}) {
    const auto breaks = [slant](const RowEnds& above, const RowEnds& below) {
      return below.first != above.first + slant;
    };
    if (std::ranges::adjacent_find(rows, breaks) == rows.end()) return slant;
  }
  return 0;
}

}  // namespace

absl::StatusOr<Place> WrapAlong(int axis, const Geometry& geometry,
                                const Shape& frame) {
  if (axis == kLayer && !geometry.is_solid)
    return absl::InvalidArgumentError("a flat region has no layers to wrap");
  Place shift = {};
  shift[axis] = BoundsOf(frame).Extent(axis);
  if (!geometry.is_staggered) return shift;

  const std::vector<RowEnds> rows = EndsOfRows(frame);
  if (axis == kRow) {
    shift[kColumn] = shift[kRow] * SlantOf(rows);
    if (geometry.IsShift(shift)) return shift;
    return absl::InvalidArgumentError(
        "to wrap its rows, the region must be a parallelogram or have an even "
        "number of them");
  }
  // A hexagon takes up the column after its mark too.
  const int last_width = geometry.IsCell({0, 0, 1}) ? 1 : 2;
  shift[kColumn] = 0;
  for (const auto [first, last] : rows)
    shift[kColumn] = std::max(shift[kColumn], last - first + last_width);
  if (geometry.IsShift(shift)) return shift;
  return absl::InvalidArgumentError(
      "the ends of the longest row do not fit together, so the columns cannot "
      "wrap");
}

}  // namespace gavotte::dlx::tiling
