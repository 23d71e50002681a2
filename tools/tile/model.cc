#include "tools/tile/model.h"
#include "dlx/base/memory.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace gavotte::tile {
namespace {

constexpr size_t kMostPlacedCubes = 20'000'000;

struct Motion {
  Cube axes;
  Cube signs;
  bool mirrors = false;
};

std::vector<Motion> AllMotions() {
  std::vector<Motion> motions;
  Cube axes = {0, 1, 2};
  do {
    for (int flipped = 0; flipped < 8; ++flipped) {
      const Cube signs = {1 - (flipped & 1) * 2, 1 - (flipped & 2),
                          1 - (flipped & 4) / 2};
      const bool swaps = axes[1] != (axes[0] + 1) % 3;
      motions.push_back(
          {axes, signs, swaps != (signs[0] * signs[1] * signs[2] < 0)});
    }
  } while (std::next_permutation(axes.begin(), axes.end()));
  return motions;
}

// Keeps the order of the cubes, and brings the least to `anchor`.
std::vector<Cube> Moved(const Shape& shape, const Motion& motion,
                        const Cube& anchor = {}) {
  std::vector<Cube> cubes(shape.size());
  for (size_t i = 0; i < shape.size(); ++i) {
    for (int axis = 0; axis < 3; ++axis)
      cubes[i][axis] = shape[i][motion.axes[axis]] * motion.signs[axis];
  }
  const Cube least = *std::min_element(cubes.begin(), cubes.end());
  for (Cube& cube : cubes) {
    for (int axis = 0; axis < 3; ++axis)
      cube[axis] += anchor[axis] - least[axis];
  }
  return cubes;
}

template <typename T>
std::vector<T> Ordered(std::vector<T> values) {
  std::sort(values.begin(), values.end());
  return values;
}

// The position of each cube in the region; empty if one lies outside.
std::vector<int> Locate(const std::vector<Cube>& cubes, const Shape& region) {
  std::vector<int> positions;
  for (const Cube& cube : cubes) {
    const auto found = std::lower_bound(region.begin(), region.end(), cube);
    if (found == region.end() || *found != cube) return {};
    positions.push_back(static_cast<int>(found - region.begin()));
  }
  return positions;
}

// The piece that each becomes: itself, or its mirror image. Empty if one has
// none.
std::vector<int> TwinsUnder(const Motion& motion, const Tiling& tiling,
                            const std::vector<std::set<Shape>>& poses) {
  std::vector<int> twins;
  for (size_t piece = 0; piece < poses.size(); ++piece) {
    std::set<Shape> moved;
    for (const Shape& pose : poses[piece])
      moved.insert(Ordered(Moved(pose, motion)));
    const auto is_twin = [&](int other) {
      const dlx::Multiplicity a = tiling.pieces[piece].copies;
      const dlx::Multiplicity b = tiling.pieces[other].copies;
      return poses[other] == moved && a.least == b.least && a.most == b.most &&
             std::count(twins.begin(), twins.end(), other) == 0;
    };
    int twin = 0;
    while (twin < std::ssize(poses) && !is_twin(twin)) ++twin;
    if (twin == std::ssize(poses)) return {};
    twins.push_back(twin);
  }
  return twins;
}

}  // namespace

Model::Model(const Tiling& tiling, const base::Watchdog& watchdog)
    : tiling_(tiling), watchdog_(watchdog) {
  const bool flat = tiling.region.front()[0] == tiling.region.back()[0];
  for (const Piece& piece : tiling.pieces) {
    if (watchdog.IsOutOfTime()) return;
    std::set<Shape>& poses = poses_.emplace_back();
    for (const Motion& motion : AllMotions()) {
      const bool turns_over = motion.axes[0] != 0 || motion.signs[0] < 0;
      if (!motion.mirrors && (tiling.flips || !flat || !turns_over))
        poses.insert(Ordered(Moved(piece.shape, motion)));
    }
  }
}

