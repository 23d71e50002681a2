#include "tools/service/cover_why.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"

namespace gavotte::service {
namespace {

// The other items that the conflict's options would overfill, the most
// overfilled first.
std::vector<std::string> Bottlenecks(const dlx::Problem& problem,
                                     const std::vector<bool>& in_conflict) {
  constexpr size_t kMostShown = 20;
  std::vector<int64_t> uses(problem.num_items());
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    const auto entries = problem.entries(option);
    if (std::ranges::none_of(entries, [&](dlx::Entry entry) {
          return in_conflict[static_cast<int>(entry.item)];
        }))
      continue;
    for (const dlx::Entry& entry : entries)
      ++uses[static_cast<int>(entry.item)];
  }
  std::vector<std::pair<int64_t, dlx::Item>> crowded;
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const int64_t spare =
        problem.multiplicity(dlx::Item{index}).most - uses[index];
    if (spare < 0 && !in_conflict[index])
      crowded.emplace_back(spare, dlx::Item{index});
  }
  std::ranges::sort(crowded);
  std::vector<std::string> names;
  for (const auto& [spare, item] : crowded) {
    if (names.size() == kMostShown) {
      names.push_back(
          absl::StrCat("and ", crowded.size() - kMostShown, " more"));
      break;
    }
    const int32_t most = problem.multiplicity(item).most;
    names.push_back(
        absl::StrCat(text::Printable(problem.name(item)),
                     most == 1 ? "" : absl::StrCat(" (at most ", most, ")")));
  }
  return names;
}

std::string InWords(const dlx::Problem& problem,
                    const dlx::ConflictResult& result) {
  const size_t size = result.items.size();
  const bool undecided = dlx::IsUndecided(result.stop);
  if (result.solvable) return "There is a solution.";
  if (size == 0)
    return undecided ? "undecided"
                     : "No solution: the forced options cannot all be chosen.";
  std::string words =
      size == 1
          ? "No solution: this item cannot be satisfied."
          : absl::StrCat("No solution: these ", size,
                         " items cannot all be satisfied. ",
                         undecided ? "Fewer might fail too."
                                   : "Without any one of them, the rest can.");
  std::vector<bool> in_conflict(problem.num_items());
  std::vector<size_t> options(problem.num_items());
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    for (const dlx::Entry& entry : problem.entries(option))
      ++options[static_cast<int>(entry.item)];
  }
  for (const dlx::Item item : result.items) {
    in_conflict[static_cast<int>(item)] = true;
    absl::StrAppend(&words, "\n  ", text::Printable(problem.name(item)),
                    " needs ", problem.multiplicity(item).least, ", and has ",
                    text::Plural(options[static_cast<int>(item)], "option"));
  }
  if (const std::vector<std::string> names = Bottlenecks(problem, in_conflict);
      !names.empty())
    absl::StrAppend(&words, "\nThose options compete for ",
                    absl::StrJoin(names, ", "), ".");
  return words;
}

}  // namespace

absl::StatusOr<Outcome> CoverWhy(CoverRun& run) {
  const absl::StatusOr<dlx::ConflictResult> result =
      dlx::FindConflict(run.problem(), run.SearchOptions(/*whole_tree=*/false));
  if (!result.ok()) return result.status();
  const bool undecided = dlx::IsUndecided(result->stop);
  const bool has_answer = !undecided || !result->items.empty();
  const auto members = [&](text::ValueSink& out) {
    if (has_answer) {
      out.Key("conflict").List(result->items, [&](dlx::Item item) {
        out.Text(run.problem().name(item));
      });
      if (undecided) out.Key("proved").Boolean(false);
    } else {
      out.Key("verdict").Word("undecided");
    }
    if (result->solvable) out.Key("solvable").Boolean(true);
  };
  run.WriteResult(run.is_text() ? InWords(run.problem(), *result) : "", members,
                  result->statistics);
  Outcome outcome =
      run.SumUp("Searched", result->stop, result->statistics, has_answer);
  if (outcome.code == Code::kOk && !result->solvable)
    outcome.code = Code::kFinding;
  return outcome;
}

}  // namespace gavotte::service
