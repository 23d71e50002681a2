#include "sudoku/human/wording.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"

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

}  // namespace

std::string Narrator::CellNames(const std::vector<Cell>& cells,
                                const char* last) const {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(rules_.CellName(cell));
  return Enumerate(names, last);
}

std::string Narrator::DigitNames(DigitSet digits, const char* last) const {
  std::vector<std::string> names;
  for (const int digit : DigitsIn(digits))
    names.push_back(symbols_.symbol(digit));
  return Enumerate(names, last);
}

std::string Narrator::HouseNames(const std::vector<int>& houses) const {
  std::vector<std::string> names;
  names.reserve(houses.size());
  for (const int house : houses) names.push_back(rules_.houses()[house].Name());
  return Enumerate(names);
}

std::string Narrator::Outcome() const {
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

std::string Narrator::Consequence() const {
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

std::string Narrator::Statement(const Link& link) const {
  return absl::StrCat(rules_.CellName(link.candidate.cell),
                      link.holds ? " is " : " is not ",
                      symbols_.symbol(link.candidate.digit));
}

std::string Narrator::TellChain(const Chain& chain) const {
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

std::string Narrator::TellChains() const {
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

}  // namespace gavotte::sudoku::human
