// Counting with memoisation, as in "Dancing with decision diagrams" (Nishino,
// Yasuda, Minato and Nagata, 2017) and Knuth's DLX6. Only the counts are kept;
// diagram_builder.h keeps the diagram.
//
// Different choices often leave the same sub-problem, so its count is stored
// under the set of its live options. Where that saves too little, the count
// stops and hands the rest of the tree back.

#ifndef DLX_INTERNAL_SEARCH_MEMO_COUNTER_H_
#define DLX_INTERNAL_SEARCH_MEMO_COUNTER_H_

#include <gmpxx.h>

#include <cstdint>
#include <functional>

#include "dlx/internal/instance.h"
#include "dlx/internal/search/jobs.h"
#include "dlx/limits.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

struct MemoSettings {
  // Whether a table that has taken `nodes`, in place of `plain_nodes`, is worth
  // keeping.
  bool Pays(uint64_t nodes, double plain_nodes) const;

  size_t max_bytes = 0;
  // After so many nodes, the table must be saving work.
  uint64_t trial_nodes = kNoLimit;
  Limits limits;
  std::function<void(uint64_t nodes)> on_progress;
};

struct MemoResult {
  mpz_class solutions;
  Stop stop = Stop::kExhausted;  // `kLimit` if the table did not help.
  uint64_t nodes = 0;
};

// Whether a count with these options may use the table.
bool MayMemoise(const SearchOptions& options);

// How long the table may run before it must be saving work, given an estimate
// of the plain search.
uint64_t MemoTrialNodes(const Instance& instance, long double plain_nodes);

// `instance` must come from a `Residual`. The forced options of each job must
// be compatible. After `kLimit`, `jobs` has what is left for a quicker search.
MemoResult CountWithMemo(const Instance& instance, Jobs& jobs,
                         const MemoSettings& settings);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_MEMO_COUNTER_H_
