// cover: the questions about any exact-cover problem.

#include <cstdint>
#include <utility>

#include <cmath>
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/diagram.h"
#include "dlx/solver.h"
#include "dlx/symmetry.h"
#include "dlx/verify.h"
#include "tools/service/cover_options.h"
#include "tools/service/cover_run.h"
#include "tools/service/cover_why.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

// That there is no solution is an answer like any other to some questions.
Outcome NoFinding(Outcome outcome) {
  if (outcome.code == Code::kFinding) outcome.code = Code::kOk;
  return outcome;
}

absl::StatusOr<Outcome> CoverCountDistinct(CoverRun& run) {
  const absl::StatusOr<dlx::DistinctResult> result =
      dlx::CountDistinct(run.problem(), run.SearchOptions(/*whole_tree=*/true));
  if (!result.ok()) return result.status();
  const bool undecided = dlx::IsUndecided(result->stop);
  const std::string all = result->solutions.get_str();
  run.WriteResult(
      undecided ? "undecided: at least " + all
                : absl::StrCat(all, all == "1" ? " solution, " : " solutions, ",
                               result->distinct.get_str(),
                               " distinct under symmetry"),
      [&](text::ValueSink& out) {
        WriteCount(result->solutions, result->stop, out);
        if (!undecided) out.Key("distinct").Word(result->distinct.get_str());
      },
      result->statistics);
  return NoFinding(run.SumUp("Counted", result->stop, result->statistics,
                             result->solutions != 0));
}

absl::Status ValidateDistinct(const Request& request) {
  return request.distinct && request.shard.count > 1
             ? absl::InvalidArgumentError(
                   "`distinct` has no shards, since a class has solutions in "
                   "many of them")
             : absl::OkStatus();
}

absl::StatusOr<Outcome> CoverCount(CoverRun& run) {
  if (absl::Status status = ValidateDistinct(run.request()); !status.ok())
    return status;
  if (run.request().distinct) return CoverCountDistinct(run);
  const absl::StatusOr<dlx::CountResult> result = dlx::CountSolutions(
      run.problem(), run.SearchOptions(/*whole_tree=*/true));
  if (!result.ok()) return result.status();
  run.WriteResult(
      (dlx::IsUndecided(result->stop) ? "undecided: at least " : "") +
          result->solutions.get_str(),
      [&](text::ValueSink& out) {
        WriteCount(result->solutions, result->stop, out);
      },
      result->statistics);
  return NoFinding(run.SumUp("Counted", result->stop, result->statistics,
                             result->solutions != 0));
}

absl::StatusOr<Outcome> CoverMarginals(CoverRun& run) {
  const absl::StatusOr<dlx::MarginalsResult> result = dlx::CountMarginals(
      run.problem(), run.SearchOptions(/*whole_tree=*/true));
  if (!result.ok()) return result.status();
  const std::string total = result->solutions.get_str();
  const auto write = [&](dlx::OptionId option, const mpz_class& count) {
    if (run.is_text()) {
      const double percent =
          count == 0
              ? 0
              : 100 * std::ldexp(
                          mpz_class((count << 64) / result->solutions).get_d(),
                          -64);
      return run.WriteWords(absl::StrFormat(
          "%*d  %*s  %5.1f%%  %s",
          absl::StrCat(result->marginals.size() - 1).size(), option,
          total.size(), count.get_str(), percent, run.Describe(option)));
    }
    return run.WriteRow([&](text::ValueSink& out) {
      out.Key("option").Number(option);
      if (const std::string_view name = run.problem().option_name(option);
          !name.empty())
        out.Key("name").Text(name);
      out.Key("count").Word(count.get_str());
    });
  };
  for (dlx::OptionId option = 0; option < std::ssize(result->marginals);
       ++option) {
    if (!write(option, result->marginals[option])) break;
  }
  run.EndList();
  return NoFinding(
      run.SumUp(dlx::IsUndecided(result->stop)
                    ? "No marginals"
                    : total + (total == "1" ? " solution" : " solutions"),
                result->stop, result->statistics, result->solutions != 0));
}

absl::StatusOr<Outcome> CoverSample(CoverRun& run) {
  uint64_t drawn = 0;
  const auto write = [&](const dlx::Solution& solution) {
    ++drawn;
    return run.WriteSolution(solution);
  };
  const absl::StatusOr<dlx::CountResult> result = dlx::SampleSolutions(
      run.problem(), run.request().count, run.request().seed.value_or(0), write,
      run.SearchOptions(/*whole_tree=*/true));
  if (!result.ok()) return result.status();
  run.EndList();
  return run.SumUp(
      text::Plural(drawn, "sample"), result->stop, result->statistics,
      dlx::IsUndecided(result->stop) ? drawn > 0 : result->solutions != 0);
}

