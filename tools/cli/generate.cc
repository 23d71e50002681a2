// gavotte generate

#include <cstdio>
#include <memory>
#include <random>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/generate/harvest.h"
#include "sudoku/human/wording.h"
#include "sudoku/io/drawing.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"
#include "tools/cli/rating_task.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

using io::Field;

struct GenerateFlags : PuzzleFlags {
  sudoku::Recipe recipe{.seed = std::random_device()()};
  sudoku::HarvestOptions harvest;
  uint64_t size = 9;
};

class GeneratedWriter {
 public:
  GeneratedWriter(const GenerateFlags& flags, std::vector<Field> fields)
      : graded_(flags.recipe.is_graded()),
        format_(flags.format()),
        writer_(format_, std::move(fields)) {}

  std::string Header() const {
    return IsForPrograms(format_) ? writer_.Header() : "";
  }
  std::string Footer() const {
    return IsForPrograms(format_) ? writer_.Footer() : "";
  }
  uint64_t written() const { return written_; }

  void Append(const sudoku::Generated& made, std::string& out) {
    const io::Record record{.puzzle = made.puzzle,
                            .symbols = &io::Symbols::Standard(),
                            .index = ++written_};
    if (format_ == io::Format::kLine)
      return io::AppendGrid(made.puzzle.clues, record, io::Layout::kLine, out);
    if (format_ == io::Format::kText)
      return absl::StrAppend(&out, record.index > 1 ? "\n" : "",
                             io::DrawGrid(record, made.puzzle.clues));
    io::Extras extras;
    if (graded_) {
      extras = {
          {Field::kRating, human::FormatRating(made.rating)},
          {Field::kGrade,
           text::JsonString(human::GradeName(human::GradeOf(made.rating)))}};
    }
    writer_.Append({record,
                    {.verdict = sudoku::Verdict::kUnique,
                     .count = 1,
                     .solution = made.solution},
                    extras},
                   out);
    if (record.index == 1 && format_ == io::Format::kJson) out.erase(0, 1);
  }

 private:
  bool graded_;
  io::Format format_;
  io::RecordWriter writer_;
  uint64_t written_ = 0;
};

absl::Status CompleteRequest(GenerateFlags& flags) {
  flags.harvest.threads = flags.search.threads();
  flags.harvest.limits = flags.search.limits();
  absl::StatusOr<sudoku::Rules> rules =
      sudoku::Rules::Create(static_cast<int>(flags.size),
                            flags.read.rules.value_or(sudoku::RuleOptions()));
  if (!rules.ok()) return rules.status();
  flags.recipe.rules = *std::move(rules);
  return flags.recipe.Validate(flags.search.limits());
}

void WarnOfGivingUp(const sudoku::HarvestOptions& harvest, dlx::Stop stop) {
  Warn(absl::StrCat(
      "gave up: no new puzzle met the request within ",
      stop == dlx::Stop::kBudget
          ? absl::StrCat("--max-attempts ", harvest.max_attempts)
          : absl::StrCat("--timeout ",
                         absl::ToDoubleSeconds(harvest.limits.timeout)),
      "; ask for less, or raise the limit"));
}

Exit Generate(GenerateFlags& flags) {
  const std::vector fields = {Field::kIndex,    Field::kPuzzle, Field::kVerdict,
                              Field::kSolution, Field::kRating, Field::kGrade,
                              Field::kRules};
  Output output;
  absl::Status status = flags.ValidateFields(fields);
  if (status.ok()) status = CompleteRequest(flags);
  if (status.ok()) status = output.Open(flags.output.path(), {});
  if (!status.ok()) return Fail(status);

  GeneratedWriter writer(flags, flags.fields.empty() ? fields : flags.fields);
  Progress progress;
  output.Write(writer.Header());
  const dlx::Stop stop = sudoku::Harvest(
      flags.recipe, flags.harvest,
      [&](std::span<const sudoku::Generated> batch) {
        std::string text;
        for (const sudoku::Generated& made : batch) writer.Append(made, text);
        if (!text.empty()) progress.Clear();
        const bool go_on = output.Write(text);
        progress.Update(static_cast<double>(writer.written()) /
                            static_cast<double>(flags.harvest.count),
                        writer.written(), "puzzle");
        return go_on;
      });
  output.Write(writer.Footer());
  progress.Clear();
  if (stop != dlx::Stop::kCancelled) {
    std::fprintf(stderr, "%s in %s, from --seed %s\n",
                 text::Plural(writer.written(), "puzzle").c_str(),
                 FormatSeconds(progress.seconds()).c_str(),
                 std::to_string(flags.recipe.seed).c_str());
    if (dlx::IsUndecided(stop)) WarnOfGivingUp(flags.harvest, stop);
  }
  return output.Close(dlx::IsUndecided(stop) ? Exit::kUndecided : Exit::kOk);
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

void DeclareGenerate(Command& root) {
  Command command =
      root.AddCommand("generate", "Make new proper puzzles", R"(Examples:
  gavotte generate --count 10 --grade hard --symmetry rotate180 --seed 1
  gavotte generate --technique x-wing --rules '{"diagonals": true}' --format jsonl)");
  const auto flags = std::make_shared<GenerateFlags>();
  flags->DeclareOutput(command);
  flags->DeclareRules(command);
  flags->search.set_timeout(absl::Seconds(60));
  flags->search.DeclareLimits(command, "puzzle");
  command.AddNumber("--count", flags->harvest.count, 1, dlx::kNoLimit,
                    "Puzzles to make (default 1)");
  command.AddNumber("--seed", flags->recipe.seed, 0, dlx::kNoLimit,
                    "The same seed gives the same puzzles (default: random)");
  command.AddNumber("--size", flags->size, sudoku::kMinSize, sudoku::kMaxSize,
                    "Cells in a row (default 9)");
  command.AddNumber("--max-attempts", flags->harvest.max_attempts, 1,
                    dlx::kNoLimit,
                    "Give up after so many misses in a row (default 20000)");
  command.AddOption("--symmetry", "none|rotate180|rotate90|mirror|diagonal",
                    "The symmetry of the clues (default none)",
                    [flags](const std::string& name) {
                      return flags->recipe.SetSymmetry(name);
                    });
  command.AddOption("--grade", "easy|medium|hard|expert|extreme",
                    "Only puzzles of this grade",
                    [flags](const std::string& name) {
                      return flags->recipe.NarrowToGrade(name);
                    });
  command.AddOption("--rating", "A-B", "Only puzzles rated in this range",
                    [flags](const std::string& range) {
                      return ParseRatings(range, flags->recipe);
                    });
  AddTechniquesOption(command, "--technique", flags->recipe.required,
                      "Only puzzles whose solution uses all of these");
  command.OnRun([flags] { return Generate(*flags); });
}

}  // namespace gavotte::cli
