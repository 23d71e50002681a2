// A problem as clauses, in the DIMACS form that SAT solvers read.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/internal/engines/clauses.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

absl::StatusOr<std::string> WriteCnf(const Problem& problem) {
  constexpr int64_t kMostClauses = 50'000'000;
  const ProblemData& data = ProblemData::Of(problem);
  if (std::ranges::any_of(data.costs, [](int64_t cost) { return cost != 0; }))
    return absl::InvalidArgumentError("clauses cannot hold costs");
  if (EstimateClauses(data.instance) > kMostClauses)
    return absl::ResourceExhaustedError(
        absl::StrCat("that would take more than ", kMostClauses, " clauses"));
  std::string clauses;
  size_t count = data.idle_options.size();
  for (const OptionId option : data.idle_options)
    absl::StrAppend(&clauses, -option - 1, " 0\n");
  const int variables =
      EncodeClauses(data.instance, [&](std::span<const int> clause) {
        for (const int literal : clause)
          absl::StrAppend(&clauses, literal, " ");
        clauses += "0\n";
        ++count;
        return true;
      });
  return absl::StrCat(
      "c Variable K + 1 is true if option K, from 0, is chosen.\np cnf ",
      variables, " ", count, "\n", clauses);
}

}  // namespace gavotte::dlx::internal
