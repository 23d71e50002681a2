// Counts distinct packings by Burnside's lemma: the mean, over the symmetries,
// of the packings that each leaves unchanged. Those are exact covers too, by
// whole orbits of placements, so no packing has to be listed.

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "absl/time/clock.h"
#include "tools/tile/tiling.h"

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

class Model {
 public:
  explicit Model(const Tiling& tiling)
      : tiling_(tiling), motions_(AllMotions()) {
    const bool flat = tiling.region.front()[0] == tiling.region.back()[0];
    for (const Piece& piece : tiling.pieces) {
      std::set<Shape>& poses = poses_.emplace_back();
      for (const Motion& motion : motions_) {
        const bool turns_over = motion.axes[0] != 0 || motion.signs[0] < 0;
        if (!motion.mirrors && (tiling.flips || !flat || !turns_over))
          poses.insert(Ordered(Moved(piece.shape, motion)));
      }
    }
  }

  // Returns false if there are too many.
  bool FindPlacements() {
    size_t placed = 0;
    for (size_t piece = 0; piece < poses_.size(); ++piece) {
      for (const Shape& pose : poses_[piece]) {
        for (const Cube& anchor : tiling_.region) {
          std::vector<int> cubes =
              Locate(Moved(pose, motions_[0], anchor), tiling_.region);
          placed += cubes.size();
          if (placed > kMostPlacedCubes) return false;
          if (cubes.empty()) continue;
          numbers_[{static_cast<int>(piece), cubes}] =
              static_cast<int>(placements_.size());
          placements_.push_back({static_cast<int>(piece), std::move(cubes)});
        }
      }
    }
    return true;
  }

  // Each as a permutation of the placements, with the identity first.
  std::set<std::vector<int>> Symmetries() const {
    std::set<std::vector<int>> symmetries;
    for (const Motion& motion : motions_) {
      const std::vector<int> cubes = Locate(
          Moved(tiling_.region, motion, tiling_.region[0]), tiling_.region);
      const std::vector<int> twins = TwinsUnder(motion);
      if (cubes.empty() || twins.empty()) continue;
      std::vector<int> images;
      for (const Placement& placement : placements_) {
        std::vector<int> moved = placement.cubes;
        for (int& cube : moved) cube = cubes[cube];
        images.push_back(numbers_.at({twins[placement.piece], Ordered(moved)}));
      }
      symmetries.insert(std::move(images));
    }
    return symmetries;
  }

  const std::vector<Placement>& placements() const { return placements_; }

 private:
  // The piece that each becomes: itself, or its mirror image. Empty if one has
  // none.
  std::vector<int> TwinsUnder(const Motion& motion) const {
    std::vector<int> twins;
    for (size_t piece = 0; piece < poses_.size(); ++piece) {
      std::set<Shape> moved;
      for (const Shape& pose : poses_[piece])
        moved.insert(Ordered(Moved(pose, motion)));
      const auto is_twin = [&](int other) {
        const dlx::Multiplicity a = tiling_.pieces[piece].copies;
        const dlx::Multiplicity b = tiling_.pieces[other].copies;
        return poses_[other] == moved && a.least == b.least &&
               a.most == b.most &&
               std::count(twins.begin(), twins.end(), other) == 0;
      };
      int twin = 0;
      while (twin < std::ssize(poses_) && !is_twin(twin)) ++twin;
      if (twin == std::ssize(poses_)) return {};
      twins.push_back(twin);
    }
    return twins;
  }

  const Tiling& tiling_;
  const std::vector<Motion> motions_;
  std::vector<std::set<Shape>> poses_;
  std::vector<Placement> placements_;
  std::map<std::pair<int, std::vector<int>>, int> numbers_;
};

// An option counts once towards an item, so an orbit with several copies of a
// piece brings further options with it, which count the others.
dlx::Problem UnchangedPackings(const Tiling& tiling,
                               const std::vector<Placement>& placements,
                               const std::vector<int>& symmetry) {
  dlx::ProblemBuilder builder;
  for (size_t cube = 0; cube < tiling.region.size(); ++cube)
    builder.AddPrimary();
  std::vector<std::optional<dlx::Item>> counted;
  for (const Piece& piece : tiling.pieces) {
    const bool free =
        piece.copies.least == 0 &&
        piece.copies.most * piece.shape.size() >= tiling.region.size();
    counted.push_back(
        free ? std::nullopt
             : std::optional(builder.AddPrimary("", piece.copies)));
  }
  for (int first = 0; first < std::ssize(placements); ++first) {
    std::vector<int> orbit = {first};
    while (symmetry[orbit.back()] != first)
      orbit.push_back(symmetry[orbit.back()]);
    if (*std::min_element(orbit.begin(), orbit.end()) != first) continue;
    std::set<dlx::Item> items;
    std::vector<dlx::Item> further;
    bool overlaps = false;
    for (const int member : orbit) {
      for (const int cube : placements[member].cubes)
        overlaps |= !items.insert(dlx::Item{cube}).second;
      const std::optional<dlx::Item> piece = counted[placements[member].piece];
      if (!piece || items.insert(*piece).second) continue;
      further.push_back(*piece);
      overlaps |= tiling.pieces[placements[member].piece].copies.most < 2;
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
  return builder.Build().value();
}

}  // namespace

absl::StatusOr<Census> TakeCensus(const Tiling& tiling, size_t examples,
                                  const dlx::SearchOptions& options) {
  Model model(tiling);
  if (!model.FindPlacements())
    return absl::ResourceExhaustedError("the pieces have too many placements");
  const std::set<std::vector<int>> symmetries = model.Symmetries();
  const absl::Time deadline = absl::Now() + options.limits.timeout;
  const auto remaining = [&] {
    dlx::SearchOptions rest = options;
    rest.limits.timeout = deadline - absl::Now();
    return rest;
  };
  Census census;
  for (const std::vector<int>& symmetry : symmetries) {
    const absl::StatusOr<dlx::CountResult> count = dlx::CountSolutions(
        UnchangedPackings(tiling, model.placements(), symmetry), remaining());
    if (!count.ok()) return count.status();
    if (symmetry == *symmetries.begin()) census.packings = count->solutions;
    census.distinct += count->solutions;
    census.stop = count->stop;
    census.nodes += count->nodes;
    if (dlx::IsUndecided(census.stop) || census.packings == 0) return census;
  }
  census.distinct /= symmetries.size();
  if (examples == 0) return census;

  std::set<std::vector<int>> shown;
  const auto show = [&](const dlx::Solution& solution) {
    if (shown.contains(solution)) return true;
    for (const std::vector<int>& symmetry : symmetries) {
      std::vector<int> image = solution;
      for (int& placement : image) placement = symmetry[placement];
      shown.insert(Ordered(image));
    }
    Packing& packing = census.examples.emplace_back();
    for (const int placement : solution)
      packing.push_back(model.placements()[placement]);
    return census.examples.size() < examples;
  };
  absl::Status listed =
      dlx::ForEachSolution(
          UnchangedPackings(tiling, model.placements(), *symmetries.begin()),
          show, remaining())
          .status();
  if (!listed.ok()) return listed;
  return census;
}

}  // namespace gavotte::tile
