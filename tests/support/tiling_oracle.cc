#include "tests/support/tiling_oracle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace gavotte::test {
namespace {

namespace tiling = dlx::tiling;

struct Spot {
  Spot operator+(const Spot& b) const { return {x + b.x, y + b.y, z + b.z}; }
  Spot operator-(const Spot& b) const { return {x - b.x, y - b.y, z - b.z}; }
  Spot operator*(double k) const { return {k * x, k * y, k * z}; }
  std::array<int64_t, 3> Key() const {
    return {std::llround(100 * x), std::llround(100 * y),
            std::llround(100 * z)};
  }

  double x = 0, y = 0, z = 0;
};

// The images of the three unit vectors.
struct Isometry {
  Spot operator()(const Spot& p) const { return x * p.x + y * p.y + z * p.z; }

  Spot x, y, z;
  bool mirrors = false;
};

class Space {
 public:
  explicit Space(tiling::Lattice lattice)
      : lattice_(lattice),
        sixfold_(lattice == tiling::Lattice::kTriangular ||
                 lattice == tiling::Lattice::kHexagonal) {
    // In space, each of the six directions can become the axis of the turn.
    std::vector<Isometry> frames = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    if (is_solid()) {
      for (int i = 0; i < 2; ++i)
        frames.push_back({frames[i].y, frames[i].z, frames[i].x});
      for (int i = 0; i < 3; ++i)
        frames.push_back({frames[i].y, frames[i].x, frames[i].z * -1});
    }
    const int turns = sixfold_ ? 6 : 4;
    for (const Isometry& frame : frames) {
      for (int turn = 0; turn < turns; ++turn) {
        const double angle = 2 * std::numbers::pi * turn / turns;
        const Spot x = frame({std::cos(angle), std::sin(angle), 0});
        const Spot y = frame({-std::sin(angle), std::cos(angle), 0});
        motions_.push_back({x, y, frame.z});
        motions_.push_back({x * -1, y, frame.z, true});
      }
    }
  }

  bool is_solid() const { return lattice_ == tiling::Lattice::kCubic; }
  const std::vector<Isometry>& motions() const { return motions_; }

  Spot Shift(const tiling::Place& place) const {
    return {place[2] * (sixfold_ ? 0.5 : 1),
            place[1] * (sixfold_ ? kHeight : 1), 1.0 * place[0]};
  }
  // The origin is the tip of a triangle, and the centre of other cells.
  Spot CentreOf(const tiling::Place& place) const {
    if (lattice_ != tiling::Lattice::kTriangular) return Shift(place);
    const bool up = (place[1] + place[2]) % 2 == 0;
    return Shift(place) + Spot{0, kHeight * (up ? 2 : 1) / 3, 0};
  }
  // Between two centres, only one between unlike triangles is no shift.
  bool IsShift(const Spot& step) const {
    const double rows = step.y / (sixfold_ ? kHeight : 1);
    return std::abs(rows - std::round(rows)) < 1e-6;
  }

 private:
  static constexpr double kHeight = std::numbers::sqrt3 / 2;

