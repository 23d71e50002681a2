#include "sudoku/engines/propagation/network.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "sudoku/constraints/derived_sums.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::propagation {

Network::Network(const internal::Model& model)
    : model_(model), holders_(model.num_cells()), domains_(model.num_cells()) {
  for (const internal::Pair& pair : model.pairs())
    constraints_.push_back({&pair, {pair.first, pair.second}, true});
  std::vector<internal::Linear> sums = internal::OwnSumsOf(model);
  for (internal::DerivedSum& derived : internal::DeriveSums(model))
    sums.push_back(std::move(derived.sum));
  std::ranges::sort(sums, [](const internal::Linear& a,
                             const internal::Linear& b) {
    return a.terms.size() != b.terms.size() ? a.terms.size() < b.terms.size()
                                            : a < b;
  });
  for (const internal::Linear& linear : sums) {
    Sum sum(linear, model, domains_);
    std::vector<Cell> cells = sum.cells();
    constraints_.push_back({std::move(sum), std::move(cells)});
  }
  for (const internal::Distinct& distinct : model.distincts()) {
    if (!distinct.sets.empty()) {
      constraints_.push_back({Sets{Clique(distinct.cells, model, domains_),
                                   IntoLanes(distinct.sets)},
                              distinct.cells});
    } else if (distinct.sum == 0) {
      constraints_.push_back(
          {Clique(distinct.cells, model, domains_), distinct.cells});
    }
  }
  for (const House& house : model.houses())
    constraints_.push_back({Clique(house.cells, model, domains_), house.cells});
  std::vector<Constraint> paths;
  for (const internal::Automaton& automaton : model.automata()) {
    const bool repeats = std::ranges::any_of(automaton.cells, [&](Cell cell) {
      return std::ranges::count(automaton.cells, cell) > 1;
    });
    Path path(automaton, domains_, scratch_);
    if (!repeats) AddRequired(path);
    paths.push_back({std::move(path), automaton.cells, !repeats});
  }
  std::ranges::move(paths, std::back_inserter(constraints_));
  for (const internal::AnyOf& any_of : model.choices()) {
    Choice choice(any_of, domains_, scratch_);
    // One without cells must run too.
    std::vector<Cell> cells = choice.cells();
    if (cells.empty()) cells = {0};
    constraints_.push_back({std::move(choice), std::move(cells)});
  }
  domains_.MakeRoomFor(constraints_.size());
  for (int index = 0; index < std::ssize(constraints_); ++index) {
    for (const Cell cell : constraints_[index].cells)
      domains_.Watch(cell, index);
  }
}

// A digit that is on every path leaves the cells that see all its places. A
// house sees to that itself.
void Network::AddRequired(const Path& path) {
  const std::vector<Cell>& cells = path.cells();
  if (cells.size() < 2 || std::ssize(cells) > model_.num_digits() ||
      (std::ssize(cells) == model_.num_digits() && model_.AreAllPeers(cells)))
    return;
  if (const DigitSet digits = path.RequiredDigits(); digits != 0)
    constraints_.push_back(
        {Required{Clique(cells, model_, domains_), digits}, cells});
}

std::vector<double> Network::initial_weights() const {
  std::vector<double> weights(model_.num_cells());
  for (const Constraint& constraint : constraints_) {
    for (const Cell cell : constraint.cells)
      weights[cell] +=
          tuning::kInitialWeight / static_cast<double>(constraint.cells.size());
  }
  return weights;
}

bool Network::Load(const Puzzle& puzzle) {
  domains_.Reset();
  scratch_.edges_followed = 0;
  for (Cell cell = 0; cell < model_.num_cells(); ++cell) {
    if (!domains_.Keep(cell, model_.allowed(cell, puzzle))) return false;
  }
  return true;
}

bool Network::Propagate() {
  for (;;) {
    for (Cell cell = 0; (cell = domains_.TakeSettled()) >= 0;) {
      if (LeavePeers(cell)) continue;
      domains_.ForgetChanges();
      return false;
    }
    const int index = domains_.TakeDue();
    if (index < 0) return true;
    Constraint& constraint = constraints_[index];
    if (!std::visit([this](auto& body) { return Run(body); },
                    constraint.body)) {
      culprits_ = constraint.cells;
      domains_.ForgetChanges();
      return false;
    }
    // Running it again on its own changes would seldom strike more. It must see
    // every cell that it has settled, though.
    if (constraint.finishes || !domains_.has_settled()) domains_.Dismiss(index);
  }
}

bool Network::LeavePeers(Cell cell) {
  const DigitSet digit = domains_[cell];
  // They are listed first, since a branch on each peer would be unpredictable.
  int count = 0;
  Cell* const holders = holders_.data();
  for (const Cell peer : model_.peers(cell)) {
    holders[count] = peer;
    count += (domains_[peer] & digit) != 0 ? 1 : 0;
  }
  for (const Cell peer : std::span(holders, count)) {
    if (domains_.Keep(peer, ~digit)) continue;
    culprits_ = {cell, peer};
    return false;
  }
  return true;
}

bool Network::Run(const internal::Pair* pair) {
  DigitSet firsts = 0;
  DigitSet seconds = 0;
  for (DigitSet left = domains_[pair->first]; left != 0; left &= left - 1) {
    const DigitSet partners =
        pair->partners[LeastOf(left) - 1] & domains_[pair->second];
    firsts |= partners != 0 ? left & -left : 0;
    seconds |= partners;
  }
  return domains_.Keep(pair->first, firsts) &&
         domains_.Keep(pair->second, seconds);
}

bool Network::Run(Path& path) {
  const auto supports = path.Supports(domains_.sets().data(), scratch_);
  if (!supports) return false;
  for (size_t i = supports->size(); i-- > 0;) {
    if (!domains_.Keep(path.cells()[i], (*supports)[i])) return false;
  }
  return true;
}

}  // namespace gavotte::sudoku::propagation