// One solution can come from restarts or clause learning too.
absl::StatusOr<Outcome> CoverSolveOne(CoverRun& run) {
  const Request& request = run.request();
  const absl::StatusOr<dlx::FirstResult> result =
      dlx::Solver(run.problem(), request.cover_engine)
          .FindFirst({.limits = run.session().limits(),
                      .forced = request.force,
                      .forbidden = request.forbid});
  if (!result.ok()) return result.status();
  if (result->solution) run.WriteSolution(*result->solution);
  run.EndList();
  return run.SumUp(result->solution ? "1 solution" : "0 solutions",
                   result->stop, result->statistics,
                   result->solution.has_value());
}

absl::StatusOr<Outcome> CoverSolve(CoverRun& run) {
  const Request& request = run.request();
  const uint64_t limit =
      request.all ? 0 : request.limit.value_or(request.distinct ? 0 : 1);
  const dlx::Engine engine = request.cover_engine;
  if (absl::Status status = ValidateDistinct(request); !status.ok())
    return status;
  if (engine == dlx::Engine::kSat) WarnIfNoSatEngine(run.session());
  if (limit == 1 && request.shard.count == 1 &&
      (engine == dlx::Engine::kAuto || engine == dlx::Engine::kSat ||
       engine == dlx::Engine::kWeighted))
    return CoverSolveOne(run);
  uint64_t found = 0;
  const auto for_each =
      request.distinct ? dlx::ForEachDistinctSolution : dlx::ForEachSolution;
  const absl::StatusOr<dlx::CountResult> result = for_each(
      run.problem(),
      [&](const dlx::Solution& solution) {
        return run.WriteSolution(solution) && ++found != limit;
      },
      run.SearchOptions(/*whole_tree=*/limit == 0));
  if (!result.ok()) return result.status();
  run.EndList();
  return run.SumUp(text::Plural(found, "solution"), result->stop,
                   result->statistics, found > 0);
}

absl::StatusOr<Outcome> CoverBest(CoverRun& run) {
  const absl::StatusOr<dlx::CheapestResult> result =
      dlx::FindCheapest(run.problem(), run.request().top,
                        run.SearchOptions(/*whole_tree=*/false));
  if (!result.ok()) return result.status();
  const std::optional<int64_t> bound =
      dlx::IsUndecided(result->stop) ? result->lower_bound : std::nullopt;
  for (const dlx::CostedSolution& solution : result->solutions)
    run.WriteSolution(solution.options, bound);
  run.EndList();
  std::string what = text::Plural(result->solutions.size(), "solution");
  if (bound) absl::StrAppend(&what, " and the lower bound ", *bound);
  Outcome outcome = run.SumUp(what, result->stop, result->statistics,
                              !result->solutions.empty());
  outcome.lower_bound = result->lower_bound;
  return outcome;
}

absl::StatusOr<Outcome> CoverConvert(CoverRun& run) {
  const absl::StatusOr<std::string> text = dlx::ExportProblem(
      run.problem(), run.request().to_form.value_or(dlx::Export::kKnuth));
  if (!text.ok()) return text.status();
  if (!run.session().cancelled()) run.session().Write(*text);
  run.SumUp(absl::StrCat(
      "Converted ", text::Plural(run.problem().num_items(), "item"), " and ",
      text::Plural(run.problem().num_options(), "option")));
  return Outcome();
}

absl::StatusOr<Outcome> CoverEstimate(CoverRun& run) {
  const absl::StatusOr<dlx::Estimate> result = dlx::EstimateSearch(
      run.problem(), run.SearchOptions(/*whole_tree=*/false),
      run.request().probes, run.request().seed.value_or(0));
  if (!result.ok()) return result.status();
  const dlx::Estimate& estimate = *result;
  const bool undecided = dlx::IsUndecided(estimate.stop);
  run.WriteResult(
      absl::StrFormat("%sabout %.3g nodes and %.3g solutions, from %s",
                      undecided ? "undecided: " : "", estimate.nodes,
                      estimate.solutions,
                      text::Plural(estimate.probes, "probe")),
      [&](text::ValueSink& out) {
        if (undecided) out.Key("verdict").Word("undecided");
        out.Key("nodes").Number(absl::StrFormat("%.6g", estimate.nodes));
        out.Key("solutions")
            .Number(absl::StrFormat("%.6g", estimate.solutions));
        out.Key("probes").Number(estimate.probes);
      });
  return run.SumUp(text::Plural(estimate.probes, "probe"), estimate.stop,
                   /*statistics=*/{}, /*found_any=*/true);
}

