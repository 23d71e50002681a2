#include "sudoku/engines/propagation/sum.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::propagation {
namespace {

using Term = internal::Linear::Term;

constexpr int kLargestTabledSize = 16;
constexpr int kSumsPerCount =
    kLargestTabledSize * (kLargestTabledSize + 1) / 2 + 1;

// Indexed by count * kSumsPerCount + sum.
const std::vector<std::vector<Lanes>>* TableOfCombinations(int size) {
  using Table = std::vector<std::vector<Lanes>>;
  // Not `absl::call_once`, which would hang for ever after an exception.
  static std::mutex mutex;
  static std::array<const Table*, kLargestTabledSize + 1> tables;
  if (size > kLargestTabledSize) return nullptr;
  const std::lock_guard lock(mutex);
  if (tables[size] != nullptr) return tables[size];
  std::vector<std::vector<DigitSet>> sets(static_cast<size_t>(size + 1) *
                                          kSumsPerCount);
  for (DigitSet set = 1; set <= AllDigits(size); ++set) {
    int sum = 0;
    for (DigitSet rest = set; rest != 0; rest &= rest - 1) sum += LeastOf(rest);
    sets[CountOf(set) * kSumsPerCount + sum].push_back(set);
  }
  Table table(sets.size());
  std::ranges::transform(sets, table.begin(), IntoLanes);
  return tables[size] = new Table(std::move(table));
}

// Bit 31 - i for each bit i.
DigitSet Mirror(DigitSet set) {
  set = __builtin_bswap32(set);
  set = (set & 0x0f0f0f0f) << 4 | (set >> 4 & 0x0f0f0f0f);
  set = (set & 0x33333333) << 2 | (set >> 2 & 0x33333333);
  return (set & 0x55555555) << 1 | (set >> 1 & 0x55555555);
}

DigitSet Shift(DigitSet set, int left) {
  return left >= 32 || left <= -32 ? 0 : left >= 0 ? set << left : set >> -left;
}

// Two digits with the weights 1 or -1, which add up to a total.
struct LastTwo {
  // The digits that the one needs from the other. With equal weights they
  // mirror each other, and otherwise they run in step.
  DigitSet SecondsFor(DigitSet firsts, int total) const {
    return alike ? Shift(Mirror(firsts), sign * total - 33)
                 : Shift(firsts, -sign * total);
  }
  DigitSet FirstsFor(DigitSet seconds, int total) const {
    return alike ? SecondsFor(seconds, total) : Shift(seconds, sign * total);
  }
  // The digits that would need themselves.
  DigitSet Twins(int total) const {
    if (!alike) return total == 0 ? ~DigitSet{0} : 0;
    return total % 2 == 0 ? Shift(1, sign * total / 2 - 1) : 0;
  }

  int sign;  // The first one's weight.
  bool alike;
};

}  // namespace

// The cells of a part that still have a choice.
struct Sum::OpenPart {
  std::span<const Term> cells() const { return {begin, end}; }

  const Part* part;
  // Not a span, whose constructor would have to run for a whole array of these.
  const Term* begin;
  const Term* end;
  DigitSet all;
  // The different digits that give them the least and the greatest sum.
  DigitSet lowest;
  DigitSet highest;
  int least;
  int most;
};

Sum::Sum(const internal::Linear& linear, const internal::Model& model,
         Domains& domains)
    : model_(&model),
      total_(linear.total),
      combinations_(TableOfCombinations(model.num_digits())) {
  for (auto& [cells, weight] : CliquesOf(linear, model)) {
    cells_.insert(cells_.end(), cells.begin(), cells.end());
    parts_.push_back({Clique(std::move(cells), model, domains), weight});
  }
}

bool Sum::Propagate(Domains& domains) const {
  constexpr int kFew = 3;
  Term terms[internal::kMostTerms + 1];  // The open ones.
  int num_open = 0;
  int missing = total_;
  OpenPart all_parts[internal::kMostTerms + 1];
  size_t num_parts = 0;
  for (const Part& part : parts_) {
    DigitSet all = 0;
    const int first = num_open;
    int settled = 0;
    // Without branches, which would be unpredictable.
    for (const Cell cell : part.clique.cells()) {
      const DigitSet set = domains[cell];
      const int is_open = IsSingle(set) ? 0 : 1;
      settled += LeastOf(set) & (is_open - 1);
      terms[num_open] = {cell, part.weight};
      num_open += is_open;
      all |= set & -is_open;
    }
    all_parts[num_parts] = {&part, terms + first, terms + num_open, all};
    missing -= part.weight * settled;
    num_parts += num_open > first ? 1 : 0;
  }
  const std::span open_parts(all_parts, num_parts);
  if (num_open == 0) return missing == 0;
  if (num_open == 1) {
    return missing % terms[0].weight == 0 &&
           domains.Keep(terms[0].cell, Shift(1, missing / terms[0].weight - 1));
  }
  if (num_open <= kFew && std::abs(terms[num_open - 1].weight) == 1 &&
      std::abs(terms[num_open - 2].weight) == 1) {
    if (!SolveFew(std::span(terms, num_open), missing, domains)) return false;
    // If that has settled a cell, the sum is due again anyway.
    const auto is_settled = [&](const Term& term) {
      return IsSingle(domains[term.cell]);
    };
    if (open_parts.size() > 1 ||
        std::any_of(terms, terms + num_open, is_settled))
      return true;
  }

  // How far the total lies above the least possible, and below the greatest.
  int above = missing;
  int below = -missing;
  for (OpenPart& open : open_parts) {
    const int weight = open.part->weight;
    if (!Measure(domains, open)) return false;
    above -= weight * (weight > 0 ? open.least : open.most);
    below += weight * (weight > 0 ? open.most : open.least);
  }
  if (above < 0 || below < 0) return false;
  for (const OpenPart& open : open_parts) {
    const int weight = open.part->weight;
    int rise = weight > 0 ? above : below;
    int fall = weight > 0 ? below : above;
    if (std::abs(weight) != 1) {
      rise /= std::abs(weight);
      fall /= std::abs(weight);
    }
    const int least = std::max(open.least, open.most - fall);
    const int most = std::min(open.most, open.least + rise);
    if (least > most || !Narrow(open, least, most, domains)) return false;
    // The measures of the other parts hold only while their cells stay open.
    if (domains.has_settled()) break;
  }
  return true;
}

