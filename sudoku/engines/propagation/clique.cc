#include "sudoku/engines/propagation/clique.h"
#include "sudoku/internal/tuning.h"

#include <algorithm>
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

Clique::Clique(std::vector<Cell> cells, const internal::Model& model)
    : cells_(std::move(cells)) {
  std::vector<uint32_t> views;
  for (Cell other = 0; other < model.num_cells() && cells_.size() > 1;
       ++other) {
    uint32_t seen = 0;
    for (size_t i = 0; i < cells_.size(); ++i)
      seen |= (model.ArePeers(cells_[i], other) ? 1U : 0U) << i;
    if (CountOf(seen) < tuning::FewestSeenByOnlooker(cells_.size()) ||
        std::ranges::count(cells_, other) > 0)
      continue;
    const size_t index = std::ranges::find(views, seen) - views.begin();
    if (index == views.size()) {
      views.push_back(seen);
      Onlookers& group = onlookers_.emplace_back();
      for (size_t i = 0; i < cells_.size(); ++i) {
        if ((seen >> i & 1) == 0) group.unseen.push_back(cells_[i]);
      }
    }
    onlookers_[index].cells.push_back(other);
  }
}

bool Clique::Propagate(Domains& domains) const {
  DigitSet all = 0;
  for (const Cell cell : cells_) all |= domains[cell];
  const int spare = CountOf(all) - static_cast<int>(cells_.size());
  return spare > 0 || (spare == 0 && Require(all, domains));
}

bool Clique::KeepSets(std::span<const DigitSet> sets, Domains& domains) const {
  DigitSet all = 0;
  for (const Cell cell : cells_) all |= domains[cell];
  DigitSet possible = 0;
  DigitSet certain = all;
  for (const DigitSet set : sets) {
    bool fits = (set & ~all) == 0;
    for (const Cell cell : cells_) fits &= (domains[cell] & set) != 0;
    possible |= fits ? set : 0;
    certain &= fits ? set : all;
  }
  for (const Cell cell : cells_) {
    if (!domains.Keep(cell, possible)) return false;
  }
  return Require(certain, domains);
}

bool Clique::Require(DigitSet digits, Domains& domains) const {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet placed = 0;
  for (const Cell cell : cells_) {
    const DigitSet set = domains[cell];
    twice |= once & set;
    once |= set;
    placed |= set & -DigitSet{IsSingle(set)};
  }
  if ((digits & ~once) != 0) return false;
  digits &= ~placed;
  // That wakes the caller again.
  if ((digits & ~twice) != 0)
    return PlaceHiddenSingles(cells_, digits & ~twice, domains);
  if (digits == 0) return true;
  for (const Onlookers& group : onlookers_) {
    DigitSet locked = digits;
    for (const Cell cell : group.unseen) locked &= ~domains[cell];
    DigitSet outside = 0;
    for (const Cell cell : group.cells) outside |= domains[cell];
    if ((locked & outside) == 0) continue;
    for (const Cell cell : group.cells) {
      if (!domains.Keep(cell, ~locked)) return false;
    }
  }
  return true;
}

}  // namespace gavotte::sudoku::propagation
