// gavotte cover

#include <memory>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "dlx/solver.h"
#include "dlx/verify.h"
#include "tools/cli/commands.h"
#include "tools/cli/cover_run.h"

namespace gavotte::cli {
namespace {

// Each subcommand declares the few of these that it has.
struct CoverCommandFlags : CoverFlags {
  bool no_memo = false;
  uint64_t memo_megabytes = dlx::SearchOptions().memo_bytes >> 20;
  bool all = false;
  uint64_t limit = 1;
  uint64_t probes = 1000;
  uint64_t seed = 0;
  dlx::Solution claimed;
};

Exit CoverCount(const CoverCommandFlags& flags, CoverRun& run) {
  dlx::SearchOptions options = run.SearchOptions(/*whole_tree=*/true);
  options.memo_bytes = flags.no_memo ? 0 : flags.memo_megabytes << 20;
  const absl::StatusOr<dlx::CountResult> result =
      dlx::CountSolutions(run.problem(), options);
  if (!result.ok()) return Fail(result.status());
  const std::string count = result->solutions.get_str();
  if (dlx::IsUndecided(result->stop)) {
    run.WriteResult("undecided: at least " + count,
                    run.Format({{"verdict", "undecided"}, {"at_least", count}},
                               result->nodes));
  } else {
    run.WriteResult(count, run.Format({{"count", count}}, result->nodes));
  }
  const Exit exit =
      run.SumUp("Counted", result->stop, result->nodes, result->solutions != 0);
  return exit == Exit::kFinding ? Exit::kOk : exit;
}

// One solution can come from clause learning too.
Exit CoverSolveOne(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<dlx::FirstResult> result =
      dlx::Solver(run.problem(), flags.engine)
          .FindFirst({.limits = flags.search.limits()});
  if (!result.ok()) return Fail(result.status());
  if (result->solution) run.WriteSolution(*result->solution);
  run.EndSolutions();
  return run.SumUp(result->solution ? "1 solution" : "0 solutions",
                   result->stop, result->nodes, result->solution.has_value());
}

Exit CoverSolve(const CoverCommandFlags& flags, CoverRun& run) {
  const bool all = flags.all || flags.limit == 0;
  if (flags.engine == dlx::Engine::kSat) WarnIfNoSatEngine();
  if (!all && flags.limit == 1 && flags.shard.count == 1 &&
      (flags.engine == dlx::Engine::kAuto || flags.engine == dlx::Engine::kSat))
    return CoverSolveOne(flags, run);
  uint64_t found = 0;
  const absl::StatusOr<dlx::CountResult> result = dlx::ForEachSolution(
      run.problem(),
      [&](const dlx::Solution& solution) {
        return run.WriteSolution(solution) && (++found != flags.limit || all);
      },
      run.SearchOptions(all));
  if (!result.ok()) return Fail(result.status());
  run.EndSolutions();
  return run.SumUp(text::Plural(found, "solution"), result->stop, result->nodes,
                   found > 0);
}

Exit CoverBest(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<dlx::CheapestResult> result = dlx::FindCheapest(
      run.problem(), flags.limit, run.SearchOptions(/*whole_tree=*/false));
  if (!result.ok()) return Fail(result.status());
  for (const dlx::CostedSolution& solution : result->solutions) {
    run.WriteSolution(solution.options,
                      /*proved=*/!dlx::IsUndecided(result->stop));
  }
  run.EndSolutions();
  return run.SumUp(text::Plural(result->solutions.size(), "solution"),
                   result->stop, result->nodes, !result->solutions.empty());
}

Exit CoverEstimate(const CoverCommandFlags& flags, CoverRun& run) {
  const dlx::Estimate estimate = dlx::EstimateSearch(
      run.problem(), flags.probes, flags.seed, flags.search.limits());
  run.WriteResult(
      absl::StrFormat("about %.3g nodes and %.3g solutions, from %s",
                      estimate.nodes, estimate.solutions,
                      text::Plural(estimate.probes, "probe")),
      // An estimate can exceed any double, which is all that nlohmann/json
      // holds.
      absl::StrFormat(R"({"nodes": %.6g, "solutions": %.6g, "probes": %d})",
                      estimate.nodes, estimate.solutions, estimate.probes));
  return Exit::kOk;
}

Exit CoverVerify(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<int64_t> cost =
      dlx::Verify(run.problem(), flags.claimed);
  if (cost.ok()) {
    run.WriteResult(
        absl::StrCat("correct, cost ", *cost),
        text::DumpSpaced({{"claimed", "correct"}, {"cost", *cost}}));
    return Exit::kOk;
  }
  const std::string reason = text::Message(cost.status());
  run.WriteResult("wrong: " + reason,
                  text::DumpSpaced({{"claimed", "wrong"}, {"reason", reason}}));
  return Exit::kFinding;
}

absl::Status ParseOptionList(const std::string& list, dlx::Solution& options) {
  for (const absl::string_view number :
       absl::StrSplit(list, absl::ByAnyChar(", []"), absl::SkipEmpty())) {
    if (!absl::SimpleAtoi(number, &options.emplace_back()))
      return absl::InvalidArgumentError("must be numbers, like 0,3,4");
  }
  return absl::OkStatus();
}

}  // namespace

void DeclareCover(Command& root) {
  Command cover = root.AddCommand(
      "cover",
      "Solve any exact-cover problem, with colours, multiplicities and costs",
      R"(The problem is in Knuth's text form, in JSON, or a 0/1 matrix in CSV.

Examples:
  gavotte cover count data/rota.dlx
  gavotte cover best --help)");
  const auto flags = std::make_shared<CoverCommandFlags>();
  const auto add = [&](const std::string& name, const std::string& about,
                       const std::string& arguments,
                       Exit (*work)(const CoverCommandFlags&, CoverRun&)) {
    Command command =
        cover.AddCommand(name, about,
                         absl::StrCat("Examples:\n  gavotte cover ", name,
                                      " data/rota.dlx ", arguments));
    flags->Declare(command);
    command.OnRun([flags, work] {
      return CoverRun::Run(*flags,
                           [&](CoverRun& run) { return work(*flags, run); });
    });
    return command;
  };

  Command count =
      add("count", "Count the solutions exactly", "--shard 1/4", CoverCount);
  flags->DeclareSearch(count);
  flags->DeclareShard(count);
  count.AddFlag("--no-memo", flags->no_memo,
                "Do not remember the counts of sub-problems");
  count.AddNumber("--memo-megabytes", flags->memo_megabytes, 0, 1 << 24,
                  "Memory for those counts (default 1024)");

  Command solve = add("solve", "Find one solution, or more",
                      "--all --format jsonl", CoverSolve);
  flags->DeclareSearch(solve);
  flags->DeclareShard(solve);
  solve.AddNumber("--limit", flags->limit, 0, dlx::kNoLimit,
                  "Stop at this many solutions (default 1; 0 is no limit)");
  solve.AddFlag("--all", flags->all, "The same as --limit 0");

  Command best =
      add("best", "Find the cheapest solution", "--top 3", CoverBest);
  flags->DeclareSearch(best);
  best.AddNumber("--top", flags->limit, 1, INT32_MAX,
                 "Find this many, cheapest first (default 1)");

  Command estimate =
      add("estimate", "Estimate the size of the search by random probes",
          "--probes 100", CoverEstimate);
  flags->search.DeclareThreads(estimate);
  flags->search.DeclareLimits(estimate, "problem");
  estimate.AddNumber("--probes", flags->probes, 1, dlx::kNoLimit,
                     "Random walks to make (default 1000)");
  estimate.AddNumber("--seed", flags->seed, 0, dlx::kNoLimit,
                     "The same seed gives the same estimate (default 0)");

  Command verify =
      add("verify", "Check a claimed solution", "--options 1,3,4", CoverVerify);
  verify.AddOption("--options", "A,B", "The chosen options, numbered from 0",
                   [flags](const std::string& list) {
                     return ParseOptionList(list, flags->claimed);
                   });
}

}  // namespace gavotte::cli
