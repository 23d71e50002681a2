// The table of Sudoku engines. Dispatch, `--engine` and its help all follow
// from it; docs/extending.md says how to add a row.

#ifndef SUDOKU_ENGINES_TABLE_H_
#define SUDOKU_ENGINES_TABLE_H_

#include <memory>
#include <string_view>

#include "sudoku/checker.h"
#include "sudoku/engines/searcher.h"

namespace gavotte::sudoku::engines {

using NewSearcher = std::unique_ptr<Searcher>(const CheckOptions& options);

struct EngineRow {
  std::string_view name;
  std::string_view about;
  NewSearcher& new_searcher;
};

NewSearcher NewAutoSearcher, NewKernelSearcher, NewLinksSearcher,
    NewBacktracker, NewSatSearcher, NewPropagationSearcher;

// In the order of `Engine`. New rows go at the end.
inline constexpr EngineRow kEngines[] = {
    {"auto", "the quickest for each puzzle", NewAutoSearcher},
    {"simd", "the vector kernels for classic 9x9, exact cover for the rest",
     NewKernelSearcher},
    {"dlx", "always Dancing Links", NewLinksSearcher},
    {"backtrack", "a plain baseline", NewBacktracker},
    {"sat", "clause learning, for up to two solutions", NewSatSearcher},
    {"propagate", "constraint propagation, made for variants",
     NewPropagationSearcher},
};

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_TABLE_H_
