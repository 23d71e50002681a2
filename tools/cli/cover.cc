// gavotte cover

#include <memory>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/diagram.h"
#include "dlx/solver.h"
#include "dlx/verify.h"
#include "tools/cli/commands.h"
#include "tools/cli/cover_run.h"
#include "tools/cli/cover_why.h"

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
  uint64_t draws = 1;
  dlx::Solution claimed;
  std::optional<dlx::Solution> start;
  std::optional<dlx::Export> to;
};

dlx::SearchOptions WithMemo(const CoverCommandFlags& flags, CoverRun& run) {
  dlx::SearchOptions options = run.SearchOptions(/*whole_tree=*/true);
  options.memo_bytes = flags.no_memo ? 0 : flags.memo_megabytes << 20;
  return options;
}

// That there is no solution is an answer like any other to some questions.
Exit NoFinding(Exit exit) { return exit == Exit::kFinding ? Exit::kOk : exit; }

Exit CoverCount(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<dlx::CountResult> result =
      dlx::CountSolutions(run.problem(), WithMemo(flags, run));
  if (!result.ok()) return Fail(result.status());
  const std::string count = result->solutions.get_str();
  if (dlx::IsUndecided(result->stop)) {
    run.WriteResult("undecided: at least " + count,
                    run.Format({{"verdict", "undecided"}, {"at_least", count}},
                               result->nodes));
  } else {
    run.WriteResult(count, run.Format({{"count", count}}, result->nodes));
  }
  return NoFinding(run.SumUp("Counted", result->stop, result->nodes,
                             result->solutions != 0));
}

Exit CoverMarginals(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<dlx::MarginalsResult> result =
      dlx::CountMarginals(run.problem(), WithMemo(flags, run));
  if (!result.ok()) return Fail(result.status());
  const std::string total = result->solutions.get_str();
  for (dlx::OptionId option = 0; option < std::ssize(result->marginals);
       ++option) {
    const mpz_class& count = result->marginals[option];
    const double percent =
        count == 0 ? 0 : 100 * mpq_class(count, result->solutions).get_d();
    std::string row;
    if (run.is_text()) {
      row = absl::StrFormat("%*d  %*s  %5.1f%%  %s",
                            absl::StrCat(result->marginals.size() - 1).size(),
                            option, total.size(), count.get_str(), percent,
                            run.Describe(option));
    } else {
      text::Json json = {{"option", option}};
      if (const std::string_view name = run.problem().option_name(option);
          !name.empty())
        json["name"] = name;
      json["count"] = count.get_str();
      row = text::DumpSpaced(json);
    }
    if (!run.WriteRow(row)) break;
  }
  run.EndList();
  return NoFinding(
      run.SumUp(dlx::IsUndecided(result->stop)
                    ? "No marginals"
                    : total + (total == "1" ? " solution" : " solutions"),
                result->stop, result->nodes, result->solutions != 0));
}

Exit CoverSample(const CoverCommandFlags& flags, CoverRun& run) {
  uint64_t drawn = 0;
  const auto write = [&](const dlx::Solution& solution) {
    ++drawn;
    return run.WriteSolution(solution);
  };
  const absl::StatusOr<dlx::CountResult> result = dlx::SampleSolutions(
      run.problem(), flags.draws, flags.seed, write, WithMemo(flags, run));
  if (!result.ok()) return Fail(result.status());
  run.EndList();
  return run.SumUp(
      text::Plural(drawn, "sample"), result->stop, result->nodes,
      dlx::IsUndecided(result->stop) ? drawn > 0 : result->solutions != 0);
}

// One solution can come from restarts or clause learning too.
Exit CoverSolveOne(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<dlx::FirstResult> result =
      dlx::Solver(run.problem(), flags.engine)
          .FindFirst({flags.forced, flags.forbidden, flags.search.limits()});
  if (!result.ok()) return Fail(result.status());
  if (result->solution) run.WriteSolution(*result->solution);
  run.EndList();
  return run.SumUp(result->solution ? "1 solution" : "0 solutions",
                   result->stop, result->nodes, result->solution.has_value());
}

