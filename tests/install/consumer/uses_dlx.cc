#include <iostream>

#include "dlx/formats.h"
#include "dlx/search.h"

int main() {
  const auto problem = gavotte::dlx::ParseProblem("a b\na\nb\na b\n");
  std::cout << CountSolutions(problem.value())->solutions << "\n";
}
