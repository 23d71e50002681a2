// Asks one question about many puzzles, on all cores and in bounded memory. The
// reports come in the order of the input, and do not depend on the threads.

#ifndef SUDOKU_BATCH_H_
#define SUDOKU_BATCH_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "sudoku/checker.h"
#include "sudoku/rate.h"
#include "sudoku/read.h"
#include "sudoku/report.h"

namespace gavotte::sudoku {

enum class Question : uint8_t {
  // Only reads. Sound records are `kUndecided`, with their claim as the
  // solution.
  kNone,
  kCheck,
  // The others check first, and need `max_solutions` to be 2.
  kRedundantClues,  // Proper puzzles get a `redundancy`.
  kRate,            // Proper puzzles get a `difficulty`.
  kExplain,         // They also get their `steps`.
  kHint,            // They get only the first step.
  kPlayersHint,     // They get a `hint` for their field `current`, and its
                    // `steps`; or a `refusal`.
  kRepair,          // Improper puzzles get a `diagnosis`.
  // In these two, a report's record is an edited copy.
  kMend,        // With the best fix made, if there is one, and its `changes`.
  kCandidates,  // With the digits of all solutions as its pencil marks, unless
                // it is undecided.
};

struct BatchOptions {
  Question question = Question::kCheck;
  // Its limits also bind what follows the check. Once they cancel the run, no
  // more reports come.
  CheckOptions check;
  TechniqueSet techniques = TechniqueSet::All();
  int threads = 0;  // 0 is all cores.
};

// Takes one batch of reports at a time. They are valid until `Finish` returns.
class BatchHandler {
 public:
  virtual ~BatchHandler() = default;

  // Side by side with other handlers: the place for formatting.
  virtual void Prepare(std::span<Report> /*reports*/) {}
  // One handler at a time, in the order of the input. False ends the run.
  virtual bool Finish(std::span<Report> reports) = 0;
};

// A run makes a few more handlers than it has threads, one at a time. An
// exception from any of them ends the run, and reaches the caller, as does
// `std::bad_alloc`.
using NewBatchHandler = std::function<std::unique_ptr<BatchHandler>()>;

void ExamineAll(Reader& reader, const BatchOptions& options,
                const NewBatchHandler& new_handler);

// The same with one report at a time, until `visit` returns false.
void ExamineAll(Reader& reader, const BatchOptions& options,
                const std::function<bool(const Report&)>& visit);

// Grids in memory. `at` is called from many threads at once.
struct GridList {
  size_t size = 0;
  std::function<GridSource(size_t position)> at;
  ReadOptions options;
};
void ExamineAll(const GridList& grids, const BatchOptions& options,
                const NewBatchHandler& new_handler);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_BATCH_H_
