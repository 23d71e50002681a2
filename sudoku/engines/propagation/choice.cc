#include "sudoku/engines/propagation/choice.h"

#include <algorithm>
#include <map>
#include <set>

namespace gavotte::sudoku::propagation {
namespace {

constexpr size_t kBranchesPerNote = 32;

}  // namespace

Choice::Choice(const internal::AnyOf& any_of, Domains& domains,
               PathScratch& scratch)
    : first_note_(domains.AddNotes(
          static_cast<int>(any_of.branches.size() / kBranchesPerNote) + 1)) {
  for (const internal::AnyOf::Branch& given : any_of.branches) {
    Branch& branch = branches_.emplace_back();
    std::set<Cell> own;
    // The short ones come first, since they are cheap and often fail.
    std::multimap<size_t, const internal::Automaton*> by_length;
    for (const internal::Automaton& automaton : given.automata)
      by_length.emplace(automaton.cells.size(), &automaton);
    for (const auto& [length, automaton] : by_length) {
      branch.paths.emplace_back(*automaton, domains, scratch);
      own.insert(automaton->cells.begin(), automaton->cells.end());
    }
    for (const internal::AnyOf& inner : given.choices) {
      const Choice& choice =
          branch.choices.emplace_back(inner, domains, scratch);
      own.insert(choice.cells_.begin(), choice.cells_.end());
    }
    for (const Cell cell : own) {
      const auto known = std::ranges::find(cells_, cell);
      branch.places.push_back(static_cast<int>(known - cells_.begin()));
      if (known == cells_.end()) cells_.push_back(cell);
    }
  }
  before_.resize(cells_.size());
  kept_.resize(cells_.size());
}

bool Choice::Propagate(Domains& domains, PathScratch& scratch) {
  if (!Try(domains.sets().data(), scratch)) return false;
  for (size_t i = 0; i < cells_.size(); ++i) {
    if (!domains.Keep(cells_[i], kept_[i])) return false;
  }
  return true;
}

bool Choice::Try(DigitSet* sets, PathScratch& scratch) {
  for (size_t i = 0; i < cells_.size(); ++i) before_[i] = sets[cells_[i]];
  std::ranges::fill(kept_, 0);
  bool has_branch = false;
  for (size_t index = 0; index < branches_.size(); ++index) {
    DigitSet& note = sets[first_note_ + index / kBranchesPerNote];
    const DigitSet bit = DigitSet{1} << index % kBranchesPerNote;
    if ((note & bit) == 0) continue;
    DigitSet lost = 1;
    if (Narrow(branches_[index], sets, scratch)) {
      has_branch = true;
      lost = 0;
      for (size_t i = 0; i < cells_.size(); ++i)
        lost |= before_[i] ^ (kept_[i] |= sets[cells_[i]]);
    } else {
      note &= ~bit;
    }
    for (const int place : branches_[index].places)
      sets[cells_[place]] = before_[place];
    if (lost == 0) break;
  }
  return has_branch;
}

bool Choice::Narrow(Branch& branch, DigitSet* sets, PathScratch& scratch) {
  for (Path& path : branch.paths) {
    const auto supports = path.Supports(sets, scratch);
    if (!supports) return false;
    for (size_t i = 0; i < supports->size(); ++i) {
      DigitSet& set = sets[path.cells()[i]];
      set &= (*supports)[i];
      if (set == 0) return false;
    }
  }
  for (Choice& inner : branch.choices) {
    if (!inner.Try(sets, scratch)) return false;
    for (size_t i = 0; i < inner.cells_.size(); ++i)
      sets[inner.cells_[i]] = inner.kept_[i];
  }
  return true;
}

}  // namespace gavotte::sudoku::propagation
