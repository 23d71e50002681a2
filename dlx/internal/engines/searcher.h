// The interface that every search engine implements.

#ifndef DLX_INTERNAL_ENGINES_SEARCHER_H_
#define DLX_INTERNAL_ENGINES_SEARCHER_H_

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

inline constexpr int64_t kAnyPenalty = std::numeric_limits<int64_t>::max();

// A resumable depth-first search.
//
// All engines branch alike. An item that needs `need` more options and lies in
// `size` live ones has the degree `size + 1 - need`: branch k takes its k-th
// option and rules out the earlier ones, and if it needs none, the last branch
// takes none. The search branches on an item of least degree. An item of
// degree 0 or less is called starved, and makes its node a dead end.
class Searcher {
 public:
  enum class Event : uint8_t { kSolution, kPaused, kExhausted };

  virtual ~Searcher() = default;

  // `instance` comes from a `Residual`, and must outlive the search.
  virtual void Start(const Instance& instance) = 0;

  // Goes on to the next solution, for at most `max_nodes` more nodes.
  virtual Event Next(uint64_t max_nodes) = 0;

  // Like `Next`, but passes over solutions and adds them to `count`. Once this
  // has been called, `Next` may not be until the next `Start`.
  virtual Event Count(uint64_t max_nodes, uint64_t& count) = 0;

  // After `kSolution`: its options, in any order.
  virtual std::span<const OptionId> Chosen() = 0;

  // Gives away the untried branches nearest the root, if there are any.
  virtual std::optional<Assumptions> Split() = 0;

  // From now on, skips solutions whose penalties add up to more.
  void set_allowance(int64_t allowance) { allowance_ = allowance; }

  uint64_t nodes() const { return nodes_; }

 protected:
  int64_t allowance_ = kAnyPenalty;
  uint64_t nodes_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_SEARCHER_H_