Exit CoverSolve(const CoverCommandFlags& flags, CoverRun& run) {
  const bool all = flags.all || flags.limit == 0;
  if (flags.engine == dlx::Engine::kSat) WarnIfNoSatEngine();
  if (!all && flags.limit == 1 && flags.shard.count == 1 &&
      (flags.engine == dlx::Engine::kAuto ||
       flags.engine == dlx::Engine::kSat ||
       flags.engine == dlx::Engine::kWeighted))
    return CoverSolveOne(flags, run);
  uint64_t found = 0;
  const absl::StatusOr<dlx::CountResult> result = dlx::ForEachSolution(
      run.problem(),
      [&](const dlx::Solution& solution) {
        return run.WriteSolution(solution) && (++found != flags.limit || all);
      },
      run.SearchOptions(all));
  if (!result.ok()) return Fail(result.status());
  run.EndList();
  return run.SumUp(text::Plural(found, "solution"), result->stop, result->nodes,
                   found > 0);
}

Exit CoverBest(const CoverCommandFlags& flags, CoverRun& run) {
  dlx::SearchOptions options = run.SearchOptions(/*whole_tree=*/false);
  options.start = flags.start;
  const absl::StatusOr<dlx::CheapestResult> result =
      dlx::FindCheapest(run.problem(), flags.limit, options);
  if (!result.ok()) return Fail(result.status());
  const std::optional<int64_t> bound =
      dlx::IsUndecided(result->stop) ? result->lower_bound : std::nullopt;
  for (const dlx::CostedSolution& solution : result->solutions)
    run.WriteSolution(solution.options, bound);
  run.EndList();
  std::string what = text::Plural(result->solutions.size(), "solution");
  if (bound) absl::StrAppend(&what, " and the lower bound ", *bound);
  return run.SumUp(what, result->stop, result->nodes,
                   !result->solutions.empty());
}

Exit CoverConvert(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<std::string> text =
      dlx::ExportProblem(run.problem(), *flags.to);
  if (!text.ok()) return Fail(text.status());
  run.WriteText(*text);
  run.SumUp(absl::StrCat(
      "Converted ", text::Plural(run.problem().num_items(), "item"), " and ",
      text::Plural(run.problem().num_options(), "option")));
  return Exit::kOk;
}

Exit CoverEstimate(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<dlx::Estimate> result = dlx::EstimateSearch(
      run.problem(), run.SearchOptions(/*whole_tree=*/false), flags.probes,
      flags.seed);
  if (!result.ok()) return Fail(result.status());
  const dlx::Estimate& estimate = *result;
  const bool undecided = dlx::IsUndecided(estimate.stop);
  run.WriteResult(
      absl::StrFormat("%sabout %.3g nodes and %.3g solutions, from %s",
                      undecided ? "undecided: " : "", estimate.nodes,
                      estimate.solutions,
                      text::Plural(estimate.probes, "probe")),
      // An estimate can exceed any double, which is all that nlohmann/json
      // holds.
      absl::StrFormat(R"({%s"nodes": %.6g, "solutions": %.6g, "probes": %d})",
                      undecided ? R"("verdict": "undecided", )" : "",
                      estimate.nodes, estimate.solutions, estimate.probes));
  return run.SumUp(text::Plural(estimate.probes, "probe"), estimate.stop,
                   /*nodes=*/0, /*found_any=*/true);
}

Exit CoverVerify(const CoverCommandFlags& flags, CoverRun& run) {
  const absl::StatusOr<int64_t> cost =
      dlx::Verify(run.problem(), flags.claimed);
  base::RethrowIfOutOfMemory(cost.status());
  if (cost.ok()) {
    run.WriteResult(
        absl::StrCat("correct, cost ", *cost),
        text::DumpSpaced({{"claimed", "correct"}, {"cost", *cost}}));
  } else {
    const std::string reason = text::Message(cost.status());
    run.WriteResult("wrong: " + reason, text::DumpSpaced({{"claimed", "wrong"},
                                                          {"reason", reason}}));
  }
  run.SumUp("Checked " + text::Plural(flags.claimed.size(), "option"));
  return cost.ok() ? Exit::kOk : Exit::kFinding;
}

}  // namespace