bool Model::FindPlacements() {
  const Motion none = AllMotions()[0];
  size_t placed = 0;
  for (size_t piece = 0; piece < poses_.size(); ++piece) {
    for (const Shape& pose : poses_[piece]) {
      for (const Cube& anchor : tiling_.region) {
        if (watchdog_.IsOutOfTime()) return true;
        std::vector<int> cubes =
            Locate(Moved(pose, none, anchor), tiling_.region);
        placed += cubes.size();
        if (placed > kMostPlacedCubes) return false;
        if (!cubes.empty())
          placements_.push_back({static_cast<int>(piece), std::move(cubes)});
      }
    }
  }
  return true;
}

std::set<Symmetry> Model::Symmetries() const {
  // For each cube, the placements that begin there.
  std::vector<std::vector<int>> anchored(tiling_.region.size());
  for (int number = 0; number < std::ssize(placements_); ++number)
    anchored[placements_[number].cubes[0]].push_back(number);
  std::set<Symmetry> symmetries;
  for (const Motion& motion : AllMotions()) {
    const std::vector<int> cubes = Locate(
        Moved(tiling_.region, motion, tiling_.region[0]), tiling_.region);
    if (cubes.empty() || watchdog_.IsOutOfTime()) continue;
    const std::vector<int> twins = TwinsUnder(motion, tiling_, poses_);
    if (twins.empty()) continue;
    Symmetry images;
    for (const Placement& placement : placements_) {
      if (watchdog_.IsOutOfTime()) return {};
      std::vector<int> moved = placement.cubes;
      for (int& cube : moved) cube = cubes[cube];
      std::ranges::sort(moved);
      images.push_back(
          *std::ranges::find_if(anchored[moved[0]], [&](int number) {
            return placements_[number].piece == twins[placement.piece] &&
                   placements_[number].cubes == moved;
          }));
    }
    symmetries.insert(std::move(images));
  }
  return symmetries;
}

// An option counts once towards an item, so an orbit with several copies of a
// piece brings further options with it, which count the others.
dlx::Problem Model::UnchangedPackings(const Symmetry& symmetry) const {
  dlx::ProblemBuilder builder;
  for (size_t cube = 0; cube < tiling_.region.size(); ++cube)
    builder.AddPrimary();
  std::vector<std::optional<dlx::Item>> counted;
  for (const Piece& piece : tiling_.pieces) {
    const bool free =
        piece.copies.least == 0 &&
        piece.copies.most * piece.shape.size() >= tiling_.region.size();
    counted.push_back(
        free ? std::nullopt
             : std::optional(builder.AddPrimary("", piece.copies)));
  }
  for (int first = 0;
       first < std::ssize(placements_) && !watchdog_.IsOutOfTime(); ++first) {
    std::vector<int> orbit = {first};
    while (!symmetry.empty() && symmetry[orbit.back()] != first)
      orbit.push_back(symmetry[orbit.back()]);
    if (*std::min_element(orbit.begin(), orbit.end()) != first) continue;
    std::set<dlx::Item> items;
    std::vector<dlx::Item> further;
    bool overlaps = false;
    for (const int member : orbit) {
      for (const int cube : placements_[member].cubes)
        overlaps |= !items.insert(dlx::Item{cube}).second;
      const std::optional<dlx::Item> piece = counted[placements_[member].piece];
      if (!piece || items.insert(*piece).second) continue;
      further.push_back(*piece);
      overlaps |= tiling_.pieces[placements_[member].piece].copies.most < 2;
    }
    if (overlaps) continue;
    for (const dlx::Item piece : further) {
      // Just one of the orbit and a filler takes `taken`, and just one of that
      // filler and the further copy takes `left`.
      const dlx::Item taken = builder.AddPrimary();
      const dlx::Item left = builder.AddPrimary();
      builder.AddOption({taken, left});
      builder.AddOption({left, piece});
      items.insert(taken);
    }
    builder.AddOption(std::vector<dlx::Entry>(items.begin(), items.end()));
  }
  return base::Unwrap(builder.Build());
}

}  // namespace gavotte::tile
