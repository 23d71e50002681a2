// A problem as an integer programme, in the LP form of CPLEX, which GLPK, CBC,
// HiGHS and Gurobi read too.

#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/instance.h"
#include "dlx/models.h"

namespace gavotte::dlx {
namespace internal {
namespace {

class LpWriter {
 public:
  LpWriter(const Problem& problem, const ModelOptions& options)
      : problem_(problem), options_(options), users_(problem.num_items()) {}

  absl::StatusOr<std::string> Write() && {
    if (absl::Status status = ValidateOptionNumbers(problem_, options_.forced,
                                                    options_.forbidden);
        !status.ok())
      return status;
    for (OptionId option = 0; option < problem_.num_options(); ++option) {
      if (const int64_t cost = problem_.cost(option);
          std::abs(cost) > int64_t{1} << 53)
        return absl::InvalidArgumentError(absl::StrCat(
            "the LP form cannot hold the cost ", cost, " exactly"));
      AddOption(option);
    }
    for (const auto& [coloured, name] : colours_) variables_.push_back(name);
    for (const OptionId option : options_.forced) Fix(variables_[option], 1);
    for (const OptionId option : options_.forbidden) Fix(variables_[option], 0);
    for (const OptionId option : ProblemData::Of(problem_).idle_options)
      Fix(variables_[option], 0);
    if (variables_.empty()) Fix(variables_.emplace_back("none"), 0);

    text_ = absl::StrCat("\\ ",
                         options_.legend.empty()
                             ? "xK is 1 if option K, from 0, is chosen."
                             : options_.legend,
                         "\nMinimize\n ", options_.bare ? "nothing:" : "cost:");
    WriteSum(costs_);
    text_ += "\nSubject To\n";
    for (int32_t item = 0; item < problem_.num_items(); ++item) {
      const auto [least, most] = problem_.multiplicity(Item{item});
      if (least > 0 && least < most)
        WriteConstraint(item, "_least", " >= ", least);
      WriteConstraint(item, "", least == most ? " = " : " <= ", most);
    }
    absl::StrAppend(&text_, other_constraints_, "Binary\n");
    WriteTerms(variables_, "\n ");
    text_ += "\nEnd\n";
    return std::move(text_);
  }

 private:
  using Terms = std::vector<std::string>;

  void AddOption(OptionId option) {
    const std::string& name =
        variables_.emplace_back(options_.variable ? options_.variable(option)
                                                  : absl::StrCat("x", option));
    if (const int64_t cost = problem_.cost(option); !options_.bare)
      costs_.push_back(
          absl::StrCat(cost < 0 ? "- " : "+ ", std::abs(cost), " ", name));
    for (const auto [item, colour] : problem_.entries(option)) {
      if (colour == Colour::kNone) {
        users_[IndexOf(item)].push_back("+ " + name);
        continue;
      }
      const auto [found, is_new] = colours_.insert(
          {{item, colour}, absl::StrCat("colour", colours_.size())});
      if (is_new) users_[IndexOf(item)].push_back("+ " + found->second);
      absl::StrAppend(&other_constraints_, " ", name, " - ", found->second,
                      " <= 0\n");
    }
  }

  void Fix(const std::string& variable, int value) {
    absl::StrAppend(&other_constraints_, " ", variable, " = ", value, "\n");
  }

  void WriteConstraint(int32_t item, const char* suffix, const char* relation,
                       int32_t bound) {
    if (!options_.bare) absl::StrAppend(&text_, " item", item, suffix, ":");
    WriteSum(users_[item]);
    absl::StrAppend(&text_, relation, bound, "\n");
  }

  // The form allows no empty sum.
  void WriteSum(const Terms& terms) {
    if (terms.empty()) absl::StrAppend(&text_, " 0 ", variables_[0]);
    WriteTerms(terms, " ");
  }

  // Some readers limit the length of a line.
  void WriteTerms(const Terms& terms, const char* bare_separator) {
    constexpr size_t kTermsPerLine = 8;
    for (size_t i = 0; i < terms.size(); ++i) {
      const char* const separator = options_.bare            ? bare_separator
                                    : i % kTermsPerLine == 0 ? "\n  "
                                                             : " ";
      absl::StrAppend(&text_, i == 0 ? " " : separator, terms[i]);
    }
  }

  const Problem& problem_;
  const ModelOptions& options_;
  Terms variables_;  // First those of the options.
  Terms costs_;
  std::vector<Terms> users_;  // By item.
  // All options of one colour count as a single user of the item.
  std::map<std::pair<Item, Colour>, std::string> colours_;
  std::string other_constraints_;
  std::string text_;
};

}  // namespace

absl::StatusOr<std::string> WriteLp(const Problem& problem) {
  return FormatLp(problem);
}

}  // namespace internal

absl::StatusOr<std::string> FormatLp(const Problem& problem,
                                     const ModelOptions& options) {
  return base::CatchOutOfMemory(
      [&] { return internal::LpWriter(problem, options).Write(); });
}

}  // namespace gavotte::dlx
