// What every question about a whole problem begins with.

#ifndef DLX_INTERNAL_SEARCH_ROOT_H_
#define DLX_INTERNAL_SEARCH_ROOT_H_

#include <optional>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "dlx/base/memory.h"
#include "dlx/internal/search/driver.h"
#include "dlx/internal/search/residual.h"
#include "dlx/problem.h"
#include "dlx/search.h"
#include "dlx/statistics.h"

namespace gavotte::dlx::internal {

// `takes_shards` says whether the question can be asked of one shard.
absl::Status ValidateOptions(const Problem& problem,
                             const SearchOptions& options, bool takes_shards);

// Runs `search` if the options are valid, and catches a lack of memory.
template <typename Result, typename Search>
absl::StatusOr<Result> Ask(const Problem& problem, const SearchOptions& options,
                           bool takes_shards, const Search& search) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Result> {
    if (absl::Status status = ValidateOptions(problem, options, takes_shards);
        !status.ok())
      return status;
    return search();
  });
}

// The statistics of an answer that needed no search.
inline Statistics ByForcedMoves() {
  return Statistics({.name = "forced moves", .turns = 1, .answers = 1});
}

DriverSettings SettingsOf(const SearchOptions& options, const Limits& limits);

// Also forbids the options that have no primary item.
Assumptions AssumptionsOf(const Problem& problem, const SearchOptions& options);

// A problem after the assumptions of `options`, and after its forced moves.
class Root {
 public:
  Root(const Problem& problem, const SearchOptions& options);
  Root(const Instance& whole, const Assumptions& assumptions);

  // If so there is no solution, and there is an instance only if an item is to
  // blame.
  bool is_refuted() const { return is_refuted_; }
  std::optional<Item> uncoverable() const { return uncoverable_; }

  const Residual& residual() const { return residual_; }
  const Instance& instance() const { return residual_.instance(); }
  // The options that every solution has.
  Solution Settled() const;

 private:
  Residual residual_;
  bool is_refuted_ = true;
  std::optional<Item> uncoverable_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_ROOT_H_
