// A problem as an integer programme, in the LP form of CPLEX, which GLPK, CBC,
// HiGHS and Gurobi read too.

#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {
namespace {

// Some readers limit the length of a line.
void AppendTerms(const std::vector<std::string>& terms, std::string& text) {
  constexpr size_t kTermsPerLine = 8;
  for (size_t i = 0; i < terms.size(); ++i)
    absl::StrAppend(&text, i % kTermsPerLine == 0 && i > 0 ? "\n  " : " ",
                    terms[i]);
}

}  // namespace

absl::StatusOr<std::string> WriteLp(const Problem& problem) {
  const ProblemData& data = ProblemData::Of(problem);
  std::vector<std::string> variables;
  std::vector<std::string> costs;
  std::vector<std::vector<std::string>> users(problem.num_items());
  // All options of one colour count as a single user of the item.
  std::map<std::pair<Item, Colour>, std::string> colours;
  std::string links;
  for (OptionId option = 0; option < problem.num_options(); ++option) {
    const int64_t cost = problem.cost(option);
    if (std::abs(cost) > int64_t{1} << 53)
      return absl::InvalidArgumentError(
          absl::StrCat("the LP form cannot hold the cost ", cost, " exactly"));
    const std::string& name = variables.emplace_back(absl::StrCat("x", option));
    costs.push_back(
        absl::StrCat(cost < 0 ? "- " : "+ ", std::abs(cost), " ", name));
    for (const auto [item, colour] : problem.entries(option)) {
      if (colour == Colour::kNone) {
        users[IndexOf(item)].push_back("+ " + name);
        continue;
      }
      const auto [found, is_new] = colours.insert(
          {{item, colour}, absl::StrCat("colour", colours.size())});
      if (is_new) users[IndexOf(item)].push_back("+ " + found->second);
      absl::StrAppend(&links, " ", name, " - ", found->second, " <= 0\n");
    }
  }
  for (const auto& [coloured, name] : colours) variables.push_back(name);
  for (const OptionId option : data.idle_options)
    absl::StrAppend(&links, " x", option, " = 0\n");

  // The form allows no empty sum.
  if (variables.empty()) {
    variables.emplace_back("none");
    links += " none = 0\n";
  }
  const std::vector<std::string> nothing = {"0 " + variables[0]};
  std::string text =
      "\\ xK is 1 if option K, from 0, is chosen.\nMinimize\n cost:";
  AppendTerms(costs.empty() ? nothing : costs, text);
  text += "\nSubject To\n";
  for (int32_t item = 0; item < problem.num_items(); ++item) {
    const auto constrain = [&](const char* suffix, const char* relation,
                               int32_t bound) {
      absl::StrAppend(&text, " item", item, suffix, ":");
      AppendTerms(users[item].empty() ? nothing : users[item], text);
      absl::StrAppend(&text, relation, bound, "\n");
    };
    const auto [least, most] = problem.multiplicity(Item{item});
    if (least > 0 && least < most) constrain("_least", " >= ", least);
    constrain("", least == most ? " = " : " <= ", most);
  }
  absl::StrAppend(&text, links, "Binary\n");
  AppendTerms(variables, text);
  return text + "\nEnd\n";
}

}  // namespace gavotte::dlx::internal
