// generate: new proper puzzles.

#include <cmath>
#include <optional>
#include <random>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/generate.h"
#include "tools/service/inputs.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

constexpr int kSecondsForAPuzzle = 60;  // Unless the request has a time-out.

// Nothing is written before the first puzzle or the end, so that an impossible
// request leaves the output empty.
class GeneratedWriter {
 public:
  GeneratedWriter(Session& session, std::optional<sudoku::RecordWriter> writer)
      : session_(session), writer_(std::move(writer)) {}

  uint64_t written() const { return written_; }
  bool writes_grids() const { return !writer_; }

  // Returns whether to go on.
  bool Write(std::span<const sudoku::Generated> batch) {
    std::string text;
    for (const sudoku::Generated& made : batch) {
      const sudoku::Record record{.puzzle = made.puzzle, .index = ++written_};
      const sudoku::CheckResult result{.verdict = sudoku::Verdict::kUnique,
                                       .count = 1,
                                       .solution = made.solution};
      const Report report{record, result,
                          made.difficulty ? &*made.difficulty : nullptr};
      if (session_.gives_reports()) {
        session_.GiveReports({&report, 1});
      } else {
        text += Format(report);
      }
    }
    const bool go_on = session_.Write(text);
    session_.ShowProgress(
        {.fraction = static_cast<double>(written_) /
                     static_cast<double>(session_.request().count),
         .count = written_,
         .noun = "puzzle"});
    return go_on;
  }

  void End() {
    if (writer_)
      session_.Write((written_ == 0 ? writer_->Header() : "") +
                     writer_->Footer());
  }

 private:
  std::string Format(const Report& report) const {
    const bool is_first = written_ == 1;
    std::string text;
    if (writer_) {
      writer_->Append(report, text);
      return (is_first ? writer_->Header()
                       : std::string(writer_->separator())) +
             text;
    }
    const bool is_lines = session_.format() == "line";
    (is_lines ? AppendRecordLine : AppendRecordText)(report.record, text);
    return text.substr(!is_lines && is_first ? 1 : 0);
  }

  Session& session_;
  const std::optional<sudoku::RecordWriter> writer_;
  uint64_t written_ = 0;
};

// "36-40", or one number.
absl::Status ParseClues(const std::string& text, Request& request) {
  const size_t dash = text.find('-');
  sudoku::ClueRange range;
  if (!absl::SimpleAtoi(text.substr(0, dash), &range.least) ||
      !absl::SimpleAtoi(dash == text.npos ? text : text.substr(dash + 1),
                        &range.most) ||
      range.least > range.most)
    return absl::InvalidArgumentError(
        "must be a whole number, or a rising range like 36-40");
  request.recipe.clues = range;
  return absl::OkStatus();
}

absl::StatusOr<sudoku::Recipe> RecipeOf(const Session& session) {
  const Request& request = session.request();
  sudoku::Recipe recipe = request.recipe;
  recipe.seed = request.seed ? *request.seed : std::random_device()();
  if (!request.pattern.empty()) {
    constexpr size_t kMostBytes = size_t{1} << 20;
    const sudoku::Input& input = request.pattern.inputs.at(0);
    const absl::StatusOr<std::string> text =
        ReadWhole(input, kMostBytes, session.cancel_flag());
    const absl::StatusOr<std::vector<bool>> pattern =
        text.ok() ? sudoku::ParsePattern(*text) : text.status();
    if (!pattern.ok())
      return absl::InvalidArgumentError(
          absl::StrCat("`pattern` ", text::Quote(input.name), ": ",
                       pattern.status().message()));
    recipe.pattern = *pattern;
  }
  const auto rules_of_size = [&](std::optional<int> size) {
    return sudoku::RulesOfVariant(
        recipe.variant, size,
        request.read.rules.value_or(sudoku::RuleOptions()));
  };
  absl::StatusOr<sudoku::Rules> rules = rules_of_size(request.size);
  // A pattern gives the size, unless it spans several grids.
  if (!request.size && !recipe.pattern.empty() &&
      (!rules.ok() || rules->board().grids().size() == 1))
    rules = rules_of_size(
        static_cast<int>(std::lround(std::sqrt(recipe.pattern.size()))));
  if (!rules.ok()) return rules.status();
  recipe.rules = *std::move(rules);
  return recipe;
}

