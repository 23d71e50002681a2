#include "tools/service/cover_why.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"

namespace gavotte::service {
namespace {

// A conflict, with what a person needs to see its cause.
class Explanation {
 public:
  Explanation(const dlx::Problem& problem, const dlx::ConflictResult& result)
      : problem_(problem), result_(result), options_(problem.num_items()) {
    std::vector<bool> in_conflict(problem.num_items());
    for (const dlx::Item item : result.items)
      in_conflict[static_cast<int>(item)] = true;
    std::vector<int64_t> uses(
        problem.num_items());  // By the conflict's options.
    for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
      const auto entries = problem.entries(option);
      const bool serves = std::ranges::any_of(entries, [&](dlx::Entry entry) {
        return in_conflict[static_cast<int>(entry.item)];
      });
      for (const dlx::Entry& entry : entries) {
        ++options_[static_cast<int>(entry.item)];
        uses[static_cast<int>(entry.item)] += serves ? 1 : 0;
      }
    }
    const auto spare = [&](dlx::Item item) {
      return std::pair(
          problem.multiplicity(item).most - uses[static_cast<int>(item)], item);
    };
    for (int32_t index = 0; index < problem.num_items(); ++index) {
      if (!in_conflict[index] && spare(dlx::Item{index}).first < 0)
        crowded_.push_back(dlx::Item{index});
    }
    std::ranges::sort(crowded_, {}, spare);
  }

  bool has_answer() const {
    return !dlx::IsUndecided(result_.stop) || !result_.items.empty();
  }

  std::string InWords() const {
    const size_t size = result_.items.size();
    if (result_.solvable) return "There is a solution.";
    if (size == 0)
      return has_answer()
                 ? "No solution: the forced options cannot all be chosen."
                 : "undecided";
    std::string words =
        size == 1 ? "No solution: this item cannot be satisfied."
                  : absl::StrCat("No solution: these ", size,
                                 " items cannot all be satisfied. ",
                                 is_minimal()
                                     ? "Without any one of them, the rest can."
                                     : "Fewer might fail too.");
    for (const dlx::Item item : result_.items) {
      absl::StrAppend(&words, "\n  ", text::Printable(problem_.name(item)),
                      " needs ", problem_.multiplicity(item).least,
                      ", and has ",
                      text::Plural(options_[static_cast<int>(item)], "option"));
    }
    return words + CompetitionInWords() + ParityInWords();
  }

  void Write(text::ValueSink& out) const {
    if (!has_answer()) return out.Key("verdict").Word("undecided");
    const auto name = [&](dlx::Item item) { out.Text(problem_.name(item)); };
    out.Key("conflict").List(result_.items, name);
    if (!is_minimal()) out.Key("proved").Boolean(false);
    if (result_.solvable) out.Key("solvable").Boolean(true);
    if (result_.items.empty()) return;
    out.Key("needs").List(result_.items, [&](dlx::Item item) {
      out.OpenObject();
      out.Key("item").Text(problem_.name(item));
      out.Key("least").Number(problem_.multiplicity(item).least);
      out.Key("options").Number(options_[static_cast<int>(item)]);
      out.CloseObject();
    });
    out.Key("compete_for").List(crowded_, [&](dlx::Item item) {
      out.OpenObject();
      out.Key("item").Text(problem_.name(item));
      out.Key("most").Number(problem_.multiplicity(item).most);
      out.CloseObject();
    });
    if (result_.parity.empty()) return;
    out.Key("parity").OpenObject();
    out.Key("items").List(result_.parity, name);
    out.Key("total").Number(result_.parity_total);
    out.CloseObject();
  }

 private:
  bool is_minimal() const { return result_.stop == dlx::Stop::kExhausted; }

  std::string CompetitionInWords() const {
    constexpr size_t kMostShown = 20;
    if (crowded_.empty()) return "";
    std::vector<std::string> names;
    for (const dlx::Item item : crowded_) {
      if (names.size() == kMostShown) {
        names.push_back(
            absl::StrCat("and ", crowded_.size() - kMostShown, " more"));
        break;
      }
      const int32_t most = problem_.multiplicity(item).most;
      names.push_back(
          absl::StrCat(text::Printable(problem_.name(item)),
                       most == 1 ? "" : absl::StrCat(" (at most ", most, ")")));
    }
    return absl::StrCat("\nThose options compete for ",
                        absl::StrJoin(names, ", "), ".");
  }

  std::string ParityInWords() const {
    if (result_.parity.empty()) return "";
    const auto name = [this](std::string* out, dlx::Item item) {
      out->append(text::Printable(problem_.name(item)));
    };
    return absl::StrCat(
        "\nBy parity: every open option has an even number of the items below, "
        "yet they need ",
        result_.parity_total, " in all, which is odd.\n  ",
        absl::StrJoin(result_.parity, " ", name));
  }

  const dlx::Problem& problem_;
  const dlx::ConflictResult& result_;
  std::vector<size_t> options_;  // How many each item has.
  // The other items that the conflict's options would overfill, the most
  // overfilled first.
  std::vector<dlx::Item> crowded_;
};

}  // namespace

absl::StatusOr<Outcome> CoverWhy(CoverRun& run) {
  const absl::StatusOr<dlx::ConflictResult> result =
      dlx::FindConflict(run.problem(), run.SearchOptions(/*whole_tree=*/false));
  if (!result.ok()) return result.status();
  const Explanation why(run.problem(), *result);
  run.WriteResult(
      run.is_text() ? why.InWords() : "",
      [&](text::ValueSink& out) { why.Write(out); }, result->statistics);
  Outcome outcome =
      run.SumUp("Searched", result->stop, result->statistics, why.has_answer());
  if (outcome.code == Code::kOk && !result->solvable)
    outcome.code = Code::kFinding;
  return outcome;
}

}  // namespace gavotte::service
