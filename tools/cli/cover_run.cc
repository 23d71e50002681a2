#include "tools/cli/cover_run.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "sudoku/file.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {

void CoverFlags::Declare(Command& command) {
  output.Declare(command, {"text", "json", "jsonl"});
  DeclareInput(command);
}

void CoverFlags::DeclareInput(Command& command) {
  command.AddFile(file);
  command.AddChoice("--input-format", input_format, dlx::ListFormats(),
                    "Input form (default: auto)");
}

void CoverFlags::DeclareSearch(Command& command) {
  search.DeclareThreads(command);
  search.DeclareLimits(command, "problem");
  search.DeclareStats(command);
  command.AddChoice("--engine", engine, dlx::ListEngines(),
                    "Search engine (default auto)");
}

void CoverFlags::DeclareShard(Command& command) {
  command.AddOption(
      "--shard", "K/N", "Search only part K of N; the parts add up",
      [this](const std::string& text) {
        const size_t slash = text.find('/');
        const bool valid =
            slash != text.npos &&
            absl::SimpleAtoi(text.substr(0, slash), &shard.number) &&
            absl::SimpleAtoi(text.substr(slash + 1), &shard.count) &&
            shard.number >= 1 && shard.number <= shard.count;
        return valid ? absl::OkStatus()
                     : absl::InvalidArgumentError(
                           "must be like 2/5, with K from 1 to N");
      });
}

absl::Status ParseOptionList(const std::string& list,
                             std::vector<dlx::OptionId>& options) {
  for (const absl::string_view number :
       absl::StrSplit(list, absl::ByAnyChar(", []"), absl::SkipEmpty())) {
    if (!absl::SimpleAtoi(number, &options.emplace_back()))
      return absl::InvalidArgumentError("must be numbers, like 0,3,4");
  }
  return absl::OkStatus();
}

void CoverFlags::DeclareAssumptions(Command& command) {
  command.AddOption("--force", "A,B",
                    "Only solutions with these options, numbered from 0",
                    [this](const std::string& list) {
                      return ParseOptionList(list, forced);
                    });
  command.AddOption("--forbid", "A,B", "Only solutions without these options",
                    [this](const std::string& list) {
                      return ParseOptionList(list, forbidden);
                    });
}

void AddStats(uint64_t nodes, double seconds, text::Json& result) {
  constexpr double kMicroseconds = 1e6;
  result["nodes"] = nodes;
  result["seconds"] = std::round(seconds * kMicroseconds) / kMicroseconds;
}

Extent ExtentOf(dlx::Stop stop, bool found_any) {
  if (!dlx::IsUndecided(stop)) return Extent::kWhole;
  return found_any ? Extent::kCutShort : Extent::kWorthless;
}

CoverRun::CoverRun(const CoverFlags& flags, dlx::Problem problem,
                   dlx::Layout layout)
    : flags_(flags),
      problem_(std::move(problem)),
      layout_(layout),
      format_(flags.output.format()) {}

Exit CoverRun::Run(const CoverFlags& flags,
                   const std::function<Exit(CoverRun&)>& work) {
  const std::string name = flags.file == "-" ? "<stdin>" : flags.file;
  std::vector<std::string> warnings;
  dlx::Layout layout;
  const absl::StatusOr<dlx::Problem> problem = sudoku::ReadProblemFile(
      flags.file, flags.input_format, warnings, StopFlag(), &layout);
  if (WasInterrupted()) return Exit::kInterrupted;
  if (!problem.ok())
    return Fail(absl::StrCat(name, ": ", problem.status().message()));
  for (const std::string& warning : warnings)
    Warn(absl::StrCat(name, ": warning: ", warning));

  CoverRun run(flags, *problem, layout);
  if (absl::Status status = run.output_.Open(flags.output, {flags.file});
      !status.ok())
    return Fail(status);
  const Exit exit = work(run);
  return run.output_.Close(
      exit, exit == Exit::kError ? Extent::kWorthless : run.extent_);
}

std::string CoverRun::Describe(dlx::OptionId option) const {
  const std::string_view name = problem_.option_name(option);
  return text::Printable(absl::StrCat(text::Absl(name),
                                      name.empty() ? "" : ": ",
                                      dlx::FormatOption(problem_, option)));
}

