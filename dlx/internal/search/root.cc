#include "dlx/internal/search/root.h"

#include "dlx/base/threads.h"
#include "dlx/internal/search/probing.h"

namespace gavotte::dlx::internal {

absl::Status ValidateOptions(const Problem& problem,
                             const SearchOptions& options, bool takes_shards) {
  if (options.shard.number < 1 || options.shard.number > options.shard.count) {
    return absl::InvalidArgumentError(
        "a shard's number must be from 1 to the count of shards");
  }
  if (options.threads < 0)
    return absl::InvalidArgumentError("the number of threads is negative");
  if (!takes_shards && options.shard.count != 1)
    return absl::InvalidArgumentError(
        "only counting and listing solutions have shards");
  return ValidateOptionNumbers(problem, options.forced, options.forbidden);
}

DriverSettings SettingsOf(const SearchOptions& options, const Limits& limits) {
  return {
      .engine = options.engine,
      .threads = options.threads > 0 ? options.threads : base::AvailableCores(),
      .limits = limits,
      .on_progress = options.on_progress};
}

Assumptions AssumptionsOf(const Problem& problem,
                          const SearchOptions& options) {
  Assumptions assumptions{options.forced,
                          ProblemData::Of(problem).idle_options};
  assumptions.forbidden.insert(assumptions.forbidden.end(),
                               options.forbidden.begin(),
                               options.forbidden.end());
  return assumptions;
}

Root::Root(const Problem& problem, const SearchOptions& options)
    : Root(ProblemData::Of(problem).instance, AssumptionsOf(problem, options)) {
}

Root::Root(const Instance& whole, const Assumptions& assumptions) {
  if (!residual_.Reduce(whole, assumptions)) return;
  const Propagation found = Propagate(residual_.instance());
  is_refuted_ = found.starved_item >= 0;
  if (is_refuted_) {
    uncoverable_ = residual_.OriginalItem(found.starved_item);
  } else if (!found.forced.empty()) {
    residual_.Reduce(whole, residual_.Widen({.forced = found.forced}));
  }
}

Solution Root::Settled() const {
  Solution settled;
  residual_.Complete({}, settled);
  return settled;
}

}  // namespace gavotte::dlx::internal
