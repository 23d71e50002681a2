#include "tests/support/evidence.h"

#include <algorithm>
#include <span>
#include <vector>

namespace gavotte::test {
namespace {

using sudoku::Candidate;
using sudoku::Cell;
using sudoku::Chain;
using sudoku::DigitBit;
using sudoku::Form;
using sudoku::Link;
using sudoku::Step;

// Candidates of which one must be true.
using Need = std::vector<Candidate>;

class Examiner {
 public:
  Examiner(const sudoku::Puzzle& marks, const Step& step)
      : marks_(marks), rules_(marks.rules), step_(step) {}

  bool Holds() const {
    const auto follows = [&](bool holds) {
      return [this, holds](Candidate candidate) {
        return IsOpen(candidate) && Follows({candidate, holds});
      };
    };
    return !(step_.place.empty() && step_.eliminate.empty()) &&
           std::all_of(step_.place.begin(), step_.place.end(), follows(true)) &&
           std::all_of(step_.eliminate.begin(), step_.eliminate.end(),
                       follows(false));
  }

 private:
  bool IsOpen(Candidate c) const {
    return marks_.clues[c.cell] == 0 &&
           (marks_.Allowed(c.cell) & DigitBit(c.digit)) != 0;
  }

  bool Oppose(Candidate a, Candidate b) const {
    const std::vector<Cell>& peers = rules_.peers(a.cell);
    return a.digit == b.digit
               ? std::binary_search(peers.begin(), peers.end(), b.cell)
               : a.cell == b.cell;
  }

  Need Open(const std::vector<Cell>& cells, sudoku::DigitSet digits) const {
    Need need;
    for (const Cell cell : cells) {
      for (int digit = 1; digit <= rules_.size(); ++digit) {
        if ((digits & DigitBit(digit)) != 0 && IsOpen({cell, digit}))
          need.push_back({cell, digit});
      }
    }
    return need;
  }

  std::vector<Need> NeedsAround(Candidate candidate) const {
    std::vector<Need> needs = {Open({candidate.cell}, ~0U)};
    for (const sudoku::House& house : rules_.houses()) {
      if (std::count(house.cells.begin(), house.cells.end(), candidate.cell) >
          0)
        needs.push_back(Open(house.cells, DigitBit(candidate.digit)));
    }
    return needs;
  }

  // Whether one candidate of each need can be true along with the `facts`.
  bool CanMeet(std::span<const Need> needs, std::vector<Link> facts) const {
    if (needs.empty()) return true;
    return std::any_of(needs[0].begin(), needs[0].end(), [&](Candidate choice) {
      const auto forbids = [&](const Link& fact) {
        return fact.holds ? Oppose(fact.candidate, choice)
                          : fact.candidate == choice;
      };
      if (std::any_of(facts.begin(), facts.end(), forbids)) return false;
      std::vector<Link> more = facts;
      more.push_back({choice, true});
      return CanMeet(needs.subspan(1), more);
    });
  }

  bool Follows(const Link& conclusion) const {
    if (!step_.chains.empty()) return ChainsProve(conclusion);
    std::vector<Need> needs;
    if (TechniqueName(step_.technique) == "unique loop" ||
        TechniqueName(step_.technique) == "BUG") {
      const bool loop = TechniqueName(step_.technique) == "unique loop";
      Need extras = loop ? Open(step_.cells, ~step_.digits) : Need();
      if (!(loop ? IsSwappable() : FindGraveExtras(extras))) return false;
      needs.push_back(extras);
    }
    for (const auto* cells : {&step_.cells, &step_.other_cells}) {
      for (const Cell cell : *cells) needs.push_back(Open({cell}, ~0U));
    }
    for (const int house : step_.houses) {
      for (int digit = 1; digit <= rules_.size(); ++digit) {
        const Need places = Open(rules_.houses()[house].cells, DigitBit(digit));
        const auto in_pattern = [&](Candidate place) {
          return std::count(step_.cells.begin(), step_.cells.end(),
                            place.cell) > 0;
        };
        if (!places.empty() &&
            std::all_of(places.begin(), places.end(), in_pattern))
          needs.insert(needs.begin(), places);
      }
    }
    if (conclusion.holds && !step_.other_houses.empty()) {
      needs.insert(needs.begin(),
                   Open(rules_.houses()[step_.other_houses.back()].cells,
                        DigitBit(conclusion.candidate.digit)));
    }
    return !CanMeet(needs, {{conclusion.candidate, !conclusion.holds}});
  }

