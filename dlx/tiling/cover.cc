// A tiling as an exact-cover problem: an item for each cell and for each piece
// whose copies must be counted, and an option for each placement.

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/watchdog.h"
#include "dlx/tiling.h"
#include "dlx/tiling/areas.h"
#include "dlx/tiling/lattice.h"
#include "dlx/tiling/placements.h"
#include "dlx/tiling/region.h"
#include "dlx/tiling/shapes.h"
#include "dlx/tiling/validate.h"

namespace gavotte::dlx::tiling {
namespace {

// The positions of the cells, slice by slice along the region's longest axis.
// A search that takes them in this order has the shortest frontier.
std::vector<int> SweepOrder(const Tiling& tiling) {
  const Bounds bounds = BoundsOf(tiling.region);
  std::array<int, 3> lengths;
  for (int axis = 0; axis < 3; ++axis) lengths[axis] = 4 * bounds.Extent(axis);
  if (GeometryOf(tiling.lattice).is_staggered)
    lengths[kColumn] = lengths[kColumn] / 2 - lengths[kRow] / 2;
  // Along a wrap, the frontier has both ends.
  for (const Place& shift : tiling.wraps) lengths[LeadingAxis(shift)] /= 2;
  std::array<int, 3> axes = {0, 1, 2};
  std::ranges::sort(axes, {},
                    [&](int axis) { return std::pair(-lengths[axis], axis); });
  std::vector<int> order(tiling.region.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int position) {
    const Place& place = tiling.region[position].place;
    return Place{place[axes[0]], place[axes[1]], place[axes[2]]};
  });
  return order;
}

// The piece's own name, if that is unique and every form of problem can hold
// it.
std::string ItemNameOf(const Tiling& tiling, size_t piece) {
  const std::string& name = tiling.pieces[piece].name;
  const auto is_plain = [](char c) {
    return absl::ascii_isalnum(c) || c == '\'' || c == '_';
  };
  return !name.empty() && std::ranges::all_of(name, is_plain) &&
                 std::ranges::count(tiling.pieces, name, &Piece::name) == 1
             ? name
             : absl::StrCat("piece-", piece + 1);
}

// How the problem treats the cells that may stay empty.
struct HolePlan {
  // They are primary items, so the search can branch on them.
  bool are_primary = false;
  // Each then has an option that leaves it empty, unless none can be.
  bool have_options = false;
  std::optional<Multiplicity> bounds;  // Of an item that counts those options.
};

HolePlan PlanHoles(const Tiling& tiling, const std::vector<bool>& counted,
                   const std::vector<Placement>& placements) {
  constexpr int kCellsPerRareHole = 4;
  const int optional = CountOptionalCells(tiling);
  if (optional == 0 && tiling.holes.least == 0) return {};
  const std::optional<Multiplicity> holes = PossibleHoles(tiling, tiling.holes);
  if (!holes) return {true, true, tiling.holes};
  if (holes->most == 0) return {.are_primary = true};
  // A bound that the areas imply is still worth having, if it is low.
  const Multiplicity unbounded = *PossibleHoles(tiling, kAnyNumber);
  if (holes->least > unbounded.least || holes->most < unbounded.most ||
      holes->most * kCellsPerRareHole <= optional)
    return {true, true, holes};
  // An option without a primary item would never be chosen.
  const auto is_optional = [&](int cell) {
    return tiling.region[cell].may_stay_empty;
  };
  const auto lacks_primary = [&](const Placement& placement) {
    return !counted[placement.piece] &&
           std::ranges::all_of(placement.cells, is_optional);
  };
  const bool needed =
      placements.empty() || std::ranges::any_of(placements, lacks_primary);
  return {needed, needed};
}

// Only a part of it, if the watchdog objects.
absl::StatusOr<Problem> BuildProblem(const Tiling& tiling,
                                     const std::vector<Placement>& placements,
                                     const base::Watchdog& watchdog) {
  const std::vector<bool> counted = FindCountedPieces(tiling);
  const HolePlan holes = PlanHoles(tiling, counted, placements);
  const bool is_flat = BoundsOf(tiling.region).Extent(kLayer) == 1;

  ProblemBuilder builder;
  std::vector<Item> cells(tiling.region.size());
  for (const int position : SweepOrder(tiling)) {
    const Cell& cell = tiling.region[position];
    const std::string name =
        absl::StrJoin(std::span(cell.place).subspan(is_flat ? 1 : 0), ",");
    cells[position] = cell.may_stay_empty && !holes.are_primary
                          ? builder.AddSecondary(name)
                          : builder.AddPrimary(name);
  }
  std::vector<std::optional<Item>> pieces(tiling.pieces.size());
  for (size_t piece = 0; piece < pieces.size(); ++piece) {
    if (counted[piece] && tiling.pieces[piece].copies.most > 0)
      pieces[piece] = builder.AddPrimary(ItemNameOf(tiling, piece),
                                         tiling.pieces[piece].copies);
  }
  std::optional<Item> empty;
  if (holes.bounds) empty = builder.AddPrimary("empty-cells", *holes.bounds);

  std::vector<Entry> entries;
  const auto add_option = [&](std::optional<Item> counter,
                              std::span<const int> positions,
                              std::string_view name) {
    entries.clear();
    if (counter) entries.emplace_back(*counter);
    for (const int position : positions) entries.emplace_back(cells[position]);
    builder.AddOption(entries, /*cost=*/0, name);
  };
  for (const Placement& placement : placements) {
    if (watchdog.IsOutOfTime()) break;
    add_option(pieces[placement.piece], placement.cells,
               tiling.pieces[placement.piece].name);
  }
  for (int position = 0; position < std::ssize(cells); ++position) {
    if (holes.have_options && tiling.region[position].may_stay_empty)
      add_option(empty, {&position, 1}, "");
  }
  return builder.Build();
}

}  // namespace

Packing Cover::PackingOf(const Solution& solution) const {
  Packing packing;
  for (const OptionId option : solution) {
    if (option < std::ssize(placements)) packing.push_back(placements[option]);
  }
  return packing;
}

absl::StatusOr<Cover> MakeCover(const Tiling& tiling, const Limits& limits) {
  return IfValid(tiling, [&]() -> absl::StatusOr<Cover> {
    const base::Watchdog watchdog(limits);
    auto placements = FindPlacements(tiling, watchdog);
    if (!placements.ok()) return placements.status();
    auto problem = BuildProblem(tiling, *placements, watchdog);
    if (!problem.ok()) return problem.status();
    if (const std::optional<Stop> stop = watchdog.CheckTime())
      return stop == Stop::kCancelled
                 ? absl::CancelledError("interrupted")
                 : absl::DeadlineExceededError("out of time");
    return Cover{*std::move(problem), *std::move(placements)};
  });
}

}  // namespace gavotte::dlx::tiling
