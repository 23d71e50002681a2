#include "sudoku/human/paper/wording.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/substitute.h"
#include "sudoku/human/paper/chain_wording.h"

namespace gavotte::sudoku::human {

std::string Enumerate(std::vector<std::string> words, const char* last) {
  if (words.size() < 2) return words.empty() ? "" : words[0];
  const std::string end = std::move(words.back());
  words.pop_back();
  return absl::StrCat(absl::StrJoin(words, ", "), last, end);
}

std::string Narrator::CellNames(const std::vector<Cell>& cells,
                                const char* last) const {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(rules_.CellName(cell));
  return Enumerate(names, last);
}

std::vector<std::string> Narrator::EachDigit(DigitSet digits) const {
  std::vector<std::string> names;
  for (const int digit : DigitsIn(digits))
    names.push_back(symbols_.symbol(digit));
  return names;
}

std::string Narrator::DigitNames(DigitSet digits, const char* last) const {
  return Enumerate(EachDigit(digits), last);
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

std::string Narrator::Tell(const Step& other) const {
  return Describe(other, rules_, symbols_);
}

std::string Narrator::TellChains() const {
  return human::TellChains(step_, rules_, symbols_);
}

}  // namespace gavotte::sudoku::human