void DeclareCover(Command& root) {
  Command cover = root.AddCommand(
      "cover",
      "Solve any exact-cover problem, with colours, multiplicities and costs",
      R"(The problem is in Knuth's text form, in JSON, a 0/1 matrix, or from the OR-Library.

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

  const auto declare_search = [&](Command& command) {
    flags->DeclareSearch(command);
    flags->DeclareAssumptions(command);
  };
  const auto declare_memo = [&](Command& command) {
    declare_search(command);
    command.AddFlag("--no-memo", flags->no_memo,
                    "Do not remember sub-problems");
    command.AddNumber("--memo-megabytes", flags->memo_megabytes, 0, 1 << 24,
                      "Memory for them (default 1024)");
  };

  Command count =
      add("count", "Count the solutions exactly", "--shard 1/4", CoverCount);
  declare_memo(count);
  flags->DeclareShard(count);

  Command solve = add("solve", "Find one solution, or more",
                      "--all --format jsonl", CoverSolve);
  declare_search(solve);
  flags->DeclareShard(solve);
  solve.AddNumber("--limit", flags->limit, 0, dlx::kNoLimit,
                  "Stop at this many solutions (default 1; 0 is no limit)");
  solve.AddFlag("--all", flags->all, "The same as --limit 0");

  Command best =
      add("best", "Find the cheapest solution", "--top 3", CoverBest);
  declare_search(best);
  best.AddNumber("--top", flags->limit, 1, INT32_MAX,
                 "Find this many, cheapest first (default 1)");
  best.AddOption("--start", "A,B", "A known solution to begin from",
                 [flags](const std::string& list) {
                   if (!flags->start) flags->start.emplace();
                   return ParseOptionList(list, *flags->start);
                 });

  Command why = add(
      "why", "Name a minimal set of items that cannot all be satisfied",
      "--forbid 0,1", [](const CoverCommandFlags& /*flags*/, CoverRun& run) {
        return CoverWhy(run);
      });
  declare_search(why);

  Command marginals =
      add("marginals", "Count the solutions that use each option", "--force 1",
          CoverMarginals);
  declare_memo(marginals);

  Command sample = add("sample", "Draw solutions uniformly at random",
                       "--count 3 --seed 7", CoverSample);
  declare_memo(sample);
  sample.AddNumber("--count", flags->draws, 0, dlx::kNoLimit,
                   "Solutions to draw, with replacement (default 1)");
  sample.AddNumber("--seed", flags->seed, 0, dlx::kNoLimit,
                   "The same seed gives the same draws (default 0)");

  Command estimate =
      add("estimate", "Estimate the size of the search by random probes",
          "--probes 100", CoverEstimate);
  flags->search.DeclareThreads(estimate);
  flags->search.DeclareLimits(estimate, "problem");
  flags->DeclareAssumptions(estimate);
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

  Command convert = cover.AddCommand(
      "convert", "Write the problem in another form",
      "Examples:\n  gavotte cover convert data/rota.dlx --to lp");
  flags->DeclareInput(convert);
  flags->output.DeclarePath(convert);
  convert.AddChoice(
      "--to", flags->to, dlx::ListExports(),
      "The form (default: that of the output's extension, or else dlx)");
  convert.OnRun([flags] {
    for (const auto& [form, name, about] : dlx::ListExports()) {
      if (!flags->to && flags->output.extension() == name) flags->to = form;
    }
    flags->to = flags->to.value_or(dlx::Export::kKnuth);
    for (const auto& [form, name, about] : dlx::ListExports()) {
      if (flags->to == form) flags->output.set_only(std::string(name));
    }
    return CoverRun::Run(
        *flags, [&](CoverRun& run) { return CoverConvert(*flags, run); });
  });
}

}  // namespace gavotte::cli
