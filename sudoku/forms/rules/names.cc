#include "sudoku/forms/rules/names.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {
namespace {

struct RuleWords {
  RuleName rule;
  std::string_view sure;
  std::string_view unsure;
};

// The stems that are not in the table of rules.
constexpr RuleWords kRuleWords[] = {
    {RuleName::kRegions,
     "regionmap regiongrid regionlayout regionid regionmatrix jigsaw jigsawmap "
     "jigsawregion jigsawlayout irregular irregularregion nonomino squiggly "
     "customregion boxmap areamap groupmap blockmap",
     "area group block boxe shape zone layout map piece section territorie "
     "pattern"},
    {RuleName::kBox, "boxshape boxdim boxdimension blockshape subgridshape",
     "box boxsize blocksize subgrid subgridsize regionsize"},
    {RuleName::kBoxRows, "",
     "boxheight boxh boxrow blockheight blockh blockrow subheight "
     "subgridheight subgridrow regionheight regionrow"},
    {RuleName::kBoxColumns, "",
     "boxwidth boxw boxcol boxcolumn blockwidth blockw blockcol blockcolumn "
     "subwidth subgridwidth subgridcol regionwidth regioncol"},
    {RuleName::kVariant,
     "rule ruleset variant variation constraint varianttype variantname "
     "extrarule extraconstraint",
     "type kind mode style"},
    {RuleName::kLayout, "samurai gattai twodoku", ""},
    {RuleName::kUnsupported,
     "kropki consecutive lessthan antiqueen antibishop oddeven evenodd "
     "centerdot centredot antidiagonal positivediagonal negativediagonal "
     "maindiagonal givenpencilmark futoshiki toroidal argyle asterisk "
     "girandola fortress indexer",
     "parity difference ratio line dot negative comparison sign relation "
     "circle"},
};

// Names in the table of rules that have everyday uses too.
constexpr std::string_view kEverydayStems =
    "diag window knight king odd even minimum maximum sum clone skyscraper "
    "quad between modular";

// These only say that a field is about a puzzle, or is a switch.
constexpr std::string_view kIdleWords =
    "is has use uses with enable enabled sudoku sudokus puzzle puzzles game";

Meaning MeaningOfStem(const std::string& stem) {
  if (IsAmong(stem, "kenken calcudoku mathdoku"))
    return {.rule = RuleName::kType,
            .surely_rule = true,
            .drops_boxes = true,
            .type = &internal::ArithmeticCages()};
  for (internal::GetRuleType* const get : internal::kRuleTypes) {
    const internal::Signature& signature = get().signature();
    if (stem == StemOf(signature.name) || IsAmong(stem, signature.spellings))
      return {.rule = RuleName::kType,
              .surely_rule = !signature.has_everyday_name &&
                             !IsAmong(stem, kEverydayStems),
              .type = &get()};
  }
  for (const RuleWords& known : kRuleWords) {
    if (IsAmong(stem, known.sure) || IsAmong(stem, known.unsure))
      return {.rule = known.rule, .surely_rule = IsAmong(stem, known.sure)};
  }
  return {};
}

Meaning InterpretName(std::string_view name) {
  // f-puzzles' names for one diagonal alone.
  if (name == "diagonal+") return MeaningOfStem("risingdiagonal");
  if (name == "diagonal-") return MeaningOfStem("fallingdiagonal");
  std::vector<std::string> words = WordsOf(name);
  std::erase_if(
      words, [](const std::string& word) { return IsAmong(word, kIdleWords); });
  if (words.size() > 1 && words[0] != "extra" &&
      IsAmong(StemOf(words.back()), "rule constraint mode variant"))
    words.pop_back();
  std::string joined = absl::StrJoin(words, "");
  if (joined.size() > 6 && joined.ends_with("sudoku"))
    joined.resize(joined.size() - 6);
  if (joined == "maindiagonals") return MeaningOfStem("diagonal");
  if (joined == "regions") return MeaningOfStem("regionmap");
  if (joined == "region") return MeaningOfStem("area");
  // "isX", but not a coordinate.
  if ((joined == "x" && name.size() > 1) || joined == "sudokux")
    return MeaningOfStem("diag");
  const Meaning whole = MeaningOfStem(StemOf(joined));
  // "cage_sums" has to do with a rule, in some way that is not known.
  const auto names_variant = [](const std::string& word) {
    const Meaning meaning = MeaningOfStem(StemOf(word));
    return meaning.surely_rule && meaning.rule != RuleName::kVariant;
  };
  if (whole.rule == RuleName::kNone &&
      std::ranges::any_of(words, names_variant))
    return {.rule = RuleName::kUnsupported};
  return whole;
}

}  // namespace

Meaning RuleMeaningOf(std::string_view name) {
  constexpr size_t kLongestName = 128;
  return name.empty() || name.size() > kLongestName
             ? Meaning()
             : Remembered<InterpretName>(name);
}

bool IsIgnored(std::string_view name, const ReadOptions& options) {
  return !name.empty() &&
         std::ranges::any_of(
             options.ignored_fields, [&](const std::string& ignored) {
               return absl::EqualsIgnoreCase(text::Absl(name), ignored);
             });
}

bool IsAboutSolving(std::string_view name) {
  return std::ranges::any_of(WordsOf(name), [](const std::string& word) {
    return IsAmong(StemOf(word),
                   "symmetry symmetrie technique strategie strategy stat "
                   "statistic step move "
                   "history score rating difficulty theme ui");
  });
}

std::string RefusalOf(std::string_view field, std::string_view cause) {
  return absl::StrCat("field ", text::Quote(field), ": ", text::Absl(cause),
                      "; `ignore_fields=", text::Printable(field),
                      "` checks without it");
}

bool IsCurrentGrid(std::string_view name, const Value& value) {
  return absl::StartsWithIgnoreCase(text::Absl(name), "current") &&
         IsAmong(StemOf(name), "current currentgrid currentboard") &&
         !value.is_null() && !value.is_boolean();
}

}  // namespace gavotte::sudoku::forms
