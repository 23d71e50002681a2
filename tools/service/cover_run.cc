#include "tools/service/cover_run.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "dlx/base/memory.h"
#include "dlx/base/method_values.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "tools/service/cover_options.h"
#include "tools/service/describe.h"
#include "tools/service/inputs.h"

namespace gavotte::service {

void WriteStats(const dlx::Statistics& statistics, double seconds,
                text::ValueSink& out) {
  if (!statistics.answered_by().empty())
    out.Key("answered_by").Text(statistics.answered_by());
  text::WriteMethods(statistics, out.Key("methods"));
  out.Key("nodes").Number(statistics.nodes());
  out.Key("seconds").Number(absl::StrFormat("%.6f", seconds));
}

void WriteCount(const mpz_class& count, dlx::Stop stop, text::ValueSink& out) {
  if (dlx::IsUndecided(stop)) out.Key("verdict").Word("undecided");
  out.Key(dlx::IsUndecided(stop) ? "at_least" : "count").Word(count.get_str());
}

Outcome OutcomeOf(dlx::Stop stop, bool found_any) {
  if (!dlx::IsUndecided(stop))
    return {.code = found_any ? Code::kOk : Code::kFinding, .stop = stop};
  return {.code = Code::kUndecided,
          .extent = found_any ? Extent::kCutShort : Extent::kWorthless,
          .stop = stop};
}

CoverRun::CoverRun(Session& session, dlx::Problem problem, dlx::Layout layout)
    : session_(session),
      problem_(std::move(problem)),
      layout_(layout),
      is_text_(session.format() == "text"),
      is_array_(session.format() == "json") {}

Outcome CoverRun::Run(Session& session, Work& work) {
  const Request& request = session.request();
  std::optional<dlx::Problem> problem = request.input.problem;
  dlx::Layout layout;
  if (!problem) {
    const sudoku::Input& input = request.input.inputs.at(0);
    std::vector<std::string> warnings;
    absl::StatusOr<dlx::Problem> read =
        ReadProblem(input, request.problem_format, warnings,
                    session.cancel_flag(), &layout);
    if (session.cancelled()) return {Code::kCancelled, Extent::kNone};
    if (!read.ok()) return Failure(InputError(input, read.status()));
    for (const std::string& warning : warnings)
      session.Warn(absl::StrCat(NameOf(input), ": warning: ", warning));
    problem = *std::move(read);
  }
  if (absl::Status status = session.Begin(); !status.ok())
    return Failure(status);
  CoverRun run(session, *std::move(problem), layout);
  const absl::StatusOr<Outcome> outcome = work(run);
  return outcome.value_or(
      Outcome{Code::kError, Extent::kWorthless, outcome.status()});
}

std::string CoverRun::Describe(dlx::OptionId option) const {
  const std::string_view name = problem_.option_name(option);
  return text::Printable(absl::StrCat(text::Absl(name),
                                      name.empty() ? "" : ": ",
                                      dlx::FormatOption(problem_, option)));
}

// The estimate takes time, so only a search that has proved long gets one.
double CoverRun::ShareSearched(uint64_t nodes) {
  constexpr double kSecondsBeforeEstimate = 0.5;
  if (!expected_nodes_) {
    if (session_.seconds() < kSecondsBeforeEstimate) return 0;
    dlx::SearchOptions briefly;
    briefly.limits.timeout = absl::Milliseconds(50);
    briefly.forced = request().force;
    briefly.forbidden = request().forbid;
    expected_nodes_ =
        base::Unwrap(dlx::EstimateSearch(problem_, briefly, 1000, 0)).nodes /
        request().shard.count;
  }
  return static_cast<double>(std::min(nodes / (*expected_nodes_ + 1), 1.0L));
}

dlx::SearchOptions CoverRun::SearchOptions(bool whole_tree) {
  dlx::SearchOptions options = SearchOptionsOf(request());
  options.limits = session_.limits();
  options.on_progress = [this, whole_tree](uint64_t nodes) {
    if (!pending_.empty()) Flush();
    if (!session_.client().on_progress) return;
    progress_.count = nodes;
    if (whole_tree) progress_.fraction = ShareSearched(nodes);
    session_.ShowProgress(progress_);
  };
  options.on_bounds = [this](int64_t least, std::optional<int64_t> best) {
    progress_.lower_bound = least;
    progress_.best_cost = best;
  };
  return options;
}

void CoverRun::WriteResult(const std::string& words, WriteMembers members,
                           const dlx::Statistics& statistics) {
  if (session_.cancelled()) return;
  const auto with_stats = [&](text::ValueSink& out) {
    members(out);
    if (request().stats) WriteStats(statistics, session_.seconds(), out);
  };
  std::string result = is_text_ ? words : "";
  if (!is_text_) session_.AppendRecord(with_stats, result);
  session_.Write(result + "\n");
}

bool CoverRun::WriteSolution(const dlx::Solution& solution,
                             std::optional<int64_t> lower_bound) {
  int64_t cost = 0;
  for (const dlx::OptionId option : solution) cost += problem_.cost(option);
  if (is_text_) {
    std::string words =
        absl::StrCat(rows_ == 0 ? "" : "\n", "Solution ", rows_ + 1,
                     cost != 0 ? absl::StrCat(", cost ", cost) : "",
                     lower_bound ? " (not proved cheapest):" : ":");
    for (const dlx::OptionId option : solution)
      absl::StrAppend(&words, "\n  ", Describe(option));
    return WriteWords(words);
  }
  return WriteRow([&](text::ValueSink& out) {
    out.Key("options").List(solution,
                            [&](dlx::OptionId option) { out.Number(option); });
    if (problem_.has_option_names()) {
      out.Key("names").List(solution, [&](dlx::OptionId option) {
        const std::string_view name = problem_.option_name(option);
        name.empty() ? out.Null() : out.Text(name);
      });
    }
    out.Key("cost").Number(cost);
    if (!lower_bound) return;
    out.Key("proved").Boolean(false);
    out.Key("lower_bound").Number(*lower_bound);
  });
}

bool CoverRun::WriteRow(WriteMembers members) {
  if (is_array_) pending_ += rows_ == 0 ? "[\n" : ",\n";
  session_.AppendRecord(members, pending_);
  return EndRow();
}

bool CoverRun::WriteWords(const std::string& row) {
  pending_ += row;
  return EndRow();
}

// The first row goes out at once, and the others in blocks.
bool CoverRun::EndRow() {
  constexpr size_t kFlushBytes = size_t{1} << 16;
  if (!is_array_) pending_ += '\n';
  return (++rows_ > 1 && pending_.size() < kFlushBytes) || Flush();
}

void CoverRun::EndList() {
  if (is_array_) pending_ += rows_ == 0 ? "[]\n" : "\n]\n";
  Flush();
}

bool CoverRun::Flush() {
  const bool written = session_.Write(pending_);
  pending_.clear();
  return written;
}

Outcome CoverRun::SumUp(const std::string& what, dlx::Stop stop,
                        const dlx::Statistics& statistics, bool found_any) {
  // Naming an item takes another pass over the problem.
  if (session_.cancelled() || !session_.client().note)
    return OutcomeOf(stop, found_any);
  std::string summary =
      absl::StrCat(what, " in ", FormatSeconds(session_.seconds()));
  if (request().stats)
    absl::StrAppend(&summary, ", ",
                    DescribeWork(statistics.nodes(), statistics));
  if (dlx::IsUndecided(stop)) {
    absl::StrAppend(&summary, ": undecided, out of ",
                    base::ExceededLimit(stop));
  } else if (const auto item = found_any ? std::nullopt
                                         : dlx::FindUncoverableItem(problem_)) {
    absl::StrAppend(&summary, ": item ", text::Quote(problem_.name(*item)),
                    " cannot be covered");
  }
  SumUp(summary);
  return OutcomeOf(stop, found_any);
}

void CoverRun::SumUp(const std::string& what) const {
  if (session_.cancelled()) return;
  session_.SumUp(request().input.problem
                     ? what
                     : what + "; read as " + dlx::DescribeLayout(layout_));
}

}  // namespace gavotte::service
