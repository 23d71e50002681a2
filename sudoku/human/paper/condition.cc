#include "sudoku/human/paper/condition.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "sudoku/human/paper/digit_sets.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::human {

// Looks for a filling that has each candidate, and for one that lacks each
// digit in each view. One filling answers many such questions.
class Condition::Search {
 public:
  Search(const Condition& condition, Narrower& scratch)
      : condition_(condition),
        cells_(condition.cells_),
        digits_(scratch),
        deadline_(scratch.work() + tuning::kWorkOnOneRule) {}

  Analysis Run(std::span<const DigitSet> given) {
    for (size_t i = 0; i < cells_.size(); ++i)
      digits_[cells_[i]] =
          i < given.size() ? given[i] : condition_.model_.allowed(cells_[i]);
    if (!Narrow()) return {};
    const size_t root = Save();
    found_.plain.assign(saved_.begin(), saved_.begin() + std::ssize(given));
    found_.left.assign(given.size(), 0);
    found_.required.assign(condition_.views_.size(), ~DigitSet{0});
    const auto open = std::ranges::count_if(
        saved_, [](DigitSet digits) { return !IsSingle(digits); });
    if (open > tuning::kMostCellsInMind) deadline_ = 0;

    for (size_t i = 0; i < given.size(); ++i) {
      for (const int digit : DigitsIn(saved_[i])) {
        if ((found_.left[i] & DigitBit(digit)) != 0) continue;
        Restore(root);
        digits_[cells_[i]] = DigitBit(digit);
        if (is_tired() || MayBeFilled()) {
          found_.left[i] |= DigitBit(digit);
        } else {
          saved_[i] ^= DigitBit(digit);
          if (saved_[i] == 0) return {};
        }
      }
    }
    if (deadline_ != 0) deadline_ = digits_.work() + tuning::kWorkOnOneRule;
    for (size_t view = 0; view < found_.required.size(); ++view)
      FindRequired(view, root);
    found_.is_possible = true;
    found_.cases = static_cast<int>(cases_.size());
    return std::move(found_);
  }

 private:
  bool is_tired() const { return digits_.work() >= deadline_; }

  size_t Save() {
    for (const Cell cell : cells_) saved_.push_back(digits_[cell]);
    return saved_.size() - cells_.size();
  }
  void Restore(size_t start) {
    for (const Cell cell : cells_) digits_[cell] = saved_[start++];
  }

  bool Narrow() {
    for (int64_t known = -1; known != digits_.changes();) {
      known = digits_.changes();
      for (size_t i = 0; i < cells_.size(); ++i) {
        const DigitSet digit = digits_[cells_[i]];
        if (!IsSingle(digit)) continue;
        for (const Cell peer : condition_.peers_[i]) {
          if (!digits_.Keep(peer, ~digit)) return false;
        }
      }
      for (const Part& part : condition_.parts_) {
        if (!digits_.Apply(part)) return false;
      }
    }
    return true;
  }

  bool MayBeFilled() {
    if (!Narrow()) return false;
    size_t best = 0;
    int fewest = kMaxSize + 1;
    for (size_t i = 0; i < cells_.size(); ++i) {
      const int count = CountOf(digits_[cells_[i]]);
      if (count == 1 || count >= fewest) continue;
      best = i;
      fewest = count;
    }
    if (fewest > kMaxSize) NoteFilling();
    if (fewest > kMaxSize || is_tired()) return true;
    const size_t start = Save();
    const DigitSet known = best < found_.left.size() ? found_.left[best] : 0;
    bool may_be = false;
    // A digit that no filling has yet comes first.
    for (const DigitSet wanted : {~known, known}) {
      for (const int digit : DigitsIn(saved_[start + best] & wanted)) {
        if (may_be) break;
        Restore(start);
        digits_[cells_[best]] = DigitBit(digit);
        may_be = MayBeFilled();
      }
    }
    saved_.resize(start);
    return may_be;
  }

