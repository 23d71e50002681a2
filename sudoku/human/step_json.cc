#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/human/ladder.h"
#include "sudoku/human/wording.h"

namespace gavotte::sudoku::human {
namespace {

template <typename Range, typename Format>
std::string JsonArray(const Range& values, Format format) {
  std::string json;
  for (const auto& value : values)
    absl::StrAppend(&json, json.empty() ? "" : ",", format(value));
  return absl::StrCat("[", json, "]");
}

}  // namespace

std::string StepAsJson(const Step& step, const Rules& rules,
                       const io::Symbols& symbols) {
  const auto digit = [&](int value) {
    return text::JsonString(symbols.symbol(value));
  };
  const auto cell = [&](Cell value) {
    return text::JsonString(rules.CellName(value));
  };
  const auto house = [&](int value) {
    return text::JsonString(rules.houses()[value].Name());
  };
  const auto opening = [&](Candidate value) {
    return absl::StrCat(R"({"cell":)", cell(value.cell), R"(,"digit":)",
                        digit(value.digit));
  };
  const auto candidate = [&](Candidate value) { return opening(value) + "}"; };
  const auto link = [&](const Link& value) {
    return absl::StrCat(opening(value.candidate), R"(,"holds":)",
                        value.holds ? "true" : "false", R"(,"because":[)",
                        absl::StrJoin(value.because, ","), "]}");
  };

  std::string json = absl::StrCat(
      R"({"technique":)", text::JsonString(TechniqueName(step.technique)),
      R"(,"name":)", text::JsonString(StepName(step)), R"(,"rating":)",
      FormatRating(step.rating), R"(,"place":)",
      JsonArray(step.place, candidate), R"(,"eliminate":)",
      JsonArray(step.eliminate, candidate), R"(,"text":)",
      text::JsonString(Describe(step, rules, symbols)));
  const auto add = [&json](const char* key, const std::string& list) {
    if (list != "[]") absl::StrAppend(&json, ",\"", key, "\":", list);
  };
  add("digits", JsonArray(DigitsIn(step.digits), digit));
  add("cells", JsonArray(step.cells, cell));
  add("other_cells", JsonArray(step.other_cells, cell));
  add("houses", JsonArray(step.houses, house));
  add("other_houses", JsonArray(step.other_houses, house));
  add("chains", JsonArray(step.chains, [&](const Chain& chain) {
        return JsonArray(chain, link);
      }));
  if (AssumesUniqueness(step.technique)) add("assumes_uniqueness", "true");
  return json + "}";
}

}  // namespace gavotte::sudoku::human
