// All that differs from one lattice to another: how its cells adjoin, move and
// are drawn.

#ifndef DLX_TILING_LATTICE_H_
#define DLX_TILING_LATTICE_H_

#include <array>
#include <compare>
#include <span>
#include <string_view>
#include <vector>

#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

// The axes of a `Place`.
inline constexpr int kLayer = 0;
inline constexpr int kRow = 1;
inline constexpr int kColumn = 2;

inline Place Plus(const Place& a, const Place& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}
inline Place Minus(const Place& a, const Place& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
inline int Parity(const Place& place) {
  return (place[kRow] + place[kColumn]) & 1;
}
inline int FloorDivide(int number, int divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}

// The centre of a cell, on three axes that every turn and reflection of the
// lattice merely exchanges or reverses. For triangles and hexagons they lie in
// the plane, 120 degrees apart.
using Centre = std::array<int, 3>;

// A turn or reflection: coordinate i becomes `signs[i]` times that on
// `axes[i]`.
struct Motion {
  friend auto operator<=>(const Motion&, const Motion&) = default;

  std::array<int, 3> axes = {0, 1, 2};
  std::array<int, 3> signs = {1, 1, 1};
  bool mirrors = false;
};

// The group that these generate. The identity comes first.
std::vector<Motion> GroupOf(std::span<const Motion> generators);

// In a drawing: characters and lines, or pixels.
struct Point {
  int x = 0;
  int y = 0;
};

// A straight run of one character.
struct Stroke {
  char ink;
  Point start;
  Point step;
  int length;
};

// Points are relative to the top left of the cell. Sides go clockwise.
struct Side {
  Place beyond;  // The step to the cell on its other side.
  Point corner;  // Where it begins, in pixels.
  Stroke stroke;
};

struct Face {
  std::span<const Side> sides;
  Point label_in_text;
  Point label_in_pixels;
};

struct Geometry {
  bool IsCell(const Place& place) const {
    return !faces[Parity(place)].sides.empty();
  }
  // Whether it takes every cell to a cell that lies the same way.
  bool IsShift(const Place& shift) const {
    return !is_staggered || Parity(shift) == 0;
  }
  const Face& FaceAt(const Place& place) const { return faces[Parity(place)]; }
  std::vector<Place> Neighbours(const Place& place) const;
  Place Move(const Place& place, const Motion& motion) const;

  std::string_view name;
  std::string_view about;
  bool is_solid = false;
  // A step along a row is two columns, and each row is offset by one.
  bool is_staggered = false;
  std::span<const Motion> generators;
  Centre (*centre_of)(const Place&);
  Place (*place_of)(const Centre&);

  // For the places of even and of odd parity. Where there are no cells, it has
  // no sides.
  std::array<Face, 2> faces;
  // The marks of a picture that insist on either parity.
  std::array<std::string_view, 2> marks;
  // From one column and row to the next.
  Point pitch_in_text;
  Point pitch_in_pixels;
  size_t label_width = 3;  // In text.
};

const Geometry& GeometryOf(Lattice lattice);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_LATTICE_H_