dlx::SearchOptions CoverRun::SearchOptions(bool whole_tree) {
  const auto show = [this, whole_tree](uint64_t nodes) {
    if (!pending_.empty()) Flush();
    if (!progress_.due()) return;
    if (whole_tree && !expected_nodes_) {
      const dlx::SearchOptions briefly{
          .limits = {.timeout = absl::Milliseconds(50)},
          .forced = flags_.forced,
          .forbidden = flags_.forbidden};
      expected_nodes_ =
          base::Unwrap(dlx::EstimateSearch(problem_, briefly, 1000, 0)).nodes /
          flags_.shard.count;
    }
    progress_.Update(
        whole_tree ? static_cast<double>(nodes / (*expected_nodes_ + 1)) : 0,
        nodes, "node", bounds_);
  };
  const auto note_bounds = [this](int64_t least, std::optional<int64_t> best) {
    if (!progress_.due()) return;
    bounds_ = absl::StrCat("lower bound ", least, ", ");
    if (!best) return;
    const auto cost = static_cast<double>(*best);
    absl::StrAppendFormat(&bounds_, "best %d, gap %.2f%%, ", *best,
                          100 * (cost - static_cast<double>(least)) /
                              std::max(std::abs(cost), 1.0));
  };
  return {.engine = flags_.engine,
          .threads = flags_.search.threads(),
          .limits = flags_.search.limits(),
          .shard = flags_.shard,
          .on_progress = show,
          .forced = flags_.forced,
          .forbidden = flags_.forbidden,
          .on_bounds = note_bounds};
}

std::string CoverRun::Format(text::Json result, uint64_t nodes) const {
  if (flags_.search.stats()) AddStats(nodes, progress_.seconds(), result);
  return text::DumpSpaced(result);
}

void CoverRun::WriteResult(const std::string& words, const std::string& json) {
  WriteText((is_text() ? words : json) + "\n");
}

void CoverRun::WriteText(const std::string& text) {
  if (WasInterrupted()) return;
  pending_ = text;
  Flush();
}

bool CoverRun::WriteSolution(const dlx::Solution& solution,
                             std::optional<int64_t> lower_bound) {
  int64_t cost = 0;
  for (const dlx::OptionId option : solution) cost += problem_.cost(option);
  if (!is_text()) {
    // Put together by hand, since there may be millions.
    const auto append_name = [this](std::string* out, dlx::OptionId option) {
      const std::string_view name = problem_.option_name(option);
      *out += name.empty() ? "null" : text::JsonString(name);
    };
    return WriteRow(absl::StrCat(
        R"({"options": [)", absl::StrJoin(solution, ", "),
        problem_.has_option_names()
            ? R"(], "names": [)" + absl::StrJoin(solution, ", ", append_name)
            : "",
        R"(], "cost": )", cost,
        lower_bound ? absl::StrCat(R"(, "proved": false, "lower_bound": )",
                                   *lower_bound, "}")
                    : "}"));
  }
  std::string words =
      absl::StrCat(rows_ == 0 ? "" : "\n", "Solution ", rows_ + 1,
                   cost != 0 ? absl::StrCat(", cost ", cost) : "",
                   lower_bound ? " (not proved cheapest):" : ":");
  for (const dlx::OptionId option : solution)
    absl::StrAppend(&words, "\n  ", Describe(option));
  return WriteRow(words);
}

bool CoverRun::WriteRow(const std::string& row) {
  constexpr size_t kFlushBytes = size_t{1} << 16;
  const bool first = rows_++ == 0;
  const bool array = format_ == "json";
  absl::StrAppend(&pending_, array ? (first ? "[\n" : ",\n") : "", row,
                  array ? "" : "\n");
  return (!first && pending_.size() < kFlushBytes) || Flush();
}

void CoverRun::EndList() {
  if (format_ == "json") pending_ += rows_ == 0 ? "[]\n" : "\n]\n";
  Flush();
}

bool CoverRun::Flush() {
  progress_.Clear();
  const bool written = output_.Write(pending_);
  pending_.clear();
  return written;
}

Exit CoverRun::SumUp(const std::string& what, dlx::Stop stop, uint64_t nodes,
                     bool found_any) {
  if (StopFlag()) return Exit::kError;
  extent_ = ExtentOf(stop, found_any);
  std::string summary =
      absl::StrCat(what, " in ", FormatSeconds(progress_.seconds()));
  if (flags_.search.stats())
    absl::StrAppend(&summary, ", ", text::Plural(nodes, "node"));
  if (dlx::IsUndecided(stop)) {
    absl::StrAppend(&summary, ": undecided, out of ",
                    base::ExceededLimit(stop));
  } else if (const auto item = found_any ? std::nullopt
                                         : dlx::FindUncoverableItem(problem_)) {
    absl::StrAppend(&summary, ": item ", text::Quote(problem_.name(*item)),
                    " cannot be covered");
  }
  SumUp(summary);
  if (dlx::IsUndecided(stop)) return Exit::kUndecided;
  return found_any ? Exit::kOk : Exit::kFinding;
}

void CoverRun::SumUp(const std::string& what) const {
  if (StopFlag()) return;
  std::fprintf(stderr, "%s; read as %s\n", what.c_str(),
               dlx::DescribeLayout(layout_).c_str());
}

}  // namespace gavotte::cli
