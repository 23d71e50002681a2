// A problem as a model for another kind of solver. `ExportProblem` writes the
// same with the default options; these are for a program whose options have a
// meaning of their own, such as a digit in a cell.

#ifndef DLX_MODELS_H_
#define DLX_MODELS_H_

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/problem.h"

namespace gavotte::dlx {

struct ModelOptions {
  // One line that says what the variables mean, for a comment at the top. If it
  // is empty, the comment explains the default ones.
  std::string legend;
  // The model fixes these at 1 and at 0. An unknown option is an error.
  std::vector<OptionId> forced;
  std::vector<OptionId> forbidden;

  // For `FormatLp`: the variable of an option, in place of "x" and its number.
  std::function<std::string(OptionId)> variable;
  // For `FormatLp`: leaves out the costs and the constraints' names, and gives
  // each constraint and each variable one line.
  bool bare = false;

  // For `FormatCnf`: says "at most one" by a clause for each pair, however many
  // options there are. Without colours and multiplicities, the options are then
  // the only variables.
  bool pairwise = false;
};

// An integer programme in the LP form of CPLEX. Fails on a cost beyond 2^53.
absl::StatusOr<std::string> FormatLp(const Problem& problem,
                                     const ModelOptions& options = {});

// Clauses in DIMACS form, in which option K is variable K + 1. They have one
// model for each solution, and ignore the costs.
absl::StatusOr<std::string> FormatCnf(const Problem& problem,
                                      const ModelOptions& options = {});

}  // namespace gavotte::dlx

#endif  // DLX_MODELS_H_