  void NoteFilling() {
    DigitSet all = 0;
    for (size_t i = 0; i < found_.left.size(); ++i) {
      found_.left[i] |= digits_[cells_[i]];
      all |= digits_[cells_[i]];
    }
    if (std::ranges::count(cases_, all) == 0) cases_.push_back(all);
    for (size_t view = 0; view < found_.required.size(); ++view)
      found_.required[view] &= DigitsInView(view);
  }

  template <typename Visit>
  void ForEachIn(size_t view, const Visit& visit) {
    for (uint64_t seen = condition_.views_[view].seen; seen != 0;
         seen &= seen - 1)
      visit(digits_[cells_[std::countr_zero(seen)]]);
  }

  DigitSet DigitsInView(size_t view) {
    DigitSet all = 0;
    ForEachIn(view, [&](DigitSet digits) { all |= digits; });
    return all;
  }

  // A digit that has its cell already is left out.
  void FindRequired(size_t view, size_t root) {
    DigitSet& required = found_.required[view];
    Restore(root);
    required &= DigitsInView(view);
    ForEachIn(view, [&](DigitSet digits) {
      if (IsSingle(digits)) required &= ~digits;
    });
    for (const int digit : DigitsIn(required)) {
      if ((required & DigitBit(digit)) == 0) continue;
      Restore(root);
      ForEachIn(view, [&](DigitSet& digits) { digits &= ~DigitBit(digit); });
      if (is_tired() || MayBeFilled()) required &= ~DigitBit(digit);
    }
  }

  const Condition& condition_;
  const std::vector<Cell>& cells_;
  Narrower& digits_;
  int64_t deadline_;
  std::vector<DigitSet> saved_;  // The cells' digits at each depth.
  std::vector<DigitSet> cases_;
  Analysis found_;
};

Condition::Condition(const internal::Model& model, std::vector<Part> parts,
                     int origin)
    : model_(model), parts_(std::move(parts)), origin_(origin) {
  for (const Part& part : parts_) ListCells(part, cells_);
  std::ranges::sort(cells_);
  cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
  num_on_board_ = std::ranges::lower_bound(cells_, model.board().num_cells()) -
                  cells_.begin();
  peers_.resize(cells_.size());
  for (size_t i = 0; i < cells_.size(); ++i)
    std::ranges::set_intersection(model.peers(cells_[i]), cells_,
                                  std::back_inserter(peers_[i]));
  if (num_on_board_ <= 64) FindViews();
}

void Condition::FindViews() {
  std::vector<uint64_t> seen(model_.board().num_cells());
  for (size_t i = 0; i < num_on_board_; ++i) {
    for (const Cell peer : model_.peers_on_board(cells_[i]))
      seen[peer] |= uint64_t{1} << i;
  }
  for (const Cell cell : cells()) seen[cell] = 0;
  for (Cell cell = 0; cell < std::ssize(seen); ++cell) {
    if ((seen[cell] & (seen[cell] - 1)) == 0) continue;
    if (std::ranges::count(views_, seen[cell], &View::seen) == 0)
      views_.push_back({seen[cell]});
    std::ranges::find(views_, seen[cell], &View::seen)
        ->onlookers.push_back(cell);
  }
}

std::span<const DigitSet> Condition::sets() const {
  const auto* const only =
      parts_.size() == 1 ? std::get_if<Combination>(parts_.data()) : nullptr;
  if (only == nullptr || cells_.size() != num_on_board_) return {};
  return only->sets;
}

bool Condition::is_pairwise() const {
  return std::ranges::all_of(parts_, [](const Part& part) {
    return std::holds_alternative<const internal::Pair*>(part) ||
           std::holds_alternative<const internal::Restriction*>(part);
  });
}

Analysis Condition::Analyse(std::span<const DigitSet> digits,
                            Narrower& scratch) const {
  return Search(*this, scratch).Run(digits);
}

}  // namespace gavotte::sudoku::human
