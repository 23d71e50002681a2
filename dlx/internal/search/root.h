// What every question about a whole problem begins with.

#ifndef DLX_INTERNAL_SEARCH_ROOT_H_
#define DLX_INTERNAL_SEARCH_ROOT_H_

#include <optional>

#include "absl/status/status.h"
#include "dlx/internal/search/driver.h"
#include "dlx/internal/search/residual.h"
#include "dlx/problem.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

// `takes_shards` says whether the question can be asked of one shard.
absl::Status ValidateOptions(const Problem& problem,
                             const SearchOptions& options, bool takes_shards);

DriverSettings SettingsOf(const SearchOptions& options, const Limits& limits);

// Also forbids the options that have no primary item.
Assumptions AssumptionsOf(const Problem& problem, const SearchOptions& options);

// A problem after the assumptions of `options`, and after its forced moves.
class Root {
 public:
  Root(const Problem& problem, const SearchOptions& options);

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
