#include "dlx/tiling/lattice.h"

#include <algorithm>

#include "dlx/base/table.h"

namespace gavotte::dlx::tiling {
namespace {

// A quarter turn and a reflection, and in space a turn about a diagonal.
constexpr Motion kCubeMotions[] = {{{0, 2, 1}, {1, 1, -1}},
                                   {{0, 1, 2}, {1, 1, -1}, true},
                                   {{1, 2, 0}, {1, 1, 1}}};
// A sixth of a turn, and a reflection.
constexpr Motion kHexagonMotions[] = {{{1, 2, 0}, {-1, -1, -1}},
                                      {{0, 2, 1}, {1, 1, 1}, true}};

Place Unchanged(const Place& place) { return place; }

Centre CentreOfHexagon(const Place& place) {
  const auto [layer, row, column] = place;
  return {row, (column - row) / 2, -(column + row) / 2};
}
Place HexagonAt(const Centre& centre) {
  return {0, centre[0], centre[1] - centre[2]};
}

// In thirds of a row: the centre is nearer to the base than to the tip.
Centre CentreOfTriangle(const Place& place) {
  return CentreOfHexagon(
      {0, 3 * place[kRow] + 2 - Parity(place), 3 * place[kColumn]});
}
Place TriangleAt(const Centre& centre) {
  return {0, FloorDivide(centre[0], 3), (centre[1] - centre[2]) / 3};
}

// In text, the cells look like this:
//
//   +---+     / \       /\      ______
//   | A |    | A |     /A \     \    /
//   +---+     \ /     /____\     \A /
//                                 \/
constexpr Side kSquareSides[] = {
    {{0, -1, 0}, {0, 0}, {'-', {0, 0}, {1, 0}, 5}},
    {{0, 0, 1}, {28, 0}, {'|', {4, 0}, {0, 1}, 3}},
    {{0, 1, 0}, {28, 28}, {'-', {0, 2}, {1, 0}, 5}},
    {{0, 0, -1}, {0, 28}, {'|', {0, 0}, {0, 1}, 3}}};
constexpr Side kHexagonSides[] = {{{0, -1, 1}, {14, 0}, {'\\', {3, 0}, {}, 1}},
                                  {{0, 0, 2}, {28, 8}, {'|', {4, 1}, {}, 1}},
                                  {{0, 1, 1}, {28, 24}, {'/', {3, 2}, {}, 1}},
                                  {{0, 1, -1}, {14, 32}, {'\\', {1, 2}, {}, 1}},
                                  {{0, 0, -2}, {0, 24}, {'|', {0, 1}, {}, 1}},
                                  {{0, -1, -1}, {0, 8}, {'/', {1, 0}, {}, 1}}};
constexpr Side kUpwardSides[] = {
    {{0, 0, 1}, {22, 0}, {'\\', {3, 1}, {1, 1}, 3}},
    {{0, 1, 0}, {44, 38}, {'_', {0, 3}, {1, 0}, 6}},
    {{0, 0, -1}, {0, 38}, {'/', {2, 1}, {-1, 1}, 3}}};
constexpr Side kDownwardSides[] = {
    {{0, -1, 0}, {0, 0}, {'_', {0, 0}, {1, 0}, 6}},
    {{0, 0, 1}, {44, 0}, {'/', {5, 1}, {-1, 1}, 3}},
    {{0, 0, -1}, {22, 38}, {'\\', {0, 1}, {1, 1}, 3}}};

constexpr Face kSquareFace = {kSquareSides, {2, 1}, {14, 14}};

// In the order of `Lattice`.
constexpr Geometry kLattices[] = {
    {.name = "square",
     .about = "polyominoes",
     .generators = std::span(kCubeMotions).first(2),
     .centre_of = Unchanged,
     .place_of = Unchanged,
     .faces = {kSquareFace, kSquareFace},
     .pitch_in_text = {4, 2},
     .pitch_in_pixels = {28, 28}},
    {.name = "cubic",
     .about = "polycubes",
     .is_solid = true,
     .generators = kCubeMotions,
     .centre_of = Unchanged,
     .place_of = Unchanged,
     .faces = {kSquareFace, kSquareFace},
     .pitch_in_text = {4, 2},
     .pitch_in_pixels = {28, 28}},
    {.name = "triangular",
     .about = "polyiamonds",
     .is_staggered = true,
     .generators = kHexagonMotions,
     .centre_of = CentreOfTriangle,
     .place_of = TriangleAt,
     .faces = {Face{kUpwardSides, {2, 2}, {22, 26}},
               Face{kDownwardSides, {2, 2}, {22, 12}}},
     .marks = {"^", "vV"},
     .pitch_in_text = {3, 3},
     .pitch_in_pixels = {22, 38},
     .label_width = 2},
    {.name = "hexagonal",
     .about = "polyhexes",
     .is_staggered = true,
     .generators = kHexagonMotions,
     .centre_of = CentreOfHexagon,
     .place_of = HexagonAt,
     .faces = {Face{kHexagonSides, {2, 1}, {14, 16}}, Face{}},
     .marks = {"#+", ""},
     .pitch_in_text = {2, 2},
     .pitch_in_pixels = {14, 24}}};

Motion Compose(const Motion& first, const Motion& second) {
  Motion both = {.mirrors = first.mirrors != second.mirrors};
  for (int axis = 0; axis < 3; ++axis) {
    both.axes[axis] = first.axes[second.axes[axis]];
    both.signs[axis] = first.signs[second.axes[axis]] * second.signs[axis];
  }
  return both;
}

}  // namespace

std::vector<Motion> GroupOf(std::span<const Motion> generators) {
  std::vector<Motion> group(1);
  for (size_t known = 0; known < group.size(); ++known) {
    for (const Motion& generator : generators) {
      const Motion product = Compose(group[known], generator);
      if (std::ranges::count(group, product) == 0) group.push_back(product);
    }
  }
  return group;
}

std::vector<Place> Geometry::Neighbours(const Place& place) const {
  std::vector<Place> places;
  for (const Side& side : FaceAt(place).sides)
    places.push_back(Plus(place, side.beyond));
  if (is_solid) {
    for (const int step : {-1, 1}) places.push_back(Plus(place, {step, 0, 0}));
  }
  return places;
}

Place Geometry::Move(const Place& place, const Motion& motion) const {
  const Centre before = centre_of(place);
  Centre after;
  for (int axis = 0; axis < 3; ++axis)
    after[axis] = before[motion.axes[axis]] * motion.signs[axis];
  return place_of(after);
}

const Geometry& GeometryOf(Lattice lattice) {
  return base::RowOf(kLattices, lattice);
}

std::vector<Named<Lattice>> ListLattices() {
  return base::ListRows<Lattice>(kLattices);
}

}  // namespace gavotte::dlx::tiling
