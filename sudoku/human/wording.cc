#include "sudoku/human/wording.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku::human {
namespace {

// "a, b and c".
std::string Enumerate(std::vector<std::string> words,
                      const char* last = " and ") {
  if (words.size() < 2) return words.empty() ? "" : words[0];
  const std::string end = std::move(words.back());
  words.pop_back();
  return absl::StrCat(absl::StrJoin(words, ", "), last, end);
}

class Narrator {
 public:
  Narrator(const Step& step, const Rules& rules, const io::Symbols& symbols)
      : step_(step), rules_(rules), symbols_(symbols) {}

  std::string Tell() const {
    const std::string cells = CellNames(step_.cells);
    const std::string digits = DigitNames(step_.digits);
    const std::string houses = HouseNames(step_.houses);
    switch (step_.technique) {
      case Technique::kLastCell:
        return absl::Substitute("The last blank in $0 is $1, so it is $2.",
                                houses, cells, digits);
      case Technique::kHiddenSingle:
        return absl::Substitute("In $0, $1 fits only in $2.", houses, digits,
                                cells);
      case Technique::kNakedSingle:
        return absl::Substitute("Only $0 fits in $1.", digits, cells);
      case Technique::kDirectPointing:
      case Technique::kDirectClaiming:
      case Technique::kPointing:
      case Technique::kClaiming:
        return absl::Substitute(
            "In $0, $1 fits only in $2, within $3, so it is nowhere else in "
            "$3. $4",
            houses, digits, cells, HouseNames({step_.other_houses[0]}),
            Outcome());
      case Technique::kDirectHiddenPair:
      case Technique::kDirectHiddenTriple:
      case Technique::kHiddenPair:
      case Technique::kHiddenTriple:
      case Technique::kHiddenQuad:
        return absl::Substitute(
            "In $0, $1 fit only in $2, which leaves no room there for another "
            "digit. $3",
            houses, digits, cells, Outcome());
      case Technique::kNakedPair:
      case Technique::kNakedTriple:
      case Technique::kNakedQuad:
        return absl::Substitute(
            "In $0, $1 can hold only $2, and so use those digits up. $3",
            houses, cells, digits, Outcome());
      case Technique::kXWing:
      case Technique::kSwordfish:
      case Technique::kJellyfish:
        return absl::Substitute(
            "In $0, $1 fits only in $2, which can therefore have it nowhere "
            "else. $3",
            houses, digits, HouseNames(step_.other_houses), Outcome());
      case Technique::kXyWing:
      case Technique::kXyzWing:
        return absl::Substitute(
            "Whatever $0 holds, $1 is in $2. $3", CellNames({step_.cells[0]}),
            digits,
            CellNames({step_.cells.begin() +
                           (step_.technique == Technique::kXyWing ? 1 : 0),
                       step_.cells.end()},
                      " or "),
            Outcome());
      case Technique::kUniqueLoop:
        return absl::Substitute(
            "If $0 held only $1, the two could be swapped. The puzzle has just "
            "one solution, so one of those cells holds another digit.$2 $3",
            cells, digits, Consequence(), Outcome());
      case Technique::kBug:
        return absl::Substitute(
            "Without $0 in $1, every blank would have two candidates and every "
            "candidate two places, and solutions would come in pairs. "
            "The puzzle has just one, so $2 is there.$3 $4",
            digits, cells, DigitNames(step_.digits, " or "), Consequence(),
            Outcome());
      case Technique::kAlignedPair:
        return absl::Substitute(
            "Together, $0 must leave a digit for $1, which see them both. Some "
            "of their candidates are in no pair that does. $2",
            cells, CellNames(step_.other_cells), Outcome());
      case Technique::kGuess:
        return absl::Substitute(
            "No technique on the ladder applies, so guess among $0 in $1. The "
            "test is a full search, which finds a solution only with $2. $3",
            digits, cells, symbols_.symbol(step_.place[0].digit), Outcome());
      default:
        return absl::StrCat(TellChains(), " ", Outcome());
    }
  }

 private:
  std::string CellNames(const std::vector<Cell>& cells,
                        const char* last = " and ") const {
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const Cell cell : cells) names.push_back(rules_.CellName(cell));
    return Enumerate(names, last);
  }

  std::string DigitNames(DigitSet digits, const char* last = " and ") const {
    std::vector<std::string> names;
    for (const int digit : DigitsIn(digits))
      names.push_back(symbols_.symbol(digit));
    return Enumerate(names, last);
  }

