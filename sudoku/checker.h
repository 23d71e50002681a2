// Counts a puzzle's solutions, which by default proves it proper or not.

#ifndef SUDOKU_CHECKER_H_
#define SUDOKU_CHECKER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "dlx/limits.h"
#include "dlx/named.h"
#include "dlx/statistics.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

enum class Verdict : uint8_t {
  kUnique,
  kMultiple,
  kUnsolvable,
  kMalformed,  // `Validate` gives the cause.
  // A limit ran out first, the result has a bad status, or the record has parts
  // that were not read.
  kUndecided,
  kSolved,  // Only one solution was asked for.
};

// "unique", "multiple" and so on.
std::string_view VerdictName(Verdict verdict);
std::optional<Verdict> FindVerdict(std::string_view name);

enum class Engine : uint8_t {
  kAuto,
  kSimd,       // The vector kernels for classic 9x9; exact cover for the rest.
  kDlx,        // Always Dancing Links, on the exact-cover encoding.
  kBacktrack,  // The plain baseline.
  kSat,        // Clause learning, for up to two solutions.
  kPropagate,  // Constraint propagation, which `kAuto` uses for most other
               // puzzles.
};

// Every engine, with the name that `--engine` knows it by.
std::vector<Named<Engine>> ListEngines();

struct CheckOptions {
  Engine engine = Engine::kAuto;
  // Stop at this many: 1 to solve, 2 to prove uniqueness, more to count. Both
  // 0 and `dlx::kNoLimit` count them all.
  uint64_t max_solutions = 2;
  dlx::Limits limits;  // For each puzzle.
};

struct CheckResult {
  Verdict verdict = Verdict::kUndecided;
  dlx::Stop stop = dlx::Stop::kExhausted;
  uint64_t count = 0;  // A lower bound, unless `stop` is `kExhausted`.
  // The first two solutions found; empty where there was none.
  Grid solution;
  Grid other_solution;
  uint64_t nodes = 0;
  // In the kernels, where puzzles run side by side, a share of the batch's
  // time.
  double seconds = 0;
  // If `stop` is `kError`: that memory ran out, or else a fault within Gavotte,
  // which we ask you to report.
  absl::Status status;
  // For a record with unread parts: the verdict under the rules that are data.
  Verdict partial_verdict = Verdict::kUndecided;
  // The methods that worked on the check, and the one that answered.
  dlx::Statistics statistics;
};

// Reusable; use one per thread. Verdicts, counts and solutions do not depend on
// the batch or on the processor.
class Checker {
 public:
  explicit Checker(const CheckOptions& options = {});
  Checker(Checker&& other) noexcept;
  Checker& operator=(Checker&& other) noexcept;
  ~Checker();

  // For the checks from now on.
  void set_limits(const dlx::Limits& limits);

  // From its second call on, a classic 9x9 puzzle costs no allocation but those
  // of the result, unless it is one of the very few that move to exact cover.
  CheckResult Check(const Puzzle& puzzle);

  // The same results as `Check` in a loop, and several times as fast from about
  // a thousand 9x9 puzzles up.
  std::vector<CheckResult> CheckAll(std::span<const Puzzle> puzzles);

  // The same for puzzles kept elsewhere, reusing the memory of `results`. A
  // null puzzle is malformed.
  void CheckAll(std::span<const Puzzle* const> puzzles,
                std::vector<CheckResult>& results);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_CHECKER_H_
