// gavotte generate

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <random>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/file.h"
#include "sudoku/generate.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"
#include "tools/cli/puzzle_run.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

struct GenerateFlags : PuzzleFlags {
  sudoku::Recipe recipe{.seed = std::random_device()()};
  sudoku::GenerateOptions options;
  uint64_t size = 0;  // By default 9, or that of the pattern.
  std::string pattern;
};

// Nothing is written before the first puzzle or the end, so that an impossible
// request leaves the output empty.
class GeneratedWriter {
 public:
  GeneratedWriter(const GenerateFlags& flags, std::vector<Field> fields)
      : is_lines_(flags.output.format() == "line") {
    if (const auto format = flags.record_format())
      writer_.emplace(*format, std::move(fields));
  }

  uint64_t written() const { return written_; }

  std::string Format(const sudoku::Generated& made) {
    const sudoku::Record record{.puzzle = made.puzzle, .index = ++written_};
    std::string text;
    if (writer_) {
      const sudoku::CheckResult result{.verdict = sudoku::Verdict::kUnique,
                                       .count = 1,
                                       .solution = made.solution};
      writer_->Append(
          {record, result, made.difficulty ? &*made.difficulty : nullptr},
          text);
      return (written_ == 1 ? writer_->Header()
                            : std::string(writer_->separator())) +
             text;
    }
    (is_lines_ ? AppendRecordLine : AppendRecordText)(record, text);
    return text.substr(!is_lines_ && written_ == 1 ? 1 : 0);
  }

  std::string Ending() const {
    if (!writer_) return "";
    return (written_ == 0 ? writer_->Header() : "") + writer_->Footer();
  }

 private:
  bool is_lines_;
  std::optional<sudoku::RecordWriter> writer_;
  uint64_t written_ = 0;
};

absl::Status CompleteRequest(GenerateFlags& flags) {
  flags.options.threads = flags.search.threads();
  flags.options.limits = flags.search.limits();
  int size = 9;
  if (!flags.pattern.empty()) {
    constexpr size_t kMostBytes = size_t{1} << 20;
    std::error_code ignored;
    const absl::StatusOr<std::string> text =
        flags.pattern == "-" || std::filesystem::exists(flags.pattern, ignored)
            ? sudoku::ReadWholeFile(flags.pattern, kMostBytes, StopFlag())
            : flags.pattern;
    const absl::StatusOr<std::vector<bool>> pattern =
        text.ok() ? sudoku::ParsePattern(*text) : text.status();
    if (!pattern.ok())
      return absl::InvalidArgumentError(
          absl::StrCat("--pattern ", text::Quote(flags.pattern), ": ",
                       pattern.status().message()));
    flags.recipe.pattern = *pattern;
    size = static_cast<int>(std::lround(std::sqrt(pattern->size())));
  }
  absl::StatusOr<sudoku::Rules> rules = sudoku::Rules::Create(
      flags.size != 0 ? static_cast<int>(flags.size) : size,
      flags.read.rules.value_or(sudoku::RuleOptions()));
  if (!rules.ok()) return rules.status();
  flags.recipe.rules = *std::move(rules);
  return absl::OkStatus();
}

void WarnOfGivingUp(const GenerateFlags& flags, dlx::Stop stop) {
  const sudoku::GenerateOptions& options = flags.options;
  Warn(absl::StrCat(
      "gave up: no new puzzle met the request within ",
      stop == dlx::Stop::kBudget
          ? absl::StrCat("--max-attempts ", options.max_attempts)
          : absl::StrCat("--timeout ",
                         absl::ToDoubleSeconds(options.limits.timeout)),
      flags.pattern.empty()
          ? "; ask for less"
          : "; the pattern may have no proper puzzle: add clues",
      ", or raise the limit"));
}