// Each cell takes the first digit from its own end of the range that is still
// free. The order of the cells does not change the digits that are taken.
bool Sum::Measure(const Domains& domains, OpenPart& open) {
  for (const Term& term : open.cells()) {
    const DigitSet set = domains[term.cell];
    const DigitSet upwards = open.all & ~open.lowest & (set | -set);
    const DigitSet downwards =
        open.all & ~open.highest & AllDigits(GreatestOf(set));
    if (upwards == 0 || downwards == 0) return false;
    open.lowest |= upwards & -upwards;
    open.highest |= DigitBit(GreatestOf(downwards));
    open.least += LeastOf(upwards);
    open.most += GreatestOf(downwards);
  }
  return true;
}

// Makes the open cells add up to something from `least` to `most`.
bool Sum::Narrow(const OpenPart& open, int least, int most,
                 Domains& domains) const {
  if (least == open.least && most == open.most && open.lowest != open.highest)
    return true;
  if (open.cells().size() > 1 && combinations_ != nullptr &&
      most - least <= tuning::kMostSlackForCombinations)
    return KeepCombinations(open, least, most, domains);
  for (const auto& [cell, weight] : open.cells()) {
    const DigitSet set = domains[cell];
    // Without this cell, the least sum falls at most by the last digit of the
    // run that it was pushed along. Likewise for the greatest.
    const DigitSet gaps_above = open.all & ~open.lowest & (set | -set);
    const DigitSet gaps_below =
        open.all & ~open.highest & AllDigits(GreatestOf(set));
    const int run_top =
        GreatestOf(open.lowest & ((gaps_above & -gaps_above) - 1));
    const int run_bottom = LeastOf(
        gaps_below == 0 ? open.highest
                        : open.highest & ~AllDigits(GreatestOf(gaps_below)));
    if (!domains.Keep(cell, UpTo(run_top + most - open.least) &
                                ~UpTo(run_bottom - (open.most - least) - 1)))
      return false;
  }
  return true;
}

bool Sum::KeepCombinations(const OpenPart& open, int least, int most,
                           Domains& domains) const {
  const size_t count = open.cells().size();
  std::array<Cell, kMaxSize> cells;
  std::array<DigitSet, kMaxSize> candidates;
  for (size_t i = 0; i < count; ++i) {
    cells[i] = open.cells()[i].cell;
    candidates[i] = domains[cells[i]];
  }
  Sieve sieve;
  for (int sum = least; sum <= most; ++sum)
    sieve.Add((*combinations_)[count * kSumsPerCount + sum],
              std::span(candidates).first(count), open.all);
  return open.part->clique.KeepSifted(sieve, std::span(cells).first(count),
                                      open.all, domains);
}

// Keeps just the digits of two or three cells that are in some solution.
bool Sum::SolveFew(std::span<const Term> terms, int total,
                   Domains& domains) const {
  const Term& first = terms[terms.size() - 2];
  const Term& second = terms.back();
  const LastTwo two{first.weight, first.weight == second.weight};
  const bool differ = model_->ArePeers(first.cell, second.cell);
  DigitSet firsts = 0;
  DigitSet seconds = 0;
  const auto solve = [&](int rest, DigitSet for_first, DigitSet for_second) {
    if (differ) for_first &= ~two.Twins(rest);
    const DigitSet found = two.SecondsFor(for_first, rest) & for_second;
    if (found == 0) return false;
    seconds |= found;
    firsts |= two.FirstsFor(found, rest);
    return true;
  };
  if (terms.size() == 2) {
    solve(total, domains[first.cell], domains[second.cell]);
  } else {
    const Term& lead = terms[0];
    const DigitSet sees_first =
        model_->ArePeers(lead.cell, first.cell) ? ~DigitSet{0} : 0;
    const DigitSet sees_second =
        model_->ArePeers(lead.cell, second.cell) ? ~DigitSet{0} : 0;
    DigitSet leads = 0;
    for (DigitSet left = domains[lead.cell]; left != 0; left &= left - 1) {
      const DigitSet bit = left & -left;
      if (solve(total - lead.weight * LeastOf(bit),
                domains[first.cell] & ~(bit & sees_first),
                domains[second.cell] & ~(bit & sees_second)))
        leads |= bit;
    }
    if (!domains.Keep(lead.cell, leads)) return false;
  }
  return domains.Keep(first.cell, firsts) && domains.Keep(second.cell, seconds);
}

}  // namespace gavotte::sudoku::propagation