  tiling::Lattice lattice_;
  bool sixfold_;
  std::vector<Isometry> motions_;
};

using Outline = std::set<std::pair<std::array<int64_t, 3>, int>>;

bool MayTake(const Space& space, const tiling::Piece& piece,
             const Isometry& motion) {
  return !motion.mirrors || (!piece.one_sided && !space.is_solid());
}

// The poses of a piece or of its mirror image, with their centres at the
// origin.
std::set<Outline> OutlinesOf(const Space& space, const tiling::Piece& piece,
                             bool mirrored) {
  std::set<Outline> outlines;
  const double size = static_cast<double>(piece.shape.size());
  Spot sum;
  for (const tiling::Cell& cell : piece.shape)
    sum = sum + space.CentreOf(cell.place);
  for (Isometry motion : space.motions()) {
    if (!MayTake(space, piece, motion)) continue;
    if (mirrored) motion.x = motion.x * -1;
    Outline outline;
    for (const tiling::Cell& cell : piece.shape) {
      const Spot centre = space.CentreOf(cell.place);
      // Which way a triangle points.
      const int way =
          space.IsShift(motion(centre) - space.CentreOf({})) ? 1 : 0;
      outline.insert(
          {motion(centre * size - sum).Key(), 2 * cell.colour + way});
    }
    outlines.insert(outline);
  }
  return outlines;
}

tiling::Placement Sorted(int piece, std::vector<std::pair<int, int>> cells) {
  std::ranges::sort(cells);
  const bool coloured =
      std::ranges::any_of(cells, &std::pair<int, int>::second);
  tiling::Placement placement = {piece};
  for (const auto& [cell, colour] : cells) {
    placement.cells.push_back(cell);
    if (coloured) placement.colours.push_back(colour);
  }
  return placement;
}

class PackingOracle {
 public:
  explicit PackingOracle(const tiling::Tiling& puzzle)
      : puzzle_(puzzle), space_(puzzle.lattice) {
    // The region, and enough of its copies round each wrap.
    std::vector<Spot> copies(1);
    for (const tiling::Place& wrap : puzzle.wraps) {
      for (const Spot& copy : std::vector(copies)) {
        for (int k = 1; k <= 6; ++k) {
          copies.push_back(copy + space_.Shift(wrap) * k);
          copies.push_back(copy - space_.Shift(wrap) * k);
        }
      }
    }
    for (int cell = 0; cell < size(); ++cell) {
      for (const Spot& copy : copies)
        cells_[(Centre(cell) + copy).Key()] = cell;
    }
    for (int piece = 0; piece < std::ssize(puzzle.pieces); ++piece)
      PlacePiece(piece);
    Fill(0, 0);
  }

  std::map<tiling::Packing, int> Classify(bool rotations_only) const {
    const auto symmetries = Symmetries(rotations_only);
    std::map<tiling::Packing, int> classes;
    int next = 0;
    for (const tiling::Packing& packing : packings_) {
      if (classes.contains(packing)) continue;
      for (const auto& [cells, pieces] : symmetries) {
        tiling::Packing image;
        for (const auto& [piece, on, colours] : packing) {
          std::vector<std::pair<int, int>> moved(on.size());
          for (size_t i = 0; i < on.size(); ++i)
            moved[i] = {cells[on[i]], colours.empty() ? 0 : colours[i]};
          image.push_back(Sorted(pieces[piece], moved));
        }
        std::ranges::sort(image);
        classes[image] = next;
      }
      ++next;
    }
    return classes;
  }

 private:
  using Map = std::vector<int>;

  int size() const { return static_cast<int>(puzzle_.region.size()); }
  Spot Centre(int cell) const {
    return space_.CentreOf(puzzle_.region[cell].place);
  }
  int CellAt(const Spot& spot) const {
    const auto found = cells_.find(spot.Key());
    return found == cells_.end() ? -1 : found->second;
  }

  void PlacePiece(int number) {
    const tiling::Piece& piece = puzzle_.pieces[number];
    for (const Isometry& motion : space_.motions()) {
      if (!MayTake(space_, piece, motion)) continue;
      for (int target = 0; target < size(); ++target) {
        const Spot step =
            Centre(target) - motion(space_.CentreOf(piece.shape[0].place));
        if (!space_.IsShift(step)) continue;
        std::map<int, int> taken;
        for (const tiling::Cell& own : piece.shape) {
          const int cell = CellAt(motion(space_.CentreOf(own.place)) + step);
          if (cell < 0) break;
          const int below = puzzle_.region[cell].colour;
          if (own.colour * below == 0 ||
              puzzle_.matches.contains({own.colour, below}))
            taken[cell] = own.colour;
        }
        if (taken.size() == piece.shape.size())
          starting_at_[taken.begin()->first].insert(
              Sorted(number, {taken.begin(), taken.end()}));
      }
    }
  }

  int Copies(int piece) const {
    return std::ranges::count(packing_, piece, &tiling::Placement::piece);
  }