Exit Generate(GenerateFlags& flags) {
  const std::vector fields = {Field::kIndex,    Field::kPuzzle, Field::kVerdict,
                              Field::kSolution, Field::kRating, Field::kGrade,
                              Field::kRules};
  // A drawing in text would not show the layout, which is the puzzle.
  if (flags.recipe.variant != sudoku::Variant::kNone)
    flags.output.set_default("jsonl");
  Output output;
  absl::Status status = flags.ValidateFields(fields);
  if (status.ok()) status = CompleteRequest(flags);
  if (status.ok()) status = output.Open(flags.output, {flags.pattern});
  if (!status.ok()) return Fail(status);

  GeneratedWriter writer(flags, flags.fields.empty() ? fields : flags.fields);
  Progress progress;
  const absl::StatusOr<dlx::Stop> ended = sudoku::Generate(
      flags.recipe, flags.options,
      [&](std::span<const sudoku::Generated> batch) {
        std::string text;
        for (const sudoku::Generated& made : batch) text += writer.Format(made);
        if (!text.empty()) progress.Clear();
        const bool go_on = output.Write(text);
        progress.Update(static_cast<double>(writer.written()) /
                            static_cast<double>(flags.options.count),
                        writer.written(), "puzzle");
        return go_on;
      });
  progress.Clear();
  if (!ended.ok()) return Fail(ended.status());
  const dlx::Stop stop = *ended;
  output.Write(writer.Ending());
  if (!flags.record_format() &&
      (!flags.recipe.rules.is_classic() ||
       flags.recipe.variant != sudoku::Variant::kNone))
    WarnOfAppendedRules(writer.written());
  if (stop != dlx::Stop::kCancelled) {
    std::fprintf(stderr, "%s in %s, from --seed %s\n",
                 text::Plural(writer.written(), "puzzle").c_str(),
                 FormatSeconds(progress.seconds()).c_str(),
                 std::to_string(flags.recipe.seed).c_str());
    if (dlx::IsUndecided(stop)) WarnOfGivingUp(flags, stop);
  }
  if (!dlx::IsUndecided(stop)) return output.Close(Exit::kOk);
  return output.Close(Exit::kUndecided, writer.written() > 0
                                            ? Extent::kCutShort
                                            : Extent::kWorthless);
}

}  // namespace

void DeclareGenerate(Command& root) {
  Command command =
      root.AddCommand("generate", "Make new proper puzzles", R"(Examples:
  gavotte generate --count 10 --grade hard --symmetry rotate180 --seed 1
  gavotte generate --technique x-wing --rules '{"diagonals": true}' --format jsonl
  gavotte generate --pattern data/medium.board
  gavotte generate --variant killer --count 4 --output killers.json)");
  const auto flags = std::make_shared<GenerateFlags>();
  flags->DeclareOutput(command);
  flags->DeclareRules(command);
  flags->search.set_timeout(absl::Seconds(60));
  flags->search.DeclareLimits(command, "puzzle");
  command.AddNumber("--count", flags->options.count, 1, dlx::kNoLimit,
                    "Puzzles to make (default 1)");
  command.AddNumber("--seed", flags->recipe.seed, 0, dlx::kNoLimit,
                    "The same seed gives the same puzzles (default: random)");
  command.AddNumber("--size", flags->size, sudoku::kMinSize, sudoku::kMaxSize,
                    "Cells in a row (default 9)");
  command.AddNumber("--max-attempts", flags->options.max_attempts, 1,
                    dlx::kNoLimit,
                    "Give up after so many misses in a row (default 20000)");
  command.AddChoice("--symmetry", flags->recipe.symmetry,
                    sudoku::ListSymmetries(),
                    "The symmetry of the clues (default none)");
  AddDifficultyOptions(command, flags->recipe);
  command.AddText(
      "--pattern", "GRID", flags->pattern,
      "Clues in just the cells that are not blank in this grid or file");
  command.AddChoice("--variant", flags->recipe.variant, sudoku::ListVariants(),
                    "Invent a layout for each puzzle");
  command.OnRun([flags] { return Generate(*flags); });
}

}  // namespace gavotte::cli
