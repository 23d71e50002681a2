#include "sudoku/forms/rules/variant_words.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_join.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::reading {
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

Meaning MeaningOfWord(const std::string& word) {
  if (IsAmong(word, "sudokux xsudoku")) return {.rule = RuleName::kDiagonals};
  const Meaning meaning = MeaningOf(word);
  const bool names_variant =
      meaning.surely_rule || IsAmong(word, "skyscraper skyscrapers clone");
  return names_variant && meaning.rule != RuleName::kVariant ? meaning
                                                             : Meaning();
}

RuleName RuleOfWord(const std::string& word) {
  return MeaningOfWord(word).rule;
}

// Any name that begins like some rule passes for an unsupported one.
bool IsSupported(const std::string& name) {
  return RuleOfWord(name) != RuleName::kNone &&
         RuleOfWord(name) != RuleName::kUnsupported;
}

VariantWords ReadPhrase(std::string_view phrase) {
  // Names such as "anti knight" have up to so many words.
  constexpr size_t kMostWords = 3;
  VariantWords found;
  const std::vector<std::string> words = WordsOf(WithoutSizes(phrase));
  for (auto word = words.begin(); word != words.end();) {
    auto end = word + std::min<std::ptrdiff_t>(kMostWords, words.end() - word);

    while (end - word > 1 && !IsSupported(absl::StrJoin(word, end, "")) &&
           (RuleOfWord(*word) != RuleName::kNone ||
            RuleOfWord(absl::StrJoin(word, end, "")) == RuleName::kNone))
      --end;
    const std::string name = absl::StrJoin(word, end, "");
    Meaning meaning = MeaningOfWord(name);
    // These are too common to count, except in a phrase that is all about them.
    const auto is_classic = [](const std::string& other) {
      return IsAmong(StemOf(other), kClassicWords);
    };
    if (IsAmong(name, "x knight king") && words.size() <= 2 * kMostWords &&
        std::all_of(words.begin(), words.end(), [&](const std::string& other) {
          return other == name || other == "anti" || is_classic(other) ||
                 RuleOfWord(other) != RuleName::kNone;
        }))
      meaning.rule = name == "x" ? RuleName::kDiagonals : MeaningOf(name).rule;
    word = end;
    if (meaning.rule == RuleName::kNone) {
      found.has_unknown |= !is_classic(name);
      continue;
    }
    if (found.rules.empty() || meaning.rule == RuleName::kUnsupported)
      found.name = name;
    found.rules.push_back(meaning);
  }
  return found;
}

}  // namespace

const VariantWords& ReadVariantWords(std::string_view phrase) {
  // Every record repeats its file's few phrases.
  constexpr size_t kPhrasesKept = 256;
  constexpr size_t kLongestKept = 1024;
  thread_local absl::flat_hash_map<std::string, VariantWords> known;
  thread_local VariantWords last;
  if (phrase.size() > kLongestKept) return last = ReadPhrase(phrase);
  if (const auto found = known.find(text::Absl(phrase)); found != known.end())
    return found->second;
  if (known.size() == kPhrasesKept) known.clear();
  base::MakeRoomIn(known);
  return known[std::string(phrase)] = ReadPhrase(phrase);
}

}  // namespace gavotte::sudoku::reading
