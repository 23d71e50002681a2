#include "dlx/tiling/validate.h"

#include <algorithm>
#include <set>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "dlx/tiling/lattice.h"
#include "dlx/tiling/region.h"
#include "dlx/tiling/shapes.h"

namespace gavotte::dlx::tiling {
namespace {

// These return what is wrong, if anything.

std::string FaultOfShape(const Geometry& geometry, const Shape& shape) {
  if (shape.empty() || shape.size() > kMostCells)
    return absl::StrCat("must have 1 to ", kMostCells, " cells");
  std::set<Place> places;
  for (const Cell& cell : shape) {
    const auto [least, most] = std::ranges::minmax(cell.place);
    if (least < 0 || most > kMostPlace || !geometry.IsCell(cell.place) ||
        (geometry.is_staggered && cell.place[kLayer] != 0))
      return absl::StrCat("has a cell off the lattice, at ",
                          absl::StrJoin(cell.place, ","));
    if (!places.insert(cell.place).second)
      return absl::StrCat("has two cells at ", absl::StrJoin(cell.place, ","));
  }
  return "";
}

bool IsRange(const Multiplicity& range) {
  return range.least >= 0 && range.least <= range.most;
}

std::string FaultOfWraps(const Tiling& tiling) {
  const Geometry& geometry = GeometryOf(tiling.lattice);
  int first_free = geometry.is_solid ? kLayer : kRow;
  for (const Place& shift : tiling.wraps) {
    const int axis = LeadingAxis(shift);
    const auto [least, most] = std::ranges::minmax(shift);
    if (axis < first_free || axis > kColumn || shift[axis] < 0 ||
        most > kMostPlace || least < -kMostPlace || !geometry.IsShift(shift))
      return absl::StrCat("cannot wrap by ", absl::StrJoin(shift, ","));
    first_free = axis + 1;
  }
  return Region(tiling).num_places() < tiling.region.size()
             ? "wraps onto itself"
             : "";
}

std::string FaultOfRegion(const Tiling& tiling) {
  const Geometry& geometry = GeometryOf(tiling.lattice);
  std::string fault = FaultOfShape(geometry, tiling.region);
  if (!fault.empty()) return fault;
  if (!geometry.is_solid && BoundsOf(tiling.region).Extent(kLayer) > 1)
    return "has layers, which only the cubic lattice allows";
  return IsRange(tiling.holes) ? FaultOfWraps(tiling)
                               : "has an invalid number of holes";
}

std::string FaultOfPiece(const Geometry& geometry, const Piece& piece) {
  if (!IsRange(piece.copies)) return "has an invalid number of copies";
  if (std::ranges::any_of(piece.shape, &Cell::may_stay_empty))
    return "has a cell that may stay empty";
  return FaultOfShape(geometry, piece.shape);
}

}  // namespace

absl::Status Validate(const Tiling& tiling) {
  if (static_cast<size_t>(tiling.lattice) >= ListLattices().size())
    return absl::InvalidArgumentError("there is no such lattice");
  if (const std::string fault = FaultOfRegion(tiling); !fault.empty())
    return absl::InvalidArgumentError("the region " + fault);
  if (tiling.pieces.empty() || tiling.pieces.size() > kMostPieces)
    return absl::InvalidArgumentError(
        absl::StrCat("there must be 1 to ", kMostPieces, " pieces"));
  for (const Piece& piece : tiling.pieces) {
    const std::string fault = FaultOfPiece(GeometryOf(tiling.lattice), piece);
    if (!fault.empty())
      return absl::InvalidArgumentError(
          absl::StrCat("the piece ", text::Quote(piece.name), " ", fault));
  }
  return absl::OkStatus();
}

}  // namespace gavotte::dlx::tiling
