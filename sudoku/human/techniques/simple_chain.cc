// Chains without branches, from an assumption to its own opposite. An X-chain
// stays with one digit, and rates lower.

#include <algorithm>
#include <climits>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "sudoku/human/techniques/link_graph.h"
#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {
namespace {

Rating ChainRating(bool one_digit, int links) {
  return (one_digit ? 1 : 5) + LengthRating(links);
}

// A candidate is strong if some other must hold when it fails: its partner.
class ChainSearch {
 public:
  ChainSearch(const LinkGraph& graph, bool one_digit)
      : graph_(graph), one_digit_(one_digit), numbers_(graph.size(), -1) {
    partners_.Reserve(graph.size(),
                      2 * static_cast<size_t>(graph.groups.size()));
    for (int candidate = 0; candidate < graph.size(); ++candidate) {
      for (const int group :
           graph.groups_of[candidate].subspan(one_digit ? 1 : 0)) {
        const std::span<const int> members = graph.groups[group];
        partners_.AddIfValid(members.size() == 2
                                 ? members.front() + members.back() - candidate
                                 : -1);
      }
      partners_.Close();
      if (partners_[candidate].empty()) continue;
      numbers_[candidate] = static_cast<int>(strong_.size());
      strong_.push_back(candidate);
    }
  }

  // The shortest chain, if it has at most so many links. Of several, that with
  // the first assumption.
  Found Run(int most_links) const {
    if (strong_.empty()) return std::nullopt;
    const int words = static_cast<int>(strong_.size() + 63) / 64;
    const Literal source = words <= 2 ? FindAssumption<2>(most_links, 2)
                                      : FindAssumption<0>(most_links, words);
    return source < 0 ? std::nullopt : Found(ChainFrom(source));
  }

 private:
  std::span<const int> Rivals(int candidate) const {
    return one_digit_ ? graph_.RivalPlaces(candidate)
                      : graph_.rivals[candidate];
  }

  // Searches breadth first from all strong candidates at once. Each candidate
  // has sets of those, as bits: the ones whose failure makes it hold, and the
  // ones whose failure makes it fail. `kWords` is 0, or else `words`.
  template <int kWords>
  Literal FindAssumption(int most_links, int any_words) const {
    const size_t words = kWords > 0 ? kWords : any_words;
    const auto bit = [](int number) { return uint64_t{1} << number % 64; };
    const int size = graph_.size();
    Lists strong_rivals;
    strong_rivals.Reserve(
        size, graph_.rivals[size - 1].end() - graph_.rivals[0].begin());
    std::vector<uint64_t> rival_sets(size * words);
    for (int candidate = 0; candidate < size; ++candidate) {
      for (const int rival : Rivals(candidate))
        strong_rivals.AddIfValid(numbers_[rival]);
      strong_rivals.Close();
      for (const int number : strong_rivals[candidate])
        rival_sets[candidate * words + number / 64] |= bit(number);
    }
    std::vector<uint64_t> fails(size * words);
    std::vector<uint64_t> holds(strong_.size() * words);  // By number.
    for (const int candidate : strong_)
      fails[candidate * words + numbers_[candidate] / 64] =
          bit(numbers_[candidate]);

    // The first assumption that a chain of two more links refutes by holding.
    Literal by_holding = INT_MAX;
    for (int links = 2; links <= most_links; links += 2) {
      Literal first = by_holding;
      uint64_t news = 0;
      for (int number = 0; const int candidate : strong_) {
        uint64_t* const set = &holds[number * words];
        for (const int partner : partners_[candidate]) {
          for (size_t word = 0; word < words; ++word) {
            news |= fails[partner * words + word] & ~set[word];
            set[word] |= fails[partner * words + word];
          }
        }
        if ((set[number / 64] & bit(number)) != 0)
          first = std::min(first, Fails(candidate), ComesFirst);
        ++number;
      }
      if (first != INT_MAX) return first;
      if (news == 0) break;
      for (int candidate = 0; candidate < size; ++candidate) {
        uint64_t clash = 0;
        for (const int number : strong_rivals[candidate]) {
          for (size_t word = 0; word < words; ++word) {
            fails[candidate * words + word] |= holds[number * words + word];
            clash |= holds[number * words + word] &
                     rival_sets[candidate * words + word];
          }
        }
        if (clash != 0) by_holding = std::min(by_holding, Holds(candidate));
      }
    }
    return -1;
  }

  // A candidate is supposed to hold before it is supposed to fail.
  static bool ComesFirst(Literal a, Literal b) {
    return Opposite(a) < Opposite(b);
  }

  // Breadth first, so that the first way to a literal is a shortest one.
  Step ChainFrom(Literal source) const {
    std::vector<Literal> parents(2 * static_cast<size_t>(graph_.size()), -1);
    std::vector<Literal> queue = {parents[source] = source};
    for (size_t next = 0; parents[Opposite(source)] < 0; ++next) {
      const Literal from = queue[next];
      for (const int candidate : IsHolding(from)
                                     ? Rivals(CandidateOf(from))
                                     : partners_[CandidateOf(from)]) {
        const Literal to =
            IsHolding(from) ? Fails(candidate) : Holds(candidate);
        if (parents[to] >= 0) continue;
        parents[to] = from;
        queue.push_back(to);
      }
    }
    std::vector<Literal> path = {Opposite(source)};
    while (path.back() != source) path.push_back(parents[path.back()]);
    std::ranges::reverse(path);

    Step step{.form = Form::kSelfContradiction,
              .rating = ChainRating(one_digit_, static_cast<int>(path.size()))};
    (IsHolding(source) ? step.eliminate : step.place)
        .push_back(graph_.candidates[CandidateOf(source)]);
    Chain& chain = step.chains.emplace_back();
    chain.reserve(path.size());
    for (const Literal literal : path) {
      Link& link = chain.emplace_back(
          Link{graph_.candidates[CandidateOf(literal)], IsHolding(literal)});
      if (chain.size() > 1)
        link.because.push_back(static_cast<int>(chain.size()) - 2);
      step.digits |= DigitBit(link.candidate.digit);
    }
    return step;
  }

  const LinkGraph& graph_;
  const bool one_digit_;
  Lists partners_;
  std::vector<int> strong_;
  std::vector<int> numbers_;  // Of each candidate in `strong_`, or -1.
};

}  // namespace

Found FindSimpleChain(const Position& position) {
  const LinkGraph graph(position);
  Found plain = ChainSearch(graph, /*one_digit=*/true).Run(INT_MAX - 2);
  int most_links = INT_MAX - 2;
  if (plain) {
    const std::pair rival(plain->rating,
                          static_cast<int>(plain->chains[0].size()));
    for (most_links = 2;
         std::pair(ChainRating(false, most_links + 2), most_links + 2) < rival;)
      most_links += 2;
    if (most_links < 4) return plain;
  }
  Found mixed = ChainSearch(graph, /*one_digit=*/false).Run(most_links);
  return mixed ? mixed : plain;
}

std::string DescribeChains(const Narrator& words) {
  return absl::StrCat(words.TellChains(), "\n", words.Outcome());
}

std::string SimpleChainName(const Step& step) {
  return CountOf(step.digits) == 1 ? "X-chain" : "forcing chain";
}

}  // namespace gavotte::sudoku::human
