// gavotte generate

#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <memory>
#include <random>
#include <thread>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/internal/text.h"
#include "sudoku/batch/pipeline.h"
#include "sudoku/generate/generator.h"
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
  uint64_t count = 1;
  uint64_t size = 9;
  uint64_t max_attempts = 20'000;
};

// What the batches of one run share.
struct Harvest {
  explicit Harvest(const GenerateFlags& flags)
      : flags(flags),
        format(FormatNamed(flags.output.format())),
        writer(format,
               !flags.fields.empty()
                   ? flags.fields
                   : std::vector{Field::kIndex, Field::kPuzzle, Field::kVerdict,
                                 Field::kSolution, Field::kRating,
                                 Field::kGrade, Field::kRules}),
        patience(std::min(absl::ToDoubleSeconds(flags.search.limits().timeout),
                          1e9)) {}

  const GenerateFlags& flags;
  const io::Format format;
  const io::RecordWriter writer;
  const double patience;  // Seconds without a new puzzle.
  Output output;
  Progress progress;
  absl::flat_hash_set<std::string> made;
  uint64_t attempts = 0;
  uint64_t failures = 0;  // Since the last new puzzle.
  std::atomic<double> last_success = 0;
  std::atomic<bool> done = false;
};

class GenerateJob final : public sudoku::batch::Job {
 public:
  explicit GenerateJob(Harvest& harvest)
      : harvest_(harvest),
        generator_(harvest.flags.recipe, LimitsOf(harvest)) {}

  bool Load(size_t wanted) override {
    constexpr size_t kMostAtOnce = 512;
    const GenerateFlags& flags = harvest_.flags;
    // The last attempts of a plain run need not be a whole batch.
    const uint64_t short_of =
        flags.count - std::min(flags.count, harvest_.attempts);
    count_ = std::min<uint64_t>(
        {wanted, kMostAtOnce, short_of > 0 ? short_of : kMostAtOnce});
    first_ = std::exchange(harvest_.attempts, harvest_.attempts + count_);
    return !harvest_.done && !StopFlag();
  }

  void Work() override { made_ = generator_.Attempt(first_, count_); }

  bool Finish() override {
    if (StopFlag()) return false;
    const GenerateFlags& flags = harvest_.flags;
    std::string text;
    for (size_t i = 0; i < made_.size() && !harvest_.done; ++i) {
      if (made_[i] &&
          harvest_.made.insert(sudoku::ToString(made_[i]->puzzle.clues))
              .second) {
        Write(*made_[i], text);
        harvest_.failures = 0;
      } else {
        ++harvest_.failures;
      }
      if (harvest_.made.size() == flags.count ||
          harvest_.failures >= flags.max_attempts)
        harvest_.done = true;
    }
    if (!text.empty()) {
      harvest_.last_success = harvest_.progress.seconds();
      harvest_.progress.Clear();
    }
    const bool written = harvest_.output.Write(text);
    harvest_.progress.Update(static_cast<double>(harvest_.made.size()) /
                                 static_cast<double>(flags.count),
                             harvest_.made.size(), "puzzle");
    return written && !harvest_.done;
  }

 private:
  static dlx::Limits LimitsOf(Harvest& harvest) {
    return {.max_nodes = harvest.flags.search.limits().max_nodes,
            .cancel = &harvest.done};
  }

  void Write(const sudoku::Generated& made, std::string& out) const {
    const io::Record record{.puzzle = made.puzzle,
                            .symbols = &io::Symbols::Standard(),
                            .index = harvest_.made.size()};
    if (harvest_.format == io::Format::kLine)
      return io::AppendGrid(made.puzzle.clues, record, io::Layout::kLine, out);
    if (harvest_.format == io::Format::kText)
      return absl::StrAppend(&out, record.index > 1 ? "\n" : "",
                             io::DrawGrid(record, made.puzzle.clues));
    io::Extras extras;
    if (harvest_.flags.recipe.is_graded()) {
      extras = {
          {Field::kRating, human::FormatRating(made.rating)},
          {Field::kGrade,
           text::JsonString(human::GradeName(human::GradeOf(made.rating)))}};
    }
    harvest_.writer.Append({record,
                            {.verdict = sudoku::Verdict::kUnique,
                             .count = 1,
                             .solution = made.solution},
                            extras},
                           out);
    if (record.index == 1 && harvest_.format == io::Format::kJson)
      out.erase(0, 1);
  }

  Harvest& harvest_;
  sudoku::Generator generator_;
  uint64_t first_ = 0;
  size_t count_ = 0;
  std::vector<std::optional<sudoku::Generated>> made_;
};

absl::Status CompleteRecipe(GenerateFlags& flags) {
  sudoku::Recipe& recipe = flags.recipe;
  absl::StatusOr<sudoku::Rules> rules =
      sudoku::Rules::Create(static_cast<int>(flags.size),
                            flags.read.rules.value_or(sudoku::RuleOptions()));
  if (!rules.ok()) return rules.status();
  recipe.rules = *std::move(rules);
  if (recipe.is_graded() && !human::KnowsRules(recipe.rules))
    return absl::InvalidArgumentError("puzzles with cages cannot be graded");
  if (recipe.least > recipe.most ||
      (recipe.required & ~human::TechniquesUpTo(recipe.most)).any()) {
    return absl::InvalidArgumentError(
        "no puzzle can have that grade, rating and technique at once");
  }
  const sudoku::Puzzle empty{recipe.rules,
                             sudoku::Grid(recipe.rules.num_cells())};
  if (!recipe.rules.is_classic() &&
      sudoku::Checker(flags.check_options(1)).Check(empty).verdict ==
          sudoku::Verdict::kUnsolvable) {
    return absl::InvalidArgumentError("no grid of that size obeys the rules");
  }
  return absl::OkStatus();
}