  std::string HouseNames(const std::vector<int>& houses) const {
    std::vector<std::string> names;
    names.reserve(houses.size());
    for (const int house : houses)
      names.push_back(rules_.houses()[house].Name());
    return Enumerate(names);
  }

  std::string Outcome() const {
    if (!step_.place.empty()) {
      const std::string cell = rules_.CellName(step_.place[0].cell);
      const std::string& digit = symbols_.symbol(step_.place[0].digit);
      if (step_.other_houses.empty())
        return absl::Substitute("So $0 is $1.", cell, digit);
      return absl::Substitute("Then in $0, $1 fits only in $2.",
                              HouseNames({step_.other_houses.back()}), digit,
                              cell);
    }
    std::map<int, std::vector<Cell>> by_digit;
    for (const auto [cell, digit] : step_.eliminate)
      by_digit[digit].push_back(cell);
    const auto append = [&](std::string* out, const auto& entry) {
      absl::StrAppend(out, symbols_.symbol(entry.first), " from ",
                      CellNames(entry.second));
    };
    return absl::StrCat("Remove ", absl::StrJoin(by_digit, "; ", append), ".");
  }

  // What follows once a cell of the pattern is known to hold an extra digit.
  std::string Consequence() const {
    if (step_.form == Form::kOneDigit)
      return " Only one digit can do that, so no cell that sees all its places "
             "has it.";
    if (step_.form == Form::kNakedSet) {
      return absl::Substitute(" In $0, that cell and $1 use up their digits.",
                              HouseNames(step_.houses),
                              CellNames(step_.other_cells));
    }
    if (step_.form != Form::kLockedDigit) return "";
    return absl::Substitute(
        " Two cells can do that, and $0 needs the other one for a digit that "
        "fits nowhere else.",
        HouseNames(step_.houses));
  }

  std::string Statement(const Link& link) const {
    return absl::StrCat(rules_.CellName(link.candidate.cell),
                        link.holds ? " is " : " is not ",
                        symbols_.symbol(link.candidate.digit));
  }

  std::string TellChain(const Chain& chain) const {
    std::string text = absl::StrCat("If ", Statement(chain[0]));
    for (int i = 1; i < std::ssize(chain); ++i) {
      const std::vector<int>& because = chain[i].because;
      const bool from_last =
          std::count(because.begin(), because.end(), i - 1) > 0;
      absl::StrAppend(&text,
                      i == 1      ? ", then "
                      : from_last ? ", so "
                                  : "; also ",
                      Statement(chain[i]));
    }
    return text + ".";
  }

  std::string TellChains() const {
    std::vector<std::string> sentences;
    const Candidate first = step_.chains[0][0].candidate;
    if (step_.form == Form::kEveryDigit)
      sentences.push_back(
          absl::StrCat("Try each digit of ", rules_.CellName(first.cell), "."));
    if (step_.form == Form::kEveryPlace) {
      sentences.push_back(absl::Substitute("Try each place for $0 in $1.",
                                           symbols_.symbol(first.digit),
                                           HouseNames(step_.houses)));
    }
    for (const Chain& chain : step_.chains) {
      if (chain.size() > 1) sentences.push_back(TellChain(chain));
    }
    if (step_.form == Form::kCycle) {
      sentences.push_back(
          absl::StrCat("That leads back to the start, so if not, then going "
                       "backwards each of these is reversed. "
                       "A candidate that both ways rule out can go."));
    } else {
      const bool contradicts = step_.form == Form::kContradiction ||
                               step_.form == Form::kSelfContradiction;
      sentences.emplace_back(contradicts ? "That is a contradiction."
                                         : "Every case ends alike.");
    }
    return absl::StrJoin(sentences, " ");
  }

  const Step& step_;
  const Rules& rules_;
  const io::Symbols& symbols_;
};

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

}  // namespace

std::string FormatRating(Rating rating) {
  return absl::StrCat(rating / 10, ".", rating % 10);
}

std::string StepName(const Step& step) {
  if (step.technique == Technique::kUniqueLoop && step.cells.size() == 4)
    return "unique rectangle";
  if (step.technique == Technique::kChain) return SimpleChainName(step);
  if (step.technique == Technique::kMultipleChain)
    return step.form == Form::kEveryDigit ? "cell forcing chain"
                                          : "region forcing chain";
  return std::string(TechniqueName(step.technique));
}

std::string Describe(const Step& step, const Rules& rules,
                     const io::Symbols& symbols) {
  return Narrator(step, rules, symbols).Tell();
}

}  // namespace gavotte::sudoku::human
