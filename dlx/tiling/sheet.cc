#include "dlx/tiling/sheet.h"

#include <algorithm>
#include <cstdint>

#include "dlx/tiling/region.h"
#include "dlx/tiling/shapes.h"
#include "dlx/tiling/validate.h"

namespace gavotte::dlx::tiling {
namespace {

// The columns that `DrawPieces` fills: a terminal's width, or a screen's.
int PageColumns(const Geometry& geometry, Drawing drawing) {
  return drawing == Drawing::kText ? 78 / geometry.pitch_in_text.x
                                   : 900 / geometry.pitch_in_pixels.x;
}

// Where a place lies once the layers stand side by side, a column apart.
Point SideBySide(const Bounds& bounds, const Place& place) {
  const Place within = Minus(place, bounds.least);
  return {within[kLayer] * (bounds.Extent(kColumn) + 1) + within[kColumn],
          within[kRow]};
}

// A few cells that lie far apart would make a vast drawing.
absl::Status CheckSize(const Shape& shape) {
  constexpr int64_t kMostPlaces = int64_t{1} << 25;
  const Bounds bounds = BoundsOf(shape);
  return int64_t{bounds.Extent(kLayer)} * bounds.Extent(kRow) <=
                 kMostPlaces / (bounds.Extent(kColumn) + 1)
             ? absl::OkStatus()
             : absl::ResourceExhaustedError("the drawing would be too large");
}

bool Belongs(const Placement& placement, const Tiling& tiling) {
  const auto is_cell = [&](size_t cell) { return cell < tiling.region.size(); };
  return static_cast<size_t>(placement.piece) < tiling.pieces.size() &&
         std::ranges::all_of(placement.cells, is_cell);
}

absl::StatusOr<std::string> Draw(const Tiling& tiling,
                                 absl::Span<const Packing> packings,
                                 Drawing drawing) {
  if (absl::Status status = CheckSize(tiling.region); !status.ok())
    return status;
  return drawing == Drawing::kSvg ? DrawInSvg(tiling, packings)
                                  : DrawInText(tiling, packings);
}

}  // namespace

std::vector<SheetCell> LayOut(const Tiling& tiling, const Packing& packing) {
  const Region region(tiling);
  const Bounds bounds = BoundsOf(tiling.region);
  std::vector<SheetCell> sheet(tiling.region.size());
  for (int owner = 0; owner < std::ssize(packing); ++owner) {
    for (const int position : packing[owner].cells)
      sheet[position].owner = owner;
  }
  for (size_t position = 0; position < sheet.size(); ++position) {
    const Place& place = tiling.region[position].place;
    SheetCell& cell = sheet[position];
    cell.at = SideBySide(bounds, place);
    cell.face = &GeometryOf(tiling.lattice).FaceAt(place);
    if (cell.owner == SheetCell::kEmpty) continue;
    for (int side = 0; side < std::ssize(cell.face->sides); ++side) {
      const int next = region.Find(Plus(place, cell.face->sides[side].beyond));
      if (next == Region::kOutside || sheet[next].owner != cell.owner)
        cell.borders.push_back(side);
    }
  }
  return sheet;
}

absl::StatusOr<std::string> DrawPackings(const Tiling& tiling,
                                         absl::Span<const Packing> packings,
                                         Drawing drawing) {
  return IfValid(tiling, [&]() -> absl::StatusOr<std::string> {
    for (const Packing& packing : packings) {
      for (const Placement& placement : packing) {
        if (!Belongs(placement, tiling))
          return absl::InvalidArgumentError("a packing is of another tiling");
      }
    }
    if (packings.empty() && drawing == Drawing::kText) return std::string();
    return Draw(tiling, packings, drawing);
  });
}

// The pieces, set out in lines like words, are the one packing of a new region.
absl::StatusOr<std::string> DrawPieces(const Tiling& tiling, Drawing drawing) {
  return IfValid(tiling, [&]() -> absl::StatusOr<std::string> {
    constexpr int kGap = 2;
    const Geometry& geometry = GeometryOf(tiling.lattice);
    Tiling page = {.lattice = tiling.lattice, .pieces = tiling.pieces};
    Packing packing;
    Place corner = {};
    int bottom = 0;
    for (const Piece& piece : tiling.pieces) {
      if (absl::Status status = CheckSize(piece.shape); !status.ok())
        return status;
      const Bounds bounds = BoundsOf(piece.shape);
      const int width = SideBySide(bounds, bounds.most).x + 1 + kGap;
      if (corner[kColumn] > 0 &&
          corner[kColumn] + width > PageColumns(geometry, drawing))
        corner = {0, bottom + 1, 0};
      if (!geometry.IsShift(Minus(corner, bounds.least))) ++corner[kColumn];
      packing.push_back({.piece = static_cast<int>(packing.size())});
      for (const Cell& cell : piece.shape) {
        const Point at = SideBySide(bounds, cell.place);
        packing.back().cells.push_back(static_cast<int>(page.region.size()));
        page.region.push_back({Plus(corner, {0, at.y, at.x})});
      }
      corner[kColumn] += width;
      bottom = std::max(bottom, corner[kRow] + bounds.Extent(kRow));
      if (bottom > kMostPlace)
        return absl::ResourceExhaustedError("the drawing would be too large");
    }
    return Draw(page, {packing}, drawing);
  });
}

}  // namespace gavotte::dlx::tiling
