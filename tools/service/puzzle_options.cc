#include "tools/service/puzzle_options.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::service {
namespace {

// Adds each name to a list of the request, once.
template <typename Value>
auto AddingTo(std::vector<Value> Request::* list, const char* noun,
              std::optional<Value> (*find)(std::string_view)) {
  return [=](const std::string& name, Request& request) {
    const std::optional<Value> value = find(name);
    if (!value)
      return absl::InvalidArgumentError(
          absl::StrCat("there is no ", noun, " ", text::Quote(name)));
    if (std::ranges::count(request.*list, *value) == 0)
      (request.*list).push_back(*value);
    return absl::OkStatus();
  };
}

template <typename Value>
auto ParsingInto(std::optional<Value> sudoku::ReadOptions::* place,
                 absl::StatusOr<Value> (*parse)(std::string_view)) {
  return [=](const std::string& text, Request& request) {
    const absl::StatusOr<Value> value = parse(text);
    if (value.ok()) request.read.*place = *value;
    return value.status();
  };
}

template <typename Value>
auto ReadOption(Value sudoku::ReadOptions::* place) {
  return [place](Request& request) -> Value& { return request.read.*place; };
}

// "3.0-4.4", or one rating.
absl::Status ParseRatings(const std::string& range, Request& request) {
  const size_t dash = range.find('-');
  double lowest = 0;
  double highest = 0;
  if (!absl::SimpleAtod(range.substr(0, dash), &lowest) ||
      !absl::SimpleAtod(range.substr(dash + 1), &highest)) {
    return absl::InvalidArgumentError("must be like 3.0-4.4");
  }
  return request.recipe.NarrowToRatings(lowest, highest);
}

// Takes names of techniques, and adds them to the set that `place` gives.
Option TechniqueList(std::string name, sudoku::TechniqueSet& (*place)(Request&),
                     std::string about) {
  // A few names to a line, since the help is not wrapped.
  constexpr size_t kNamesPerLine = 3;
  size_t listed = 0;
  for (const std::string& technique : sudoku::TechniqueSet::All().Names()) {
    absl::StrAppend(&about, listed == 0 ? "" : ",",
                    listed % kNamesPerLine == 0 ? "\n  " : " ", technique);
    ++listed;
  }
  return MakeOption(std::move(name), Option::Kind::kNames, "LIST",
                    std::move(about),
                    [place](const std::string& word, Request& request) {
                      const absl::StatusOr<sudoku::Technique> technique =
                          sudoku::FindTechnique(word);
                      if (technique.ok()) place(request).Add(*technique);
                      return technique.status();
                    });
}

}  // namespace

Options PuzzleOptions(const std::vector<std::string_view>& more_formats) {
  return Gather(RecordOptions(more_formats), ReadingOptions());
}

Options RecordOptions(const std::vector<std::string_view>& more_formats) {
  std::vector<std::string_view> formats = {"text", "line", "json", "jsonl",
                                           "csv"};
  formats.insert(formats.end(), more_formats.begin(), more_formats.end());
  return Gather(
      FormatOption(formats),
      MakeOption("fields", Option::Kind::kNames, "A,B",
                 "Only these fields, in this order (json, jsonl, csv)",
                 AddingTo(&Request::fields, "field", sudoku::FindField)),
      ThreadsOption());
}

Options ReadingOptions() {
  using sudoku::ReadOptions;
  const auto ignore = [](const std::string& name, Request& request) {
    request.read.ignored_fields.push_back(name);
    return absl::OkStatus();
  };
  return Gather(
      Choice("input_format", ReadOption(&ReadOptions::format),
             sudoku::ListInputFormats(), "Input form (default: auto)"),
      Text("puzzle_field", "NAME", ReadOption(&ReadOptions::puzzle_field),
           "The field or column with the puzzle"),
      Text("solution_field", "NAME", ReadOption(&ReadOptions::solution_field),
           "The field or column with the claimed solution"),
      MakeOption("ignore_fields", Option::Kind::kNames, "NAME,...",
                 "Keep these fields in meta, and do not interpret them",
                 ignore),
      MakeOption("symbols", Option::Kind::kValue, "LIST",
                 "The digits' symbols in order, such as ABCDEFGHI",
                 ParsingInto(&ReadOptions::symbols, sudoku::Symbols::Parse)),
      RulesOption());
}

Option RulesOption() {
  return MakeOption(
      "rules", Option::Kind::kJson, "JSON",
      R"(Rules for every puzzle, such as {"diagonals": true})",
      ParsingInto(&sudoku::ReadOptions::rules, sudoku::ParseRules));
}

Options VerdictOptions() {
  return Gather(
      MakeOption("only", Option::Kind::kNames, "VERDICT,...",
                 "Only records with these verdicts",
                 AddingTo(&Request::only, "verdict", sudoku::FindVerdict)),
      Choice("engine", &Request::engine, sudoku::ListEngines(),
             "Search engine (default auto)"),
      LimitOptions("puzzle"), StatsOption());
}

Option TechniquesOption() {
  return TechniqueList(
      "techniques",
      [](Request& request) -> auto& { return request.techniques; },
      "Use only these, such as naked-single,pointing,guess");
}

Options DifficultyOptions() {
  return Gather(
      MakeOption("grade", Option::Kind::kValue,
                 "easy|medium|hard|expert|extreme",
                 "Only puzzles of this grade",
                 [](const std::string& name, Request& request) {
                   return request.recipe.NarrowToGrade(name);
                 }),
      MakeOption("rating", Option::Kind::kValue, "A-B",
                 "Only puzzles rated in this range", ParseRatings),
      TechniqueList(
          "technique",
          [](Request& request) -> auto& { return request.recipe.required; },
          "Only puzzles whose solution uses all of these"));
}

}  // namespace gavotte::service
