// Chains and cycles without branches. An X-chain stays with one digit, and a
// Y-chain moves only through cells with two candidates; mixing them rates
// higher.

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "sudoku/human/techniques/link_graph.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

enum class Links : uint8_t { kX, kY, kBoth };

class ChainSearch {
 public:
  explicit ChainSearch(const Position& position)
      : graph_(position),
        search_of_(2 * static_cast<size_t>(graph_.size())),
        parent_(search_of_.size()) {}

  Found Run() {
    for (const Links links : {Links::kX, Links::kY, Links::kBoth}) {
      Connect(links);
      for (int candidate = 0; candidate < graph_.size(); ++candidate) {
        Search(Holds(candidate));
        if (links != Links::kY) Search(Fails(candidate));
      }
    }
    return best_;
  }

 private:
  void Connect(Links links) {
    links_ = links;
    partners_.Clear();
    for (int candidate = 0; candidate < graph_.size(); ++candidate) {
      for (const int group : graph_.groups_of[candidate]) {
        const std::span<const int> members = graph_.groups[group];
        if (members.size() == 2 &&
            links !=
                (graph_.house_of_group[group] < 0 ? Links::kX : Links::kY)) {
          partners_.Add(members[0] + members[1] - candidate);
        }
      }
      partners_.Close();
    }
  }

  std::span<const int> Successors(Literal literal) const {
    const int candidate = CandidateOf(literal);
    if (!IsHolding(literal)) return partners_[candidate];
    return links_ == Links::kX ? graph_.RivalPlaces(candidate)
                               : graph_.rivals[candidate];
  }

  Rating RatingOf(Form form, int links) const {
    return (links_ == Links::kBoth ? 5
            : form == Form::kCycle ? 0
                                   : 1) +
           LengthRating(links);
  }
  bool WouldBeBest(Form form, int links) const {
    return !best_ || std::pair(RatingOf(form, links), links) <
                         std::pair(best_->rating, best_links_);
  }

  // Breadth first, so that the first way to a literal is a shortest one.
  void Search(Literal source) {
    search_of_[source] = ++searches_;
    queue_.assign(1, source);
    for (size_t next = 0, links = 1;
         next < queue_.size() &&
         WouldBeBest(Form::kCycle, std::max<int>(links, 4));
         ++links) {
      for (const size_t end = queue_.size(); next < end; ++next) {
        const Literal from = queue_[next];
        for (const int candidate : Successors(from)) {
          const Literal to =
              IsHolding(from) ? Fails(candidate) : Holds(candidate);
          if (to == source && IsHolding(source) && links >= 4)
            OfferCycle(source, from, static_cast<int>(links));
          if (search_of_[to] == searches_) continue;
          // A candidate without a partner is a dead end, unless it is the goal.
          if (!IsHolding(to) && to != Opposite(source) &&
              partners_[candidate].empty())
            continue;
          search_of_[to] = searches_;
          parent_[to] = from;
          queue_.push_back(to);
          if (to == Opposite(source) && links_ != Links::kY)
            OfferChain(source, static_cast<int>(links) + 1);
        }
      }
    }
  }

  void OfferChain(Literal source, int links) {
    if (!WouldBeBest(Form::kSelfContradiction, links)) return;
    Step step{.form = Form::kSelfContradiction};
    (IsHolding(source) ? step.eliminate : step.place)
        .push_back(graph_.candidates[CandidateOf(source)]);
    Keep(std::move(step), PathTo(source, Opposite(source)), links);
  }

  // Either all that hold along the cycle are true, or all that fail are.
  void OfferCycle(Literal source, Literal last, int links) {
    if (!WouldBeBest(Form::kCycle, links)) return;
    const std::vector<Literal> path = PathTo(source, last);
    Step step{.form = Form::kCycle};
    for (size_t i = 0; i < path.size(); i += 2) {
      for (const int rival : graph_.RivalPlaces(CandidateOf(path[i]))) {
        const Candidate target = graph_.candidates[rival];
        const auto is_there = [&](Literal literal) {
          return graph_.candidates[CandidateOf(literal)].cell == target.cell;
        };
        const auto opposes = [&](Literal literal) {
          return !IsHolding(literal) &&
                 graph_.AreRivals(CandidateOf(literal), rival);
        };
        if (std::any_of(path.begin(), path.end(), opposes) &&
            std::none_of(path.begin(), path.end(), is_there) &&
            std::count(step.eliminate.begin(), step.eliminate.end(), target) ==
                0) {
          step.eliminate.push_back(target);
        }
      }
    }
    if (!step.eliminate.empty()) Keep(std::move(step), path, links);
  }

  std::vector<Literal> PathTo(Literal source, Literal last) const {
    std::vector<Literal> path = {last};
    while (path.back() != source) path.push_back(parent_[path.back()]);
    std::reverse(path.begin(), path.end());
    return path;
  }

  void Keep(Step step, const std::vector<Literal>& path, int links) {
    step.rating = RatingOf(step.form, links);
    Chain& chain = step.chains.emplace_back();
    for (const Literal literal : path) {
      Link& link = chain.emplace_back(
          Link{graph_.candidates[CandidateOf(literal)], IsHolding(literal)});
      if (chain.size() > 1)
        link.because.push_back(static_cast<int>(chain.size()) - 2);
      step.digits |= DigitBit(link.candidate.digit);
    }
    best_ = std::move(step);
    best_links_ = links;
  }

  const LinkGraph graph_;
  Links links_ = Links::kX;
  Lists partners_;              // What must hold if a candidate fails.
  std::vector<int> search_of_;  // The last search that reached each literal.
  std::vector<Literal> parent_;
  std::vector<Literal> queue_;
  int searches_ = 0;
  Found best_;
  int best_links_ = 0;
};

}  // namespace

Found FindSimpleChain(const Position& position) {
  return ChainSearch(position).Run();
}

std::string DescribeChains(const Narrator& words) {
  return absl::StrCat(words.TellChains(), "\n", words.Outcome());
}

std::string SimpleChainName(const Step& step) {
  const Chain& chain = step.chains[0];
  bool through_cells = step.form == Form::kCycle;
  for (size_t i = 1; i < chain.size(); i += 2)
    through_cells &=
        chain[i].candidate.cell == chain[(i + 1) % chain.size()].candidate.cell;
  if (CountOf(step.digits) == 1)
    return step.form == Form::kCycle ? "X-cycle" : "X-chain";
  return through_cells               ? "Y-cycle"
         : step.form == Form::kCycle ? "cycle"
                                     : "forcing chain";
}

}  // namespace gavotte::sudoku::human
