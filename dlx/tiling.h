// Packing pieces into a region of a lattice, as an exact-cover problem.
// docs/tiling.md describes the lattices, the sets of pieces and the text form.

#ifndef DLX_TILING_H_
#define DLX_TILING_H_

#include <gmpxx.h>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "dlx/limits.h"
#include "dlx/named.h"
#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/statistics.h"

namespace gavotte::dlx::tiling {

// Later releases may allow more.
inline constexpr int kMostCells = 4096;  // In a region or a piece.
inline constexpr int kMostPieces = 1024;
inline constexpr int kMostPlace = 1 << 20;

inline constexpr Multiplicity kAnyNumber = {0, kMostCells};

enum class Lattice : uint8_t { kSquare, kCubic, kTriangular, kHexagonal };

// Every lattice, with the name that a tile file knows it by.
std::vector<Named<Lattice>> ListLattices();

// Layer, row and column, as in a picture, each from 0 to `kMostPlace`. Hexagons
// lie only where row + column is even. Triangles point up there, and down
// elsewhere.
using Place = std::array<int, 3>;

struct Cell {
  friend auto operator<=>(const Cell&, const Cell&) = default;

  Place place = {};
  int colour = 0;               // See `Tiling::matches`.
  bool may_stay_empty = false;  // Only in a region.
};
using Shape = std::vector<Cell>;

struct Piece {
  std::string name;
  Shape shape;
  Multiplicity copies;  // They are not told apart.
  // It may not be turned over. On the cubic lattice this means nothing, since
  // pieces take every turn in space there, and are never mirrored.
  bool one_sided = false;
};

struct Tiling {
  Lattice lattice = Lattice::kSquare;
  Shape region;
  std::vector<Piece> pieces;
  // How many of the cells that may stay empty do so.
  Multiplicity holes = kAnyNumber;
  // A region wraps round if a shift brings each place back to itself. The first
  // number of each shift that is not 0 must be positive, and further right than
  // in the shift before. A torus of 6x10 has {0, 6, 0} and {0, 0, 10}.
  std::vector<Place> wraps;
  // A piece's cell may lie on a region's if either has the colour 0, or if
  // their colours stand here, in that order.
  std::set<std::pair<int, int>> matches;
};

// A rectangle, box or parallelogram with so many layers, rows and columns.
absl::StatusOr<Shape> MakeBlock(Lattice lattice, const Place& sides);

// Such as "hexiamonds", "one-sided-pentominoes" or "tetrominoes:LT".
absl::StatusOr<std::vector<Piece>> MakePieces(Lattice lattice,
                                              std::string_view set);

// Errors begin with their line, as in "line 3: ".
absl::StatusOr<Tiling> ParseTiling(std::string_view text);

// The functions below fail on a tiling that breaks a rule of this header.

// Whether some choice of the pieces has an area that the region can take.
absl::StatusOr<bool> AreasCanMatch(const Tiling& tiling);

struct Placement {
  friend auto operator<=>(const Placement&, const Placement&) = default;

  int piece = 0;
  std::vector<int> cells;    // Positions in the region, in increasing order.
  std::vector<int> colours;  // The piece's, on those. Empty if it has none.
};
using Packing = std::vector<Placement>;

// A problem with one solution for each packing. A cell's item is named as
// "row,column", or where the region has several layers "layer,row,column".
struct Cover {
  Packing PackingOf(const Solution& solution) const;

  Problem problem;
  // The first options, which have the names of their pieces. Any others each
  // leave one cell empty.
  std::vector<Placement> placements;
};

// Fails if the time runs out, or if it is cancelled.
absl::StatusOr<Cover> MakeCover(const Tiling& tiling,
                                const Limits& limits = {});

struct CensusOptions {
  size_t examples = 0;
  // Mirror images are then different packings. So are those of a flat region
  // that is turned over.
  bool rotations_only = false;
};

struct Census {
  mpz_class packings;  // A lower bound, if `stop` is undecided.
  // Up to the turns, reflections and shifts that take packings to packings.
  // None if `stop` is undecided, and for a shard.
  std::optional<mpz_class> distinct;
  Stop stop = Stop::kExhausted;
  Statistics statistics;
  std::vector<Packing> examples;         // No two are the same under symmetry.
  Stop listing_stop = Stop::kExhausted;  // Of the search for those.
};

// A shard gives only its part of `packings`, and no examples.
absl::StatusOr<Census> TakeCensus(const Tiling& tiling,
                                  const CensusOptions& wanted = {},
                                  const SearchOptions& options = {});

// One example, if there is any. The counts are then 1.
absl::StatusOr<Census> FindPacking(const Tiling& tiling,
                                   const SearchOptions& options = {});

enum class Drawing : uint8_t { kText, kSvg };

// One below the other, each with its layers side by side.
absl::StatusOr<std::string> DrawPackings(const Tiling& tiling,
                                         absl::Span<const Packing> packings,
                                         Drawing drawing);

// Each piece once, apart from the others.
absl::StatusOr<std::string> DrawPieces(const Tiling& tiling, Drawing drawing);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_H_
