#include "dlx/tiling/symmetries.h"

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "dlx/tiling/lattice.h"
#include "dlx/tiling/placements.h"
#include "dlx/tiling/region.h"
#include "dlx/tiling/shapes.h"

namespace gavotte::dlx::tiling {
namespace {

using Permutation = std::vector<int>;

// The piece that each becomes in a mirror: one with the mirrored poses and the
// same bounds. None if some piece has no such twin.
std::optional<Permutation> FindTwins(const Tiling& tiling,
                                     const base::Watchdog& watchdog) {
  const Geometry& geometry = GeometryOf(tiling.lattice);
  const auto kind_of = [&](const Piece& piece, const Shape& shape) {
    const std::vector<Shape> poses = PosesOf(geometry, shape, piece.one_sided);
    return std::tuple(poses.front(), poses.size(), piece.copies.least,
                      piece.copies.most);
  };
  // Equal pieces pair off in order, so that mirroring twice changes nothing.
  std::map<std::tuple<Shape, size_t, int, int>, std::deque<int>> unpaired;
  int number = 0;
  for (const Piece& piece : tiling.pieces) {
    if (watchdog.IsOutOfTime()) return std::nullopt;
    unpaired[kind_of(piece, piece.shape)].push_back(number++);
  }
  Permutation twins;
  for (const Piece& piece : tiling.pieces) {
    std::deque<int>& candidates =
        unpaired[kind_of(piece, MirrorImage(geometry, piece.shape))];
    if (candidates.empty() || watchdog.IsOutOfTime()) return std::nullopt;
    twins.push_back(candidates.front());
    candidates.pop_front();
  }
  return twins;
}

// Fits a moved region back onto itself, by trying each shift that takes one
// anchor cell to a cell like it.
class RegionFitter {
 public:
  RegionFitter(const Tiling& tiling, const base::Watchdog& watchdog)
      : tiling_(tiling),
        geometry_(GeometryOf(tiling.lattice)),
        region_(tiling),
        watchdog_(watchdog) {
    // The rarest kind of cell leaves the fewest shifts to try.
    std::map<std::tuple<int, bool, int>, std::vector<int>> kinds;
    for (int position = 0; position < std::ssize(tiling.region); ++position) {
      const Cell& cell = tiling.region[position];
      int neighbours = 0;
      for (const Place& place : geometry_.Neighbours(cell.place))
        neighbours += region_.Find(place) != Region::kOutside ? 1 : 0;
      kinds[{cell.colour, cell.may_stay_empty, neighbours}].push_back(position);
    }
    for (const auto& [kind, cells] : kinds) {
      if (targets_.empty() || cells.size() < targets_.size()) targets_ = cells;
    }
  }

  // The image of each cell under the motion and some shift, if one fits.
  std::optional<Permutation> Fit(const Motion& motion) const {
    if (!KeepsWraps(motion)) return std::nullopt;
    for (const int target : targets_) {
      if (watchdog_.IsOutOfTime()) break;
      if (std::optional<Permutation> cells = FitAt(motion, target))
        return cells;
    }
    return std::nullopt;
  }

  // Generators of the shifts that fit by themselves, round the wraps. Such a
  // shift is known by where it takes the anchor.
  std::vector<Permutation> Shifts() const {
    std::vector<Permutation> shifts;
    std::set<int> reached = {targets_[0]};
    for (const int target : targets_) {
      if (reached.contains(target) || watchdog_.IsOutOfTime()) continue;
      std::optional<Permutation> cells = FitAt(Motion(), target);
      if (!cells) continue;
      // Shifts commute, so repeating the new one reaches all that is new.
      for (int cell : std::set(reached)) {
        while (reached.insert((*cells)[cell]).second) cell = (*cells)[cell];
      }
      shifts.push_back(*std::move(cells));
    }
    return shifts;
  }

 private:
  bool KeepsWraps(const Motion& motion) const {
    return std::ranges::all_of(tiling_.wraps, [&](const Place& shift) {
      return region_.Reduce(geometry_.Move(shift, motion)) ==
             region_.Reduce(geometry_.Move({}, motion));
    });
  }

  std::optional<Permutation> FitAt(const Motion& motion, int target) const {
    const Shape& cells = tiling_.region;
    const Place shift = Minus(cells[target].place,
                              geometry_.Move(cells[targets_[0]].place, motion));
    if (!geometry_.IsShift(shift)) return std::nullopt;
    Permutation images;
    for (const Cell& cell : cells) {
      const int image =
          region_.Find(Plus(geometry_.Move(cell.place, motion), shift));
      if (image == Region::kOutside || cells[image].colour != cell.colour ||
          cells[image].may_stay_empty != cell.may_stay_empty)
        return std::nullopt;
      images.push_back(image);
    }
    return images;
  }

  const Tiling& tiling_;
  const Geometry& geometry_;
  const Region region_;
  const base::Watchdog& watchdog_;
  std::vector<int> targets_;  // The anchor, and the cells like it.
};

// What the permutations of the cells and the pieces do to the options.
Symmetry OnOptions(const Tiling& tiling, const Cover& cover,
                   const Permutation& cells, const Permutation& pieces,
                   const base::Watchdog& watchdog) {
  Symmetry images;
  for (Placement placement : cover.placements) {
    if (watchdog.IsOutOfTime()) return {};
    placement.piece = pieces[placement.piece];
    for (int& cell : placement.cells) cell = cells[cell];
    SortCells(placement);
    images.push_back(std::ranges::lower_bound(cover.placements, placement) -
                     cover.placements.begin());
  }
  if (std::ssize(images) == cover.problem.num_options()) return images;
  // The other options leave one cell empty each, in the order of the region.
  std::map<int, OptionId> leaving;
  OptionId option = std::ssize(images);
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (tiling.region[cell].may_stay_empty) leaving[cell] = option++;
  }
  for (const auto& [cell, unused] : leaving)
    images.push_back(leaving.at(cells[cell]));
  return images;
}

}  // namespace

std::vector<Symmetry> FindGenerators(const Tiling& tiling, const Cover& cover,
                                     bool rotations_only,
                                     const base::Watchdog& watchdog) {
  std::vector<Symmetry> generators;
  const auto add = [&](const Permutation& cells, const Permutation& pieces) {
    Symmetry symmetry = OnOptions(tiling, cover, cells, pieces, watchdog);
    if (!std::ranges::is_sorted(symmetry))
      generators.push_back(std::move(symmetry));
  };
  Permutation same_pieces(tiling.pieces.size());
  std::iota(same_pieces.begin(), same_pieces.end(), 0);
  const std::optional<Permutation> twins =
      rotations_only ? std::nullopt : FindTwins(tiling, watchdog);

  const RegionFitter fitter(tiling, watchdog);
  for (const Permutation& cells : fitter.Shifts()) add(cells, same_pieces);
  std::vector<Motion> taken;
  for (const Motion& motion : GroupOf(GeometryOf(tiling.lattice).generators)) {
    if ((motion.mirrors && !twins) ||
        std::ranges::count(GroupOf(taken), motion) > 0)
      continue;
    if (const std::optional<Permutation> cells = fitter.Fit(motion)) {
      add(*cells, motion.mirrors ? *twins : same_pieces);
      taken.push_back(motion);
    }
  }
  return generators;
}

}  // namespace gavotte::dlx::tiling
