// Packing polyominoes and polycubes into a region, on the public `dlx/` API.

#ifndef TOOLS_TILE_TILING_H_
#define TOOLS_TILE_TILING_H_

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/statistics.h"

namespace gavotte::tile {

inline constexpr size_t kMostCubes = 4096;  // In a region or a piece.

using Cube = std::array<int, 3>;  // Layer, row, column.
using Shape = std::vector<Cube>;  // Sorted.

struct Piece {
  std::string name;
  Shape shape;
  dlx::Multiplicity copies;
};

struct Tiling {
  Shape region;
  std::vector<Piece> pieces;
  // Whether flat pieces may be turned over in a flat region.
  bool flips = true;
};

// docs/tiling.md describes the form. Errors begin with their line.
absl::StatusOr<Tiling> ParseTiling(std::string_view text);

struct Placement {
  int piece;
  std::vector<int> cubes;  // Positions in the region, in order.
};
using Packing = std::vector<Placement>;

struct Census {
  mpz_class packings;
  // Under the turns and reflections that map packings to packings.
  mpz_class distinct;
  dlx::Stop stop = dlx::Stop::kExhausted;
  dlx::Statistics statistics;
  std::vector<Packing> examples;  // No two are the same under symmetry.
  dlx::Stop listing_stop = dlx::Stop::kExhausted;  // Of the search for those.
};

// Whether some choice of the pieces has as many cubes as the region.
bool AreasCanMatch(const Tiling& tiling);

absl::StatusOr<Census> TakeCensus(const Tiling& tiling, size_t examples,
                                  const dlx::SearchOptions& options);

// One example, if there is any. The counts are then 1.
absl::StatusOr<Census> FindPacking(const Tiling& tiling,
                                   const dlx::SearchOptions& options);

std::string DrawText(const Tiling& tiling, const Packing& packing);
std::string DrawSvg(const Tiling& tiling, const std::vector<Packing>& packings);

}  // namespace gavotte::tile

#endif  // TOOLS_TILE_TILING_H_