Exit Generate(GenerateFlags& flags) {
  if (absl::Status status = CompleteRecipe(flags); !status.ok())
    return Fail(status);
  Harvest harvest(flags);
  if (absl::Status status = harvest.output.Open(flags.output.path(), {});
      !status.ok())
    return Fail(status);
  const bool for_programs = IsForPrograms(harvest.format);
  if (for_programs) harvest.output.Write(harvest.writer.Header());
  {
    // One attempt at a large grid can take very long, so this cannot wait for
    // it.
    const std::jthread timer([&harvest](const std::stop_token& stop) {
      while (!stop.stop_requested() && !StopFlag() &&
             harvest.progress.seconds() - harvest.last_success <
                 harvest.patience) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
      }
      harvest.done = true;
    });
    sudoku::batch::RunPipeline(flags.search.threads(), [&harvest] {
      return std::make_unique<GenerateJob>(harvest);
    });
  }
  if (for_programs) harvest.output.Write(harvest.writer.Footer());
  harvest.progress.Clear();
  const bool met = harvest.made.size() == flags.count;
  if (!StopFlag()) {
    std::fprintf(stderr, "%s in %s, from --seed %s\n",
                 text::Plural(harvest.made.size(), "puzzle").c_str(),
                 FormatSeconds(harvest.progress.seconds()).c_str(),
                 std::to_string(flags.recipe.seed).c_str());
  }
  if (!met && !StopFlag()) {
    Warn(absl::StrCat("gave up: no new puzzle met the request within ",
                      harvest.failures >= flags.max_attempts
                          ? absl::StrCat("--max-attempts ", flags.max_attempts)
                          : absl::StrCat("--timeout ", harvest.patience),
                      "; ask for less, or raise the limit"));
  }
  return harvest.output.Close(met ? Exit::kOk : Exit::kUndecided);
}

// "3.0-4.4", or one rating.
absl::Status NarrowRatings(const std::string& range, sudoku::Recipe& recipe) {
  const size_t dash = range.find('-');
  double least = 0;
  double most = 0;
  if (!absl::SimpleAtod(range.substr(0, dash), &least) ||
      !absl::SimpleAtod(range.substr(dash + 1), &most) ||
      !(least >= 0 && least <= most && most < 100)) {
    return absl::InvalidArgumentError("must be like 3.0-4.4");
  }
  recipe.least = std::max<human::Rating>(
      {recipe.least, 1, static_cast<int>(std::lround(10 * least))});
  recipe.most = std::min<human::Rating>(
      recipe.most, static_cast<int>(std::lround(10 * most)));
  return absl::OkStatus();
}

absl::Status NarrowToGrade(const std::string& name, sudoku::Recipe& recipe) {
  for (int grade = 0; grade < human::kNumGrades; ++grade) {
    if (name != human::GradeName(grade)) continue;
    while (human::GradeOf(recipe.least) < grade || recipe.least == 0)
      ++recipe.least;
    while (human::GradeOf(recipe.most) > grade) --recipe.most;
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      "must be easy, medium, hard, expert or extreme");
}

}  // namespace

void DeclareGenerate(Command& root) {
  using sudoku::Symmetry;
  Command command =
      root.AddCommand("generate", "Make new proper puzzles", R"(Examples:
  gavotte generate --count 10 --grade hard --symmetry rotate180 --seed 1
  gavotte generate --technique x-wing --rules '{"diagonals": true}' --format jsonl)");
  const auto flags = std::make_shared<GenerateFlags>();
  flags->DeclareOutput(command);
  flags->DeclareRules(command);
  flags->search.set_timeout(absl::Seconds(60));
  flags->search.DeclareLimits(command, "puzzle");
  command.AddNumber("--count", flags->count, 1, dlx::kNoLimit,
                    "Puzzles to make (default 1)");
  command.AddNumber("--seed", flags->recipe.seed, 0, dlx::kNoLimit,
                    "The same seed gives the same puzzles (default: random)");
  command.AddNumber("--size", flags->size, sudoku::kMinSize, sudoku::kMaxSize,
                    "Cells in a row (default 9)");
  command.AddNumber("--max-attempts", flags->max_attempts, 1, dlx::kNoLimit,
                    "Give up after so many misses in a row (default 20000)");
  command.AddChoice<Symmetry>("--symmetry", flags->recipe.symmetry,
                              {{"none", Symmetry::kNone},
                               {"rotate180", Symmetry::kRotate180},
                               {"rotate90", Symmetry::kRotate90},
                               {"mirror", Symmetry::kMirror},
                               {"diagonal", Symmetry::kDiagonal}},
                              "The symmetry of the clues");
  command.AddOption("--grade", "easy|medium|hard|expert|extreme",
                    "Only puzzles of this grade",
                    [flags](const std::string& name) {
                      return NarrowToGrade(name, flags->recipe);
                    });
  command.AddOption("--rating", "A-B", "Only puzzles rated in this range",
                    [flags](const std::string& range) {
                      return NarrowRatings(range, flags->recipe);
                    });
  AddTechniquesOption(command, "--technique", flags->recipe.required,
                      "Only puzzles whose solution uses all of these");
  command.OnRun([flags] { return Generate(*flags); });
}

}  // namespace gavotte::cli
