// Finds blocks: sets of options that have most of their items to themselves,
// such as those of one nurse in a roster. The other items link the blocks.
//
// The options of an item that needs exactly one make a step, at which one of
// them is chosen. A block is a cluster of steps. Any result is valid; a poor
// one only gives a poor bound.

#ifndef DLX_INTERNAL_BLOCKS_DECOMPOSITION_H_
#define DLX_INTERNAL_BLOCKS_DECOMPOSITION_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// At most one of these is chosen, since they share an item or are only one.
using Alternatives = std::vector<OptionId>;

struct Decomposition {
  // The steps of each, in an order with few items that are begun and not done.
  std::vector<std::vector<Alternatives>> blocks;
  std::vector<OptionId> free_options;  // They have only linking items.
  std::vector<int32_t> links;          // The linking items.
  std::vector<int32_t> link_of;        // For each item its place there, or -1.
};

// None unless there are several blocks, whose links are few and have no
// colours. `instance` comes from a `Residual`.
std::optional<Decomposition> Decompose(const Instance& instance,
                                       const base::Watchdog& watchdog);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_BLOCKS_DECOMPOSITION_H_