  // Each house has none of the loop, or one even and one odd cell of it.
  bool IsSwappable() const {
    for (const sudoku::House& house : rules_.houses()) {
      int counts[2] = {};
      for (size_t i = 0; i < step_.cells.size(); ++i)
        counts[i % 2] +=
            std::count(house.cells.begin(), house.cells.end(), step_.cells[i]);
      if (counts[0] != counts[1] || counts[0] > 1) return false;
    }
    return Open(step_.cells, step_.digits).size() == 2 * step_.cells.size();
  }

  // The extras are in no group of two; without them, all groups have two.
  bool FindGraveExtras(Need& extras) const {
    for (const Candidate candidate : Open(step_.cells, step_.digits)) {
      const std::vector<Need> needs = NeedsAround(candidate);
      if (std::none_of(needs.begin(), needs.end(),
                       [](const Need& need) { return need.size() == 2; }))
        extras.push_back(candidate);
    }
    const auto is_extra = [&](Candidate candidate) {
      return std::count(extras.begin(), extras.end(), candidate) > 0;
    };
    for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
      for (const Candidate candidate : Open({cell}, ~0U)) {
        for (const Need& need : is_extra(candidate) ? std::vector<Need>()
                                                    : NeedsAround(candidate)) {
          if (std::ssize(need) -
                  std::count_if(need.begin(), need.end(), is_extra) !=
              2)
            return false;
        }
      }
    }
    return true;
  }

  // By the rules alone, or by one or two needs that the reasons have narrowed.
  bool LinkFollows(const Chain& chain, size_t index) const {
    const Link& link = chain[index];
    std::vector<Link> facts = {{link.candidate, !link.holds}};
    std::vector<Need> needs;
    for (const int reason : link.because) {
      if (reason >= static_cast<int>(index)) return false;
      if (chain[reason].holds && !link.holds &&
          Oppose(chain[reason].candidate, link.candidate))
        return true;
      facts.push_back(chain[reason]);
      for (const Need& need : NeedsAround(chain[reason].candidate))
        needs.push_back(need);
    }
    if (TechniqueName(step_.technique) != "dynamic chain plus") {
      return std::any_of(needs.begin(), needs.end(), [&](const Need& need) {
        return !CanMeet({&need, 1}, facts);
      });
    }
    for (const Need& first : needs) {
      for (Cell cell = 0; cell < rules_.num_cells(); ++cell) {
        for (const Candidate candidate : Open({cell}, ~0U)) {
          for (const Need& second : NeedsAround(candidate)) {
            if (!CanMeet(std::vector<Need>{first, second}, facts)) return true;
          }
        }
      }
    }
    return false;
  }

  bool ChainsProve(const Link& conclusion) const {
    const auto says = [](const Link& a, const Link& b, bool same) {
      return a.candidate == b.candidate && (a.holds == b.holds) == same;
    };
    Need cases;
    bool all_end_there = true;
    for (const Chain& chain : step_.chains) {
      for (size_t i = 1; i < chain.size(); ++i) {
        if (!LinkFollows(chain, i)) return false;
      }
      if (chain[0].holds) cases.push_back(chain[0].candidate);
      all_end_there &= says(chain.back(), conclusion, true);
    }
    const Chain& first = step_.chains.front();
    const Chain& last = step_.chains.back();
    switch (step_.form) {
      case Form::kSelfContradiction:
        return all_end_there && says(first[0], conclusion, false);
      case Form::kContradiction:
        return says(first[0], conclusion, false) &&
               says(last[0], conclusion, false) &&
               says(first.back(), last.back(), false);
      case Form::kEitherWay:
        return all_end_there && says(first[0], last[0], false);

      default: {
        const std::vector<Need> needs = NeedsAround(cases.at(0));
        return all_end_there &&
               std::count(needs.begin(), needs.end(), cases) > 0;
      }
    }
  }

  const sudoku::Puzzle& marks_;
  const sudoku::Rules& rules_;
  const Step& step_;
};

}  // namespace

bool EvidenceHolds(const sudoku::Puzzle& marks, const Step& step) {
  return Examiner(marks, step).Holds();
}

}  // namespace gavotte::test
