// Forcing chains: an assumption that contradicts itself, or a set of cases that
// all lead to the same. The step with the fewest links in all is taken.

#include <algorithm>
#include <climits>
#include <span>
#include <vector>

#include "sudoku/human/techniques/implications.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

class ForcingSearch {
 public:
  ForcingSearch(const LinkGraph& graph, Reasoning reasoning)
      : graph_(graph), reasoning_(reasoning), implications_(graph, reasoning) {}

  Found Find(const base::Watchdog& watchdog) {
    std::vector<Run> if_holding;
    if_holding.reserve(graph_.size());
    for (int candidate = 0; candidate < graph_.size(); ++candidate) {
      if (watchdog.Check(0)) return std::nullopt;
      const Run& holding =
          if_holding.emplace_back(implications_.Follow(Holds(candidate)));
      OfferContradiction(holding);
      if (reasoning_ != Reasoning::kStatic && MayFollowFromFailure(candidate)) {
        const Run failing = implications_.Follow(Fails(candidate));
        OfferContradiction(failing);
        const bool is_pair =
            graph_.groups[graph_.groups_of[candidate][0]].size() == 2;
        if (reasoning_ != Reasoning::kOneDigit && !is_pair)
          OfferCases({{holding, failing}}, Form::kEitherWay, -1);
        implications_.DropLast(failing);
      }
      if (reasoning_ == Reasoning::kOneDigit) implications_.DropLast(holding);
    }
    std::vector<Run> cases;
    for (int group = 0;
         group < graph_.groups.size() && reasoning_ != Reasoning::kOneDigit;
         ++group) {
      cases.clear();
      for (const int member : graph_.groups[group])
        cases.push_back(if_holding[member]);
      const int house = graph_.house_of_group[group];
      OfferCases(cases, house < 0 ? Form::kEveryDigit : Form::kEveryPlace,
                 house);
    }
    return best_links_ == INT_MAX ? std::nullopt : Found(BestStep());
  }

 private:
  using Run = Implications::Run;
  static constexpr int kAbsent = Implications::kAbsent;

  // Where one chain of a step begins and ends.
  struct Way {
    Literal assumption;
    Literal conclusion;
  };

  bool MayFollowFromFailure(int candidate) const {
    return reasoning_ == Reasoning::kDynamicPlus ||
           std::ranges::any_of(graph_.groups_of[candidate], [this](int group) {
             return graph_.groups[group].size() == 2;
           });
  }

  void OfferContradiction(const Run& run) {
    if (run.contradiction == kAbsent) return;
    const std::span<const Implications::Fact> facts =
        implications_.FactsOf(run);
    const Literal clash = facts[run.contradiction].literal;
    const int other = run.places[Opposite(clash)];
    if (facts[run.contradiction].depth + facts[other].depth >= best_links_)
      return;
    int links = implications_.Length(run, run.contradiction,
                                     best_links_ - facts[other].depth);
    if (links + facts[other].depth >= best_links_) return;
    links += implications_.Length(run, other, best_links_ - links);
    if (links >= best_links_) return;
    const Literal assumption = facts[0].literal;
    Keep(Form::kContradiction, Opposite(assumption), -1, links);
    ways_ = {{assumption, Opposite(clash)}, {assumption, clash}};
  }

  void OfferCases(std::span<const Run> cases, Form form, int house) {
    // Each other chain has at least two links.
    const int others = 2 * (static_cast<int>(cases.size()) - 1);
    const uint16_t* const last = cases.back().places;
    for (const Implications::Fact& fact : implications_.FactsOf(cases[0])) {
      if (last[fact.literal] == kAbsent || fact.depth + others >= best_links_)
        continue;
      const auto depth_in = [&](const Run& run) {
        return implications_.FactsOf(run)[run.places[fact.literal]].depth;
      };
      int links = 0;
      for (size_t i = 0; i < cases.size() && links < best_links_; ++i) {
        const int place = cases[i].places[fact.literal];
        links = place != kAbsent && place != 0 ? links + depth_in(cases[i])
                                               : INT_MAX;
      }
      for (size_t i = 0; i < cases.size() && links < best_links_; ++i) {
        links -= depth_in(cases[i]);
        links += implications_.Length(cases[i], cases[i].places[fact.literal],
                                      best_links_ - links);
      }
      if (links >= best_links_) continue;
      Keep(form, fact.literal, house, links);
      ways_.clear();
      for (const Run& run : cases)
        ways_.push_back({implications_.FactsOf(run)[0].literal, fact.literal});
    }
  }

  void Keep(Form form, Literal conclusion, int house, int links) {
    form_ = form;
    conclusion_ = conclusion;
    house_ = house;
    best_links_ = links;
  }

  // Only this step gets its chains, for which its assumptions are followed
  // again.
  Step BestStep() {
    Step step{.form = form_, .rating = LengthRating(best_links_)};
    (IsHolding(conclusion_) ? step.place : step.eliminate)
        .push_back(graph_.candidates[CandidateOf(conclusion_)]);
    if (house_ >= 0) step.houses = {house_};
    for (const auto [assumption, conclusion] : ways_) {
      const Run run = implications_.Follow(assumption);
      step.chains.push_back(implications_.ChainTo(run, run.places[conclusion]));
      implications_.DropLast(run);
    }
    return step;
  }

  const LinkGraph& graph_;
  const Reasoning reasoning_;
  Implications implications_;

  // The best step so far.
  int best_links_ = INT_MAX;
  Form form_ = {};
  Literal conclusion_ = 0;
  int house_ = -1;
  std::vector<Way> ways_;
};

}  // namespace

Found FindForcingChain(const Position& position, Reasoning reasoning,
                       const base::Watchdog& watchdog) {
  const LinkGraph graph(position);
  if (!Implications::Fit(graph)) return std::nullopt;
  return ForcingSearch(graph, reasoning).Find(watchdog);
}

std::string MultipleChainName(const Step& step) {
  return step.form == Form::kEveryDigit ? "cell forcing chain"
                                        : "region forcing chain";
}

}  // namespace gavotte::sudoku::human
