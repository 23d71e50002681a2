#include "sudoku/human/paper/chain_wording.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"

namespace gavotte::sudoku::human {
namespace {

int HouseOf(const Position& position, const Chain& chain, const Link& link) {
  const auto [cell, digit] = link.candidate;
  std::vector<Cell> reasons;
  for (const int reason : link.because) {
    if (chain[reason].candidate.digit != digit) return -1;
    reasons.push_back(chain[reason].candidate.cell);
  }
  if (reasons.empty()) return -1;
  const bool is_seen = chain[link.because[0]].holds;
  // Lines come before boxes, since they are easier to follow.
  for (int house = 0; house < position.num_houses(); ++house) {
    std::vector<Cell> left =
        position.CellsAt(house, position.places(house, digit));
    if (std::erase_if(left, [&](Cell place) {
          return std::ranges::count(reasons, place) > 0;
        }) != reasons.size())
      continue;
    const auto sees = [&, target = cell](Cell place) {
      return position.Sees(place, target);
    };
    if (link.holds ? left == std::vector{link.candidate.cell}
        : is_seen  ? std::ranges::count(left, link.candidate.cell) > 0
                   : std::ranges::all_of(left, sees))
      return house;
  }
  return -1;
}

class ChainTeller {
 public:
  ChainTeller(const Step& step, const Rules& rules, const Symbols& symbols)
      : step_(step),
        rules_(rules),
        symbols_(symbols),
        links_(NumberLinks(step)) {}

  std::string Tell() const {
    std::string text = Opening();
    for (const NumberedLink& numbered : links_) {
      absl::StrAppend(&text, "\n(", numbered.number, ") ");
      if (numbered.reasons.empty()) {
        absl::StrAppend(&text,
                        numbered.number == 1 ? "Suppose " : "Now suppose ",
                        Statement(*numbered.link), ".");
        continue;
      }
      const bool is_next = numbered.reasons == std::vector{numbered.number - 1};
      absl::StrAppend(
          &text, is_next ? "So " : "By " + Numbers(numbered.reasons) + ", ",
          Statement(*numbered.link), ": ", Reason(numbered), ".");
    }
    return absl::StrCat(text, "\n", Closing());
  }

 private:
  std::string Statement(const Link& link) const {
    return absl::StrCat(rules_.CellName(link.candidate.cell),
                        link.holds ? " is " : " is not ",
                        symbols_.symbol(link.candidate.digit));
  }

  static std::string Numbers(std::vector<int> numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    const int last = numbers.back();
    numbers.pop_back();
    return absl::StrCat(
        numbers.empty()
            ? ""
            : absl::StrCat("(", absl::StrJoin(numbers, "), ("), ") and "),
        "(", last, ")");
  }

  std::string Reason(const NumberedLink& numbered) const {
    const Link& link = *numbered.link;
    const Link& first = (*numbered.chain)[link.because[0]];
    const std::string& digit = symbols_.symbol(link.candidate.digit);
    const std::string house =
        link.house < 0 ? "" : rules_.houses()[link.house].Name();
    if (link.holds) {
      const bool is_pair = link.because.size() == 1;
      if (house.empty())
        return is_pair ? "the only other candidate of the cell"
                       : "the last candidate of the cell";
      return absl::Substitute(
          is_pair ? "the only other $0 in $1" : "the last place for $0 in $1",
          digit, house);
    }
    if (!first.holds) {
      return house.empty() ? "they leave a pair or an X-Wing that rules it out"
                           : absl::Substitute(
                                 "all places left for $0 in $1 see this cell",
                                 digit, house);
    }
    if (first.candidate.cell == link.candidate.cell)
      return "the cell is " + symbols_.symbol(first.candidate.digit);
    return absl::Substitute(
        house.empty() ? "it sees the $0 in $2" : "$1 has its $0 in $2", digit,
        house, rules_.CellName(first.candidate.cell));
  }

  std::string Opening() const {
    const Candidate first = step_.chains[0][0].candidate;
    if (step_.form == Form::kEveryDigit)
      return absl::StrCat("Try each digit of ", rules_.CellName(first.cell),
                          ".");
    if (step_.form == Form::kEveryPlace)
      return absl::Substitute("Try each place for $0 in $1.",
                              symbols_.symbol(first.digit),
                              rules_.houses()[step_.houses[0]].Name());

    return absl::Substitute(
        step_.form == Form::kEitherWay ? "Try $0 with $1 and without."
                                       : "Test the $1 in $0.",
        rules_.CellName(first.cell), symbols_.symbol(first.digit));
  }

  // The number of the last link of a chain.
  int EndOf(const Chain& chain) const {
    return std::ranges::find_if(
               links_,
               [&](const NumberedLink& numbered) {
                 return (*numbered.chain)[0].candidate == chain[0].candidate &&
                        (*numbered.chain)[0].holds == chain[0].holds &&
                        numbered.link->candidate == chain.back().candidate &&
                        numbered.link->holds == chain.back().holds;
               })
        ->number;
  }

  std::string Closing() const {
    std::vector<int> ends;
    ends.reserve(step_.chains.size());
    for (const Chain& chain : step_.chains) ends.push_back(EndOf(chain));

    if (step_.form == Form::kSelfContradiction)
      return absl::StrCat(Numbers(ends), " contradicts (1), so (1) is false.");
    if (step_.form == Form::kContradiction)
      return absl::StrCat(Numbers(ends),
                          " contradict each other, so (1) is false.");
    return absl::StrCat("One of the cases is true, and ", Numbers(ends),
                        " agree.");
  }

  const Step& step_;
  const Rules& rules_;
  const Symbols& symbols_;
  const std::vector<NumberedLink> links_;
};

}  // namespace

void FindHousesOfLinks(const Position& position, Step& step) {
  for (Chain& chain : step.chains) {
    for (Link& link : chain) link.house = HouseOf(position, chain, link);
  }
}

std::vector<NumberedLink> NumberLinks(const Step& step) {
  std::vector<NumberedLink> all;
  std::map<std::tuple<Candidate, bool, Candidate, bool>, int> known;
  for (const Chain& chain : step.chains) {
    std::vector<int> numbers;
    for (const Link& link : chain) {
      const auto [found, is_new] = known.insert(
          {{chain[0].candidate, chain[0].holds, link.candidate, link.holds},
           static_cast<int>(all.size()) + 1});
      numbers.push_back(found->second);
      if (!is_new) continue;
      NumberedLink& numbered =
          all.emplace_back(NumberedLink{&chain, &link, found->second});
      for (const int reason : link.because)
        numbered.reasons.push_back(numbers[reason]);
    }
  }
  return all;
}

std::string TellChains(const Step& step, const Rules& rules,
                       const Symbols& symbols) {
  return ChainTeller(step, rules, symbols).Tell();
}

}  // namespace gavotte::sudoku::human
