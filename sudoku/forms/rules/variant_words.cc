#include "sudoku/forms/rules/variant_words.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {
namespace {

// Words for the classic rules, sizes and difficulties. None negates or adds a
// rule, so no sentence of these alone can describe a variant.
constexpr std::string_view kClassicWords =
    "classic classical standard normal regular plain basic vanilla traditional "
    "original default ordinary usual none "
    "sudoku puzzle game variant rule apply applie and plu the a an with of to "
    "in so that each every all "
    "fill place put digit number grid cell row column box boxe block contain "
    "appear once exactly must from through "
    "easy medium hard expert extreme evil beginner moderate difficult daily "
    "mini";

// The "x" of "9x9" or "3 x 3" is no variant.
std::string WithoutSizes(std::string_view phrase) {
  std::string rest(phrase);
  for (size_t at = 1; (at = rest.find_first_of("xX", at)) != rest.npos; ++at) {
    const size_t before = rest.find_last_not_of(' ', at - 1);
    const size_t after = rest.find_first_not_of(' ', at + 1);
    if (before != rest.npos && after != rest.npos &&
        text::IsDigit(rest[before]) && text::IsDigit(rest[after]))
      rest[at] = ' ';
  }
  return rest;
}

bool IsClassicWord(const std::string& word) {
  return IsAmong(StemOf(word), kClassicWords);
}

// Of one word, or of a few that are joined.
Meaning VariantNamed(const std::string& name) {
  if (IsAmong(name, "sudokux xsudoku")) return RuleMeaningOf("diagonals");
  const Meaning meaning = RuleMeaningOf(name);
  const bool is_variant =
      (meaning.surely_rule || IsAmong(StemOf(name), "skyscraper clone")) &&
      meaning.rule != RuleName::kVariant && name != "regions";
  return is_variant ? meaning : Meaning();
}

VariantWords ReadPhrase(std::string_view phrase) {
  // Names such as "anti knight" have up to so many words.
  constexpr std::ptrdiff_t kMostWords = 3;
  VariantWords found;
  const std::vector<std::string> words = WordsOf(WithoutSizes(phrase));
  for (auto word = words.begin(); word != words.end();) {
    auto end = word + std::min(kMostWords, words.end() - word);
    while (end - word > 1 &&
           VariantNamed(absl::StrJoin(word, end, "")).rule == RuleName::kNone)
      --end;
    const std::string name = absl::StrJoin(word, end, "");
    Meaning meaning = VariantNamed(name);
    // These are too common to count, except in a phrase that is all about them.
    if (IsAmong(name, "x knight king") && words.size() <= 2 * kMostWords &&
        std::ranges::all_of(words, [&](const std::string& other) {
          return other == name || other == "anti" || IsClassicWord(other) ||
                 VariantNamed(other).rule != RuleName::kNone;
        }))
      meaning = RuleMeaningOf(name == "x" ? "diagonals" : name);
    const bool beside_sudoku =
        (word != words.begin() && StemOf(word[-1]) == "sudoku") ||
        (end != words.end() && StemOf(*end) == "sudoku");
    word = end;
    if (meaning.rule == RuleName::kNone) {
      found.has_unknown |= !IsClassicWord(name);
    } else {
      found.variants.push_back(
          {meaning, name,
           beside_sudoku || !IsAmong(StemOf(name),
                                     "x knight king killer cage skyscraper "
                                     "clone diagonal arrow hyper irregular")});
    }
  }
  // "Diagonal" says it all, but these are also grades, numbers and techniques.
  for (Mention& mention : found.variants)
    mention.is_certain |=
        !found.has_unknown &&
        !IsAmong(StemOf(mention.name), "killer x skyscraper clone");
  return found;
}

bool HasMention(std::string_view phrase) {
  // Letters that stand alone are part of an id.
  const auto is_word = [](const std::string& word) { return word.size() > 1; };
  return std::ranges::any_of(WordsOf(phrase), is_word) &&
         !ReadPhrase(phrase).variants.empty();
}

}  // namespace

VariantWords ReadVariantWords(std::string_view phrase) {
  return Remembered<ReadPhrase>(phrase);
}

bool MentionsVariant(std::string_view phrase) {
  return HoldsOfShape<HasMention>(phrase);
}

}  // namespace gavotte::sudoku::forms