absl::StatusOr<Outcome> CoverVerify(CoverRun& run) {
  const dlx::Solution& claimed = run.request().options;
  const absl::StatusOr<int64_t> cost = dlx::Verify(run.problem(), claimed);
  base::RethrowIfOutOfMemory(cost.status());
  const std::string reason = text::Message(cost.status());
  run.WriteResult(
      cost.ok() ? absl::StrCat("correct, cost ", *cost) : "wrong: " + reason,
      [&](text::ValueSink& out) {
        out.Key("claimed").Word(cost.ok() ? "correct" : "wrong");
        cost.ok() ? out.Key("cost").Number(*cost)
                  : out.Key("reason").Text(reason);
      });
  run.SumUp("Checked " + text::Plural(claimed.size(), "option"));
  return Outcome{cost.ok() ? Code::kOk : Code::kFinding};
}

template <CoverRun::Work& kWork>
Outcome OnProblem(Session& session) {
  return CoverRun::Run(session, kWork);
}

Task CoverTask(const std::string& name, Outcome (*run)(Session&),
               std::string about, Options options) {
  return {.name = "cover " + name,
          .about = std::move(about),
          .options = std::move(options),
          .run = run,
          .reads = Task::Reads::kOneInput};
}

Options FormsOfCover() {
  return Gather(FormatOption({"text", "json", "jsonl"}), ProblemFormatOption());
}

Options SearchOfCover() {
  return Gather(FormsOfCover(), CoverSearchOptions(), AssumptionOptions());
}

// Even an empty list is a start.
dlx::Solution& StartOf(Request& request) {
  return request.start ? *request.start : request.start.emplace();
}

}  // namespace

std::vector<Task> CoverTasks() {
  std::vector<Task> tasks;
  tasks.push_back(
      CoverTask("count", OnProblem<CoverCount>, "Count the solutions exactly",
                Gather(SearchOfCover(), MemoOptions(), ShardOption(),
                       Switch("distinct", &Request::distinct,
                              "Also count them up to the problem's symmetries"),
                       Switch("no_symmetry", &Request::no_symmetry,
                              "Do not use symmetries to save work"))));
  tasks.push_back(CoverTask(
      "solve", OnProblem<CoverSolve>, "Find one solution, or more",
      Gather(SearchOfCover(), ShardOption(),
             Number("limit", &Request::limit, 0, dlx::kNoLimit,
                    "Stop at this many solutions (default 1; 0 is no limit)"),
             Switch("all", &Request::all, "The same as `limit=0`"),
             Switch("distinct", &Request::distinct,
                    "List one solution of each class under the problem's "
                    "symmetries"))));
  tasks.push_back(CoverTask(
      "best", OnProblem<CoverBest>, "Find the cheapest solution",
      Gather(
          SearchOfCover(),
          Number("top", &Request::top, 1, INT32_MAX,
                 "Find this many, cheapest first (default 1)"),
          OptionNumbers("start", StartOf, "A known solution to begin from"))));
  tasks.push_back(
      CoverTask("why", OnProblem<CoverWhy>,
                "Name a minimal set of items that cannot all be satisfied",
                SearchOfCover()));
  tasks.push_back(CoverTask("marginals", OnProblem<CoverMarginals>,
                            "Count the solutions that use each option",
                            Gather(SearchOfCover(), MemoOptions())));
  tasks.push_back(CoverTask(
      "sample", OnProblem<CoverSample>, "Draw solutions uniformly at random",
      Gather(SearchOfCover(), MemoOptions(),
             Number("count", &Request::count, 0, dlx::kNoLimit,
                    "Solutions to draw, with replacement (default 1)"),
             Number("seed", &Request::seed, 0, dlx::kNoLimit,
                    "The same seed gives the same draws (default 0)"))));
  tasks.push_back(CoverTask(
      "estimate", OnProblem<CoverEstimate>,
      "Estimate the size of the search by random probes",
      Gather(FormsOfCover(), ThreadsOption(), LimitOptions("problem"),
             AssumptionOptions(),
             Number("probes", &Request::probes, 1, dlx::kNoLimit,
                    "Random walks to make (default 1000)"),
             Number("seed", &Request::seed, 0, dlx::kNoLimit,
                    "The same seed gives the same estimate (default 0)"))));
  tasks.push_back(CoverTask(
      "verify", OnProblem<CoverVerify>, "Check a claimed solution",
      Gather(FormsOfCover(),
             OptionNumbers(
                 "options",
                 [](Request& request) -> auto& { return request.options; },
                 "The chosen options, numbered from 0"))));
  tasks.push_back(CoverTask(
      "convert", OnProblem<CoverConvert>, "Write the problem in another form",
      Gather(ProblemFormatOption(),
             Choice("to", &Request::to_form, dlx::ListExports(),
                    "The form (default: that of the output's extension, or "
                    "else dlx)"))));
  return tasks;
}

}  // namespace gavotte::service
