#include "dlx/tiling/placements.h"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "dlx/tiling/lattice.h"
#include "dlx/tiling/region.h"
#include "dlx/tiling/shapes.h"

namespace gavotte::dlx::tiling {
namespace {

constexpr size_t kMostPlacedCells = 20'000'000;

bool ColoursMatch(const Tiling& tiling, int of_piece, int of_region) {
  return of_piece == 0 || of_region == 0 ||
         tiling.matches.contains({of_piece, of_region});
}

// The pose with its first cell at `anchor`, if it fits there.
std::optional<Placement> TryPose(const Tiling& tiling, const Region& region,
                                 const Shape& pose, const Place& anchor) {
  const Place shift = Minus(anchor, pose[0].place);
  if (!GeometryOf(tiling.lattice).IsShift(shift)) return std::nullopt;
  Placement placement;
  for (const Cell& cell : pose) {
    const int position = region.Find(Plus(cell.place, shift));
    if (position == Region::kOutside ||
        !ColoursMatch(tiling, cell.colour, tiling.region[position].colour))
      return std::nullopt;
    placement.cells.push_back(position);
  }
  if (std::ranges::any_of(pose, &Cell::colour)) {
    for (const Cell& cell : pose) placement.colours.push_back(cell.colour);
  }
  SortCells(placement);
  // Round a wrap, a piece may run into itself.
  if (std::ranges::adjacent_find(placement.cells) != placement.cells.end())
    return std::nullopt;
  return placement;
}

}  // namespace

absl::StatusOr<std::vector<Placement>> FindPlacements(
    const Tiling& tiling, const base::Watchdog& watchdog) {
  const Region region(tiling);
  std::vector<Placement> placements;
  size_t placed = 0;
  for (int number = 0; number < std::ssize(tiling.pieces); ++number) {
    const Piece& piece = tiling.pieces[number];
    if (piece.copies.most == 0) continue;
    std::set<Placement> found;
    for (const Shape& pose :
         PosesOf(GeometryOf(tiling.lattice), piece.shape, piece.one_sided)) {
      for (const Cell& anchor : tiling.region) {
        if (watchdog.IsOutOfTime()) return placements;
        std::optional<Placement> placement =
            TryPose(tiling, region, pose, anchor.place);
        if (!placement) continue;
        placement->piece = number;
        if (found.insert(*std::move(placement)).second) placed += pose.size();
        if (placed > kMostPlacedCells)
          return absl::ResourceExhaustedError(
              "the pieces have too many placements");
      }
    }
    placements.insert(placements.end(), found.begin(), found.end());
  }
  return placements;
}

void SortCells(Placement& placement) {
  if (placement.colours.empty()) {
    std::ranges::sort(placement.cells);
    return;
  }
  std::vector<std::pair<int, int>> pairs(placement.cells.size());
  for (size_t i = 0; i < pairs.size(); ++i)
    pairs[i] = {placement.cells[i], placement.colours[i]};
  std::ranges::sort(pairs);
  for (size_t i = 0; i < pairs.size(); ++i)
    std::tie(placement.cells[i], placement.colours[i]) = pairs[i];
}

}  // namespace gavotte::dlx::tiling
