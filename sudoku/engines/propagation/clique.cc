#include "sudoku/engines/propagation/clique.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace gavotte::sudoku::propagation {
namespace {

// Each of the digits has just one place. Returns false if two have the same.
bool PlaceHiddenSingles(std::span<const Cell> cells, DigitSet hidden,
                        Domains& domains) {
  return std::ranges::all_of(cells, [&](Cell cell) {
    const DigitSet own = domains[cell] & hidden;
    return own == 0 || (IsSingle(own) && domains.Keep(cell, own));
  });
}

}  // namespace

// The digits that are candidates in at least one and two cells, and those that
// are placed.
struct Clique::Census {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet placed = 0;
};

Clique::Clique(std::vector<Cell> cells, const internal::Model& model,
               Domains& domains)
    : cells_(std::move(cells)) {
  if (cells_.size() < 2) return;
  // For each cell of the grid, a bit for each cell of the clique that it sees.
  std::vector<uint32_t> seen(model.num_cells());
  for (size_t i = 0; i < cells_.size(); ++i) {
    for (const Cell peer : model.peers(cells_[i])) seen[peer] |= 1U << i;
  }
  // A digit is seldom locked in just two cells of a large clique.
  const int fewest_seen = cells_.size() > 4 ? 3 : 2;
  std::vector<uint32_t> views;
  for (Cell other = 0; other < std::ssize(seen); ++other) {
    if (CountOf(seen[other]) < fewest_seen ||
        std::ranges::count(cells_, other) > 0)
      continue;
    const size_t group = std::ranges::find(views, seen[other]) - views.begin();
    if (group == views.size()) {
      views.push_back(seen[other]);
      onlookers_.emplace_back();
    }
    onlookers_[group].push_back(other);
  }
  // A group that sees nothing fills up the lanes.
  const std::vector<Lanes> packed = IntoLanes(views);
  for (const Lanes view : packed) {
    for (size_t i = 0; i < cells_.size(); ++i)
      unseen_.push_back((view >> i & 1) - 1);
  }
  first_note_ = domains.AddNotes(static_cast<int>(kLanes * packed.size()));
}

inline Clique::Census Clique::TakeCensus(const Domains& domains) const {
  Census census;
  for (const Cell cell : cells_) {
    const DigitSet set = domains[cell];
    census.twice |= census.once & set;
    census.once |= set;
    census.placed |= set & -DigitSet{IsSingle(set)};
  }
  return census;
}

bool Clique::Propagate(Domains& domains) const {
  const Census census = TakeCensus(domains);
  const int spare = CountOf(census.once) - static_cast<int>(cells_.size());
  return spare > 0 || (spare == 0 && Require(census.once, census, domains));
}

bool Clique::Hold(DigitSet digits, Domains& domains) const {
  return Require(digits, TakeCensus(domains), domains);
}

bool Clique::KeepSets(std::span<const Lanes> sets, Domains& domains) const {
  std::array<DigitSet, kMaxSize> candidates;
  DigitSet all = 0;
  for (size_t i = 0; i < cells_.size(); ++i)
    all |= candidates[i] = domains[cells_[i]];
  Sieve sieve;
  sieve.Add(sets, std::span(candidates).first(cells_.size()), all);
  return KeepSifted(sieve, cells_, all, domains);
}

bool Clique::KeepSifted(const Sieve& sieve, std::span<const Cell> cells,
                        DigitSet all, Domains& domains) const {
  if (const DigitSet possible = sieve.possible(); possible != all) {
    for (const Cell cell : cells) {
      if (!domains.Keep(cell, possible)) return false;
    }
  }
  const DigitSet certain = sieve.certain();
  return certain == 0 || Require(certain, TakeCensus(domains), domains);
}

inline bool Clique::Require(DigitSet digits, const Census& census,
                            Domains& domains) const {
  if ((digits & ~census.once) != 0) return false;
  digits &= ~census.placed;
  // That wakes the caller again.
  if ((digits & ~census.twice) != 0)
    return PlaceHiddenSingles(cells_, digits & ~census.twice, domains);
  return digits == 0 || ClearOnlookers(digits, domains);
}

bool Clique::ClearOnlookers(DigitSet digits, Domains& domains) const {
  const Lanes* unseen = unseen_.data();
  for (size_t group = 0; group < onlookers_.size(); group += kLanes) {
    DigitSet* const notes = &domains.sets()[first_note_ + group];
    Lanes locked;
    std::memcpy(&locked, notes, sizeof locked);
    locked &= digits;
    for (const Cell cell : cells_) locked &= ~(*unseen++ & domains[cell]);
    if (UnionOf(locked) == 0) continue;
    for (size_t lane = 0; lane < kLanes; ++lane) {
      if (locked[lane] == 0) continue;
      notes[lane] &= ~locked[lane];
      for (const Cell cell : onlookers_[group + lane]) {
        if (!domains.Keep(cell, ~locked[lane])) return false;
      }
    }
  }
  return true;
}

}  // namespace gavotte::sudoku::propagation
