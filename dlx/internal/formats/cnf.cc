// A problem as clauses, in the DIMACS form that SAT solvers read.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/internal/engines/clauses.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/instance.h"
#include "dlx/models.h"

namespace gavotte::dlx {
namespace internal {
namespace {

std::string ClausesAsText(const ProblemData& data,
                          const ModelOptions& options) {
  std::string clauses;
  size_t count = 0;
  const auto add = [&](std::span<const int> clause) {
    for (const int literal : clause) absl::StrAppend(&clauses, literal, " ");
    clauses += "0\n";
    ++count;
    return true;
  };
  const auto fix = [&](int literal) { add({&literal, 1}); };
  for (const OptionId option : options.forced) fix(option + 1);
  for (const OptionId option : options.forbidden) fix(-option - 1);
  for (const OptionId option : data.idle_options) fix(-option - 1);
  const int variables = EncodeClauses(data.instance, add, options.pairwise);
  return absl::StrCat(
      "c ",
      options.legend.empty()
          ? "Variable K + 1 is true if option K, from 0, is chosen."
          : options.legend,
      "\np cnf ", variables, " ", count, "\n", clauses);
}

}  // namespace

absl::StatusOr<std::string> WriteCnf(const Problem& problem) {
  constexpr int64_t kMostClauses = 50'000'000;
  const ProblemData& data = ProblemData::Of(problem);
  if (std::ranges::any_of(data.costs, [](int64_t cost) { return cost != 0; }))
    return absl::InvalidArgumentError("clauses cannot hold costs");
  if (EstimateClauses(data.instance) > kMostClauses)
    return absl::ResourceExhaustedError(
        absl::StrCat("that would take more than ", kMostClauses, " clauses"));
  return FormatCnf(problem);
}

}  // namespace internal

absl::StatusOr<std::string> FormatCnf(const Problem& problem,
                                      const ModelOptions& options) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<std::string> {
    if (absl::Status status = internal::ValidateOptionNumbers(
            problem, options.forced, options.forbidden);
        !status.ok())
      return status;
    return internal::ClausesAsText(internal::ProblemData::Of(problem), options);
  });
}

}  // namespace gavotte::dlx
