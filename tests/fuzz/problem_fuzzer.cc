// Any bytes must give an error, or a problem whose solution verifies.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "dlx/formats.h"
#include "dlx/solver.h"
#include "dlx/verify.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace dlx = gavotte::dlx;
  const auto problem = dlx::ParseProblem(std::string(data, data + size));
  if (!problem.ok()) return 0;
  const auto solution = dlx::Solver(*problem)
                            .FindFirst({.limits = {.max_nodes = 1000}})
                            ->solution;
  if (solution && !Verify(*problem, *solution).ok()) std::abort();
  return 0;
}