  void Fill(int cell, int holes) {
    if (cell == size()) {
      for (int piece = 0; piece < std::ssize(puzzle_.pieces); ++piece) {
        if (Copies(piece) < puzzle_.pieces[piece].copies.least) return;
      }
      if (holes < puzzle_.holes.least) return;
      std::ranges::sort(packings_.emplace_back(packing_));
      return;
    }
    if (used_.contains(cell)) return Fill(cell + 1, holes);
    if (puzzle_.region[cell].may_stay_empty && holes < puzzle_.holes.most)
      Fill(cell + 1, holes + 1);
    for (const tiling::Placement& placement : starting_at_[cell]) {
      if (Copies(placement.piece) ==
              puzzle_.pieces[placement.piece].copies.most ||
          std::ranges::any_of(placement.cells,
                              [&](int on) { return used_.contains(on); }))
        continue;
      used_.insert(placement.cells.begin(), placement.cells.end());
      packing_.push_back(placement);
      Fill(cell + 1, holes);
      packing_.pop_back();
      for (const int on : placement.cells) used_.erase(on);
    }
  }

  // What each piece becomes. It is too short if one has no mirror image.
  Map PiecesUnder(bool mirror) const {
    Map pieces;
    for (const tiling::Piece& piece : puzzle_.pieces) {
      const std::set<Outline> image = OutlinesOf(space_, piece, mirror);
      for (int twin = 0; twin < std::ssize(puzzle_.pieces); ++twin) {
        const tiling::Piece& other = puzzle_.pieces[twin];
        if (other.copies.least == piece.copies.least &&
            other.copies.most == piece.copies.most &&
            OutlinesOf(space_, other, false) == image)
          pieces.push_back(twin);
      }
    }
    return pieces;
  }

  std::optional<Map> CellsUnder(const Isometry& motion, int target) const {
    const Spot step = Centre(target) - motion(Centre(0));
    if (!space_.IsShift(step)) return std::nullopt;
    for (const tiling::Place& wrap : puzzle_.wraps) {
      if (CellAt(Centre(target) + motion(space_.Shift(wrap))) != target)
        return std::nullopt;
    }
    Map cells;
    for (int cell = 0; cell < size(); ++cell) {
      const int image = CellAt(motion(Centre(cell)) + step);
      if (image < 0 ||
          puzzle_.region[image].colour != puzzle_.region[cell].colour ||
          puzzle_.region[image].may_stay_empty !=
              puzzle_.region[cell].may_stay_empty)
        return std::nullopt;
      cells.push_back(image);
    }
    return cells;
  }

  std::set<std::pair<Map, Map>> Symmetries(bool rotations_only) const {
    const Map pieces[] = {PiecesUnder(false), PiecesUnder(true)};
    const bool mirrors =
        !rotations_only && pieces[1].size() == pieces[0].size();
    std::set<std::pair<Map, Map>> symmetries;
    for (const Isometry& motion : space_.motions()) {
      if (motion.mirrors && !mirrors) continue;
      for (int target = 0; target < size(); ++target) {
        if (const std::optional<Map> cells = CellsUnder(motion, target))
          symmetries.insert({*cells, pieces[motion.mirrors ? 1 : 0]});
      }
    }
    return symmetries;
  }

  const tiling::Tiling& puzzle_;
  const Space space_;
  std::map<std::array<int64_t, 3>, int> cells_;
  std::map<int, std::set<tiling::Placement>> starting_at_;
  std::set<int> used_;
  tiling::Packing packing_;
  std::vector<tiling::Packing> packings_;
};

}  // namespace

std::map<tiling::Packing, int> ClassifyPackings(const tiling::Tiling& tiling,
                                                bool rotations_only) {
  return PackingOracle(tiling).Classify(rotations_only);
}

bool PiecesDiffer(const tiling::Tiling& tiling) {
  const Space space(tiling.lattice);
  std::set<std::set<Outline>> kinds;
  for (const tiling::Piece& piece : tiling.pieces)
    kinds.insert(OutlinesOf(space, piece, false));
  return kinds.size() == tiling.pieces.size();
}

}  // namespace gavotte::test
