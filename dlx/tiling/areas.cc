#include "dlx/tiling/areas.h"

#include <algorithm>
#include <bitset>
#include <cstdint>

#include "dlx/tiling/validate.h"

namespace gavotte::dlx::tiling {
namespace {

// Bit n says whether some choice of the pieces has n cells.
std::bitset<kMostCells + 1> PossibleAreas(const Tiling& tiling) {
  std::bitset<kMostCells + 1> areas = 1;
  for (const Piece& piece : tiling.pieces) {
    const size_t size = piece.shape.size();
    areas <<= std::min(piece.copies.least, kMostCells + 1) * size;
    // Lots of 1, 2, 4 and so on make up any number of further copies.
    int further = std::min(piece.copies.most - piece.copies.least, kMostCells);
    for (int lot = 1; further > 0; further -= lot, lot *= 2)
      areas |= areas << std::min(lot, further) * size;
  }
  return areas;
}

}  // namespace

int CountOptionalCells(const Tiling& tiling) {
  return std::ranges::count_if(tiling.region, &Cell::may_stay_empty);
}

std::optional<Multiplicity> PossibleHoles(const Tiling& tiling,
                                          const Multiplicity& allowed) {
  const auto areas = PossibleAreas(tiling);
  const int most = std::min(allowed.most, CountOptionalCells(tiling));
  std::optional<Multiplicity> possible;
  for (int holes = allowed.least; holes <= most; ++holes) {
    if (areas[tiling.region.size() - holes])
      possible = {possible ? possible->least : holes, holes};
  }
  return possible;
}

std::vector<bool> FindCountedPieces(const Tiling& tiling) {
  const int64_t cells = std::ssize(tiling.region);
  const int64_t required = cells - CountOptionalCells(tiling);
  std::vector<bool> counted(tiling.pieces.size(), true);
  for (size_t piece = 0; piece < counted.size(); ++piece) {
    // The cells that the others leave to it. Only the bounds that the search
    // still enforces say anything about those.
    int64_t least_left = required;
    int64_t most_left = cells;
    for (size_t other = 0; other < counted.size(); ++other) {
      if (other == piece) continue;
      const int64_t size = std::ssize(tiling.pieces[other].shape);
      const Multiplicity copies =
          counted[other] ? tiling.pieces[other].copies : kAnyNumber;
      least_left -= copies.most * size;
      most_left -= copies.least * size;
    }
    const int64_t size = std::ssize(tiling.pieces[piece].shape);
    const auto [least, most] = tiling.pieces[piece].copies;
    const bool is_implied = most_left / size <= most &&
                            (least == 0 || least_left > (least - 1) * size);
    // Even an implied bound prunes the search, if it is low.
    const bool is_bulk = most > 1 && 2 * size * most > cells;
    counted[piece] = !is_implied || !is_bulk;
  }
  return counted;
}

absl::StatusOr<bool> AreasCanMatch(const Tiling& tiling) {
  return IfValid(tiling, [&]() -> absl::StatusOr<bool> {
    return PossibleHoles(tiling, tiling.holes).has_value();
  });
}

}  // namespace gavotte::dlx::tiling
