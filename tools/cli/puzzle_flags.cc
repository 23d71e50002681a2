#include "tools/cli/puzzle_flags.h"

#include <algorithm>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"

namespace gavotte::cli {
namespace {

// Parses a list of names into `values`.
template <typename Value>
Command::Parse ListOf(const char* noun,
                      std::optional<Value> (*find)(std::string_view),
                      std::vector<Value>& values) {
  return [noun, find, &values](const std::string& list) {
    for (const absl::string_view part : absl::StrSplit(list, ',')) {
      const std::string_view name = text::Trim({part.data(), part.size()});
      const std::optional<Value> value = find(name);
      if (!value) {
        return absl::InvalidArgumentError(
            absl::StrCat("there is no ", noun, " ", text::Quote(name)));
      }
      if (std::count(values.begin(), values.end(), *value) == 0)
        values.push_back(*value);
    }
    return absl::OkStatus();
  };
}

template <typename Value>
Command::Parse Into(std::optional<Value>& target,
                    absl::StatusOr<Value> (*parse)(std::string_view)) {
  return [&target, parse](const std::string& text) {
    absl::StatusOr<Value> value = parse(text);
    if (value.ok()) target = *value;
    return value.status();
  };
}

// "3.0-4.4", or one rating.
absl::Status ParseRatings(const std::string& range, sudoku::Recipe& recipe) {
  const size_t dash = range.find('-');
  double lowest = 0;
  double highest = 0;
  if (!absl::SimpleAtod(range.substr(0, dash), &lowest) ||
      !absl::SimpleAtod(range.substr(dash + 1), &highest)) {
    return absl::InvalidArgumentError("must be like 3.0-4.4");
  }
  return recipe.NarrowToRatings(lowest, highest);
}

}  // namespace

void PuzzleFlags::Declare(Command& command,
                          const std::vector<std::string>& more_formats) {
  DeclareOutput(command, more_formats);
  DeclareInput(command);
}

void PuzzleFlags::DeclareOutput(Command& command,
                                const std::vector<std::string>& more_formats) {
  std::vector<std::string> formats = {"text", "line", "json", "jsonl", "csv"};
  formats.insert(formats.end(), more_formats.begin(), more_formats.end());

  output.Declare(command, formats);
  command.AddOption("--fields", "A,B",
                    "Only these fields, in this order (json, jsonl, csv)",
                    ListOf("field", sudoku::FindField, fields));
  search.DeclareThreads(command);
}

void PuzzleFlags::DeclareInput(Command& command) {
  command.AddFiles(files);
  command.AddChoice("--input-format", read.format, sudoku::ListInputFormats(),
                    "Input form (default: auto)");
  command.AddText("--puzzle-field", "NAME", read.puzzle_field,
                  "The field or column with the puzzle");
  command.AddText("--solution-field", "NAME", read.solution_field,
                  "The field or column with the claimed solution");
  command.AddOption(
      "--ignore-field", "NAME,...",
      "Keep these fields in meta, and do not interpret them",
      [this](const std::string& list) {
        for (const absl::string_view name : absl::StrSplit(list, ','))
          read.ignored_fields.emplace_back(
              text::Trim({name.data(), name.size()}));
        return absl::OkStatus();
      });
  command.AddOption("--symbols", "LIST",
                    "The digits' symbols in order, such as ABCDEFGHI",
                    Into(read.symbols, sudoku::Symbols::Parse));
  DeclareRules(command);
}

void PuzzleFlags::DeclareRules(Command& command) {
  command.AddOption("--rules", "JSON",
                    R"(Rules for every puzzle, such as {"diagonals": true})",
                    Into(read.rules, sudoku::ParseRules));
}

void PuzzleFlags::DeclareSearch(Command& command) {
  command.AddOption("--only", "VERDICT,...", "Only records with these verdicts",
                    ListOf("verdict", sudoku::FindVerdict, only));
  command.AddChoice("--engine", engine, sudoku::ListEngines(),
                    "Search engine (default auto)");
  search.DeclareLimits(command, "puzzle");
  search.DeclareStats(command);
}

void PuzzleFlags::DeclareTechniques(Command& command) {
  AddTechniquesOption(command, "--techniques", techniques,
                      "Use only these, such as naked-single,pointing,guess");
}

absl::Status PuzzleFlags::ValidateFields(
    const std::vector<sudoku::Field>& offered) const {
  if (!fields.empty() && !record_format())
    return absl::InvalidArgumentError(
        "--fields needs --format json, jsonl or csv");
  for (const sudoku::Field field : fields) {
    if (std::count(offered.begin(), offered.end(), field) > 0) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        "this command has no field ", text::Quote(sudoku::FieldName(field))));
  }
  return absl::OkStatus();
}

std::optional<sudoku::RecordFormat> PuzzleFlags::record_format() const {
  using enum sudoku::RecordFormat;
  return FindNamed<sudoku::RecordFormat>(
      {{kJson, "json"}, {kJsonLines, "jsonl"}, {kCsv, "csv"}}, output.format());
}

std::vector<std::string> PuzzleFlags::paths() const {
  return files.empty() ? std::vector<std::string>{"-"} : files;
}

sudoku::BatchOptions PuzzleFlags::batch_options(sudoku::Question question,
                                                uint64_t max_solutions) const {
  if (engine == sudoku::Engine::kSat) WarnIfNoSatEngine();
  return {.question = question,
          .check = {engine, max_solutions, search.limits()},
          .techniques =
              techniques.empty() ? sudoku::TechniqueSet::All() : techniques,
          .threads = search.threads()};
}

sudoku::Reader PuzzleFlags::NewReader(
    const std::vector<std::string>& paths) const {
  std::vector<sudoku::Input> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths)
    inputs.push_back(sudoku::Input::File(path));
  return sudoku::Reader(std::move(inputs), read);
}

void AddDifficultyOptions(Command& command, sudoku::Recipe& recipe) {
  command.AddOption("--grade", "easy|medium|hard|expert|extreme",
                    "Only puzzles of this grade",
                    [&recipe](const std::string& name) {
                      return recipe.NarrowToGrade(name);
                    });
  command.AddOption("--rating", "A-B", "Only puzzles rated in this range",
                    [&recipe](const std::string& range) {
                      return ParseRatings(range, recipe);
                    });
  AddTechniquesOption(command, "--technique", recipe.required,
                      "Only puzzles whose solution uses all of these");
}

void AddTechniquesOption(Command& command, const std::string& name,
                         sudoku::TechniqueSet& set, const std::string& help) {
  // A few names to a line, since the help is not wrapped.
  constexpr size_t kNamesPerLine = 3;
  std::string listing;
  size_t listed = 0;
  for (const std::string& technique : sudoku::TechniqueSet::All().Names()) {
    absl::StrAppend(&listing, listed == 0 ? "" : ",",
                    listed % kNamesPerLine == 0 ? "\n  " : " ", technique);
    ++listed;
  }
  command.AddOption(
      name, "LIST", help + listing, [&set](const std::string& list) {
        for (const absl::string_view word : absl::StrSplit(list, ',')) {
          const absl::StatusOr<sudoku::Technique> technique =
              sudoku::FindTechnique({word.data(), word.size()});
          if (!technique.ok()) return technique.status();
          set.Add(*technique);
        }
        return absl::OkStatus();
      });
}

}  // namespace gavotte::cli
