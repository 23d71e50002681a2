// An engine that gives each puzzle to a table of methods.

#ifndef SUDOKU_ENGINES_METHOD_SEARCHER_H_
#define SUDOKU_ENGINES_METHOD_SEARCHER_H_

#include <cstdint>

#include "sudoku/engines/methods/task.h"
#include "sudoku/engines/searcher.h"

namespace gavotte::sudoku::engines {

class MethodSearcher final : public OneByOneSearcher {
 public:
  using Table = base::MethodTable<PuzzleTask>;

  // `for_peers`, if it has rows, takes the puzzles whose rules merely say that
  // cells differ.
  MethodSearcher(const CheckOptions& options, Table methods,
                 Table for_peers = {})
      : OneByOneSearcher(options), methods_(methods), for_peers_(for_peers) {}

  Workbench& bench() { return bench_; }

 private:
  CheckResult Search(const Puzzle& puzzle, uint64_t max_solutions,
                     const dlx::Limits& limits) override;

  Table methods_;
  Table for_peers_;
  Workbench bench_;
};

}  // namespace gavotte::sudoku::engines

#endif  // SUDOKU_ENGINES_METHOD_SEARCHER_H_
