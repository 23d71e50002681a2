// A packing laid out on a plane, with its layers side by side, and the two ways
// to draw that.

#ifndef DLX_TILING_SHEET_H_
#define DLX_TILING_SHEET_H_

#include <string>
#include <vector>

#include "absl/types/span.h"
#include "dlx/tiling.h"
#include "dlx/tiling/lattice.h"

namespace gavotte::dlx::tiling {

struct SheetCell {
  static constexpr int kEmpty = -1;

  // Its top left corner, in the units of a `pitch`.
  Point Corner(const Point& pitch) const {
    return {at.x * pitch.x, at.y * pitch.y};
  }

  Point at;  // Column and row on the sheet.
  const Face* face = nullptr;
  int owner = kEmpty;  // A position in the packing.
  // The sides at which its piece ends. Round a wrap, it goes on.
  std::vector<int> borders;
};

// In the order of the region.
std::vector<SheetCell> LayOut(const Tiling& tiling, const Packing& packing);

std::string DrawInText(const Tiling& tiling,
                       absl::Span<const Packing> packings);
std::string DrawInSvg(const Tiling& tiling, absl::Span<const Packing> packings);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_SHEET_H_
