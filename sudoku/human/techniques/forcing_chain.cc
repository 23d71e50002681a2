// Forcing chains: an assumption that contradicts itself, or a set of cases that
// all lead to the same. The step with the fewest links in all is taken.

#include <climits>

#include "sudoku/human/techniques/implications.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

class ForcingSearch {
 public:
  ForcingSearch(const Position& position, Reasoning reasoning)
      : graph_(position), reasoning_(reasoning) {}

  Found Run(const base::Watchdog& watchdog) {
    if_holding_.reserve(graph_.size());
    for (int candidate = 0; candidate < graph_.size(); ++candidate) {
      if (watchdog.Check(0)) return std::nullopt;
      const Implications& holding =
          if_holding_.emplace_back(graph_, reasoning_, Holds(candidate));
      if (reasoning_ == Reasoning::kStatic) continue;
      const Implications failing(graph_, reasoning_, Fails(candidate));
      OfferContradiction(holding);
      OfferContradiction(failing);
      const bool is_pair =
          graph_.groups[graph_.groups_of[candidate][0]].size() == 2;
      if (reasoning_ != Reasoning::kOneDigit && !is_pair)
        OfferCases({&holding, &failing}, Form::kEitherWay, -1);
    }
    std::vector<const Implications*> cases;
    for (int group = 0;
         group < graph_.groups.size() && reasoning_ != Reasoning::kOneDigit;
         ++group) {
      cases.clear();
      for (const int member : graph_.groups[group])
        cases.push_back(&if_holding_[member]);
      const int house = graph_.house_of_group[group];
      OfferCases(cases, house < 0 ? Form::kEveryDigit : Form::kEveryPlace,
                 house);
    }
    return best_;
  }

 private:
  void OfferContradiction(const Implications& implied) {
    if (!implied.contradiction()) return;
    const Literal clash = *implied.contradiction();
    if (implied.Depth(clash) + implied.Depth(Opposite(clash)) >= best_links_)
      return;
    const int links = implied.Length(clash) + implied.Length(Opposite(clash));
    if (links >= best_links_) return;
    Keep(Form::kContradiction, Opposite(implied.literals()[0]), links);
    best_->chains = {implied.ChainTo(Opposite(clash)), implied.ChainTo(clash)};
  }

  void OfferCases(const std::vector<const Implications*>& cases, Form form,
                  int house) {
    for (const Literal literal : cases[0]->literals()) {
      int links = 0;
      for (size_t i = 0; i < cases.size() && links < best_links_; ++i) {
        links = cases[i]->Has(literal) && cases[i]->Depth(literal) > 1
                    ? links + cases[i]->Depth(literal)
                    : INT_MAX;
      }
      if (links >= best_links_) continue;
      links = 0;
      for (const Implications* implied : cases)
        links += implied->Length(literal);
      if (links >= best_links_) continue;
      Keep(form, literal, links);
      if (house >= 0) best_->houses = {house};
      for (const Implications* implied : cases)
        best_->chains.push_back(implied->ChainTo(literal));
    }
  }

  void Keep(Form form, Literal conclusion, int links) {
    best_ = Step{.form = form, .rating = LengthRating(links)};
    (IsHolding(conclusion) ? best_->place : best_->eliminate)
        .push_back(graph_.candidates[CandidateOf(conclusion)]);
    best_links_ = links;
  }

  const LinkGraph graph_;
  const Reasoning reasoning_;
  std::vector<Implications> if_holding_;
  Found best_;
  int best_links_ = INT_MAX;
};

}  // namespace

Found FindForcingChain(const Position& position, Reasoning reasoning,
                       const base::Watchdog& watchdog) {
  return ForcingSearch(position, reasoning).Run(watchdog);
}

std::string MultipleChainName(const Step& step) {
  return step.form == Form::kEveryDigit ? "cell forcing chain"
                                        : "region forcing chain";
}

}  // namespace gavotte::sudoku::human
