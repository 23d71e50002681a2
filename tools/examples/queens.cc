// Counts the ways to place n queens so that none attacks another.

#include <cstdlib>
#include <iostream>
#include <vector>

#include "dlx/problem.h"
#include "dlx/search.h"

namespace dlx = gavotte::dlx;

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 8;
  dlx::ProblemBuilder builder;
  // Every row and column has one queen, and every diagonal at most one.
  std::vector<dlx::Item> rows, columns, rising, falling;
  for (int i = 0; i < n; ++i) {
    rows.push_back(builder.AddPrimary());
    columns.push_back(builder.AddPrimary());
  }
  for (int i = 0; i < 2 * n - 1; ++i) {
    rising.push_back(builder.AddSecondary());
    falling.push_back(builder.AddSecondary());
  }
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      builder.AddOption(
          {rows[r], columns[c], rising[r + c], falling[n - 1 + r - c]});
    }
  }
  std::cout << dlx::CountSolutions(builder.Build().value())->solutions
            << " solutions\n";
}
