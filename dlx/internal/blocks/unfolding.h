// Builds the diagram of a block.

#ifndef DLX_INTERNAL_BLOCKS_UNFOLDING_H_
#define DLX_INTERNAL_BLOCKS_UNFOLDING_H_

#include <cstdint>
#include <optional>
#include <span>

#include "dlx/base/watchdog.h"
#include "dlx/internal/blocks/block_diagram.h"
#include "dlx/internal/blocks/decomposition.h"

namespace gavotte::dlx::internal {

// Taking no option at step k is the choice `first_pass + k`. None if the time
// runs out, or if it needs more than `most_arcs` before equal nodes are merged.
// Adds those to `arcs`.
std::optional<BlockDiagram> Unfold(const Instance& instance,
                                   const Decomposition& decomposition,
                                   std::span<const Alternatives> steps,
                                   int32_t first_pass, uint64_t most_arcs,
                                   const base::Watchdog& watchdog,
                                   uint64_t& arcs);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_BLOCKS_UNFOLDING_H_
