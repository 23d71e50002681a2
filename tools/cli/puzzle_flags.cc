#include "tools/cli/puzzle_flags.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/io/rules_json.h"

namespace gavotte::cli {
namespace {

namespace io = sudoku::io;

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
                    ListOf("field", io::FindField, fields));
  search.DeclareThreads(command);
}

void PuzzleFlags::DeclareInput(Command& command) {
  using io::InputFormat;
  command.AddFiles(files);
  command.AddChoice<InputFormat>("--input-format", read.format,
                                 {{"auto", InputFormat::kAuto},
                                  {"text", InputFormat::kText},
                                  {"line", InputFormat::kText},
                                  {"json", InputFormat::kJson},
                                  {"jsonl", InputFormat::kJson},
                                  {"csv", InputFormat::kCsv},
                                  {"xml", InputFormat::kXml}},
                                 "Input form (default: by content)");
  command.AddText("--puzzle-field", "NAME", read.puzzle_field,
                  "The field or column with the puzzle");
  command.AddText("--solution-field", "NAME", read.solution_field,
                  "The field or column with the claimed solution");
  command.AddOption("--symbols", "LIST",
                    "The digits' symbols in order, such as ABCDEFGHI",
                    Into(read.symbols, io::Symbols::Parse));
  DeclareRules(command);
  read.warn = Warn;
}

void PuzzleFlags::DeclareRules(Command& command) {
  command.AddOption("--rules", "JSON",
                    R"(Rules for every puzzle, such as {"diagonals": true})",
                    Into(read.rules, io::ParseRules));
}

void PuzzleFlags::DeclareSearch(Command& command) {
  using sudoku::Engine;
  command.AddOption("--only", "VERDICT,...", "Only records with these verdicts",
                    ListOf("verdict", io::FindVerdict, only));
  command.AddChoice<Engine>("--engine", engine,
                            {{"auto", Engine::kAuto},
                             {"simd", Engine::kSimd},
                             {"dlx", Engine::kDlx},
                             {"backtrack", Engine::kBacktrack},
                             {"sat", Engine::kSat}},
                            "Search engine (default auto)");
  search.DeclareLimits(command, "puzzle");
  search.DeclareStats(command);
}

absl::Status PuzzleFlags::ValidateFields(
    const std::vector<io::Field>& offered) const {
  if (!fields.empty() && !IsForPrograms(format()))
    return absl::InvalidArgumentError(
        "--fields needs --format json, jsonl or csv");
  for (const io::Field field : fields) {
    if (std::count(offered.begin(), offered.end(), field) > 0) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        "this command has no field ", text::Quote(io::FieldName(field))));
  }
  return absl::OkStatus();
}

io::Format PuzzleFlags::format() const {
  using io::Format;
  const std::string name = output.format();
  if (name == "line") return Format::kLine;
  if (name == "json") return Format::kJson;
  if (name == "jsonl") return Format::kJsonLines;
  if (name == "html" || name == "svg") return Format::kHtml;
  return name == "csv" ? Format::kCsv : Format::kText;
}

std::vector<std::string> PuzzleFlags::paths() const {
  return files.empty() ? std::vector<std::string>{"-"} : files;
}

sudoku::CheckOptions PuzzleFlags::check_options(uint64_t max_solutions) const {
  if (engine == sudoku::Engine::kSat) WarnIfNoSatEngine();
  return {.engine = engine,
          .max_solutions = max_solutions,
          .limits = search.limits()};
}

std::vector<io::Reader::Input> InputsOf(const std::vector<std::string>& paths) {
  std::vector<io::Reader::Input> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths)
    inputs.push_back(io::Reader::File(path));
  return inputs;
}

}  // namespace gavotte::cli