std::string DescribeGivingUp(const sudoku::Recipe& recipe,
                             const sudoku::GenerateOptions& options,
                             dlx::Stop stop) {
  return absl::StrCat(
      "gave up: no new puzzle met the request within ",
      stop == dlx::Stop::kBudget
          ? absl::StrCat("`max_attempts=", options.max_attempts, "`")
          : absl::StrCat("`timeout=",
                         absl::ToDoubleSeconds(options.limits.timeout), "`"),
      recipe.pattern.empty()
          ? "; ask for less"
          : "; the pattern may have no proper puzzle: add clues",
      ", or raise the limit");
}

Outcome GeneratePuzzles(Session& session) {
  const Request& request = session.request();
  auto record_writer = ChooseWriter(session, request.task->record);
  if (!record_writer.ok()) return Failure(record_writer.status());
  const absl::StatusOr<sudoku::Recipe> recipe = RecipeOf(session);
  if (!recipe.ok()) return Failure(recipe.status());
  if (absl::Status status = session.Begin(); !status.ok())
    return Failure(status);

  sudoku::GenerateOptions options{request.count, request.max_attempts,
                                  request.threads, session.limits()};
  options.limits.timeout =
      request.timeout.value_or(absl::Seconds(kSecondsForAPuzzle));
  GeneratedWriter writer(session, *std::move(record_writer));
  const absl::StatusOr<dlx::Stop> stop = sudoku::Generate(
      *recipe, options, [&](std::span<const sudoku::Generated> batch) {
        return writer.Write(batch);
      });
  if (!stop.ok()) return Failure(stop.status());
  writer.End();
  if (writer.writes_grids() && (!recipe->rules.is_classic() ||
                                recipe->variant != sudoku::Variant::kNone))
    WarnOfAppendedRules(writer.written(), session);
  if (*stop != dlx::Stop::kCancelled) {
    session.SumUp(session.Reword(absl::StrCat(
        text::Plural(writer.written(), "puzzle"), " in ",
        FormatSeconds(session.seconds()), ", from `seed=", recipe->seed, "`")));
    if (dlx::IsUndecided(*stop))
      session.Warn(DescribeGivingUp(*recipe, options, *stop));
  }
  if (!dlx::IsUndecided(*stop)) return {};
  return {
      .code = Code::kUndecided,
      .extent = writer.written() > 0 ? Extent::kCutShort : Extent::kWorthless,
      .stop = *stop};
}

}  // namespace

Task GenerateTask() {
  return {
      .name = "generate",
      .about = "Make new proper puzzles",
      .options = Gather(
          RecordOptions(), RulesOption(),
          LimitOptions("puzzle", absl::StrCat(kSecondsForAPuzzle)),
          Number("count", &Request::count, 1, dlx::kNoLimit,
                 "Puzzles to make (default 1)"),
          Number("seed", &Request::seed, 0, dlx::kNoLimit,
                 "The same seed gives the same puzzles (default: random)"),
          Number("size", &Request::size, sudoku::kMinSize, sudoku::kMaxSize,
                 "Cells in a row (default 9, or 6 for kenken)"),
          Number("max_attempts", &Request::max_attempts, 1, dlx::kNoLimit,
                 "Give up after so many misses in a row (default 20000)"),
          Choice(
              "symmetry",
              [](Request& request) -> auto& { return request.recipe.symmetry; },
              sudoku::ListSymmetries(),
              "The symmetry of the clues (default none)"),
          MakeOption("clues", Option::Kind::kValue, "A-B",
                     "So many clues, such as 36-40 or 30 (default: only those "
                     "that are needed)",
                     ParseClues),
          DifficultyOptions(),
          Option{.name = "pattern",
                 .kind = Option::Kind::kGrid,
                 .placeholder = "GRID",
                 .about = "Clues in just the cells that are not blank in this "
                          "grid or file",
                 .source = &Request::pattern},
          Choice(
              "variant",
              [](Request& request) -> auto& { return request.recipe.variant; },
              sudoku::ListVariants(),
              "The kind of puzzle, on top of any rules")),
      .run = GeneratePuzzles,
      .reads = Task::Reads::kNothing,
      .record = sudoku::RecordKind::kGenerate};
}

}  // namespace gavotte::service
