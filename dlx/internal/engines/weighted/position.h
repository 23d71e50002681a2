// One node of the weighted search, on Dancing Links or on bitsets.

#ifndef DLX_INTERNAL_ENGINES_WEIGHTED_POSITION_H_
#define DLX_INTERNAL_ENGINES_WEIGHTED_POSITION_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "dlx/internal/engines/node_walk.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// A move returns an item of degree 1, if there is one. At a dead end the degree
// is 0, and the item the one that ran out of options, or -1 if the penalties
// did it. Any other degree, short of `kSolved`, says only that it is time to
// branch.
class Position {
 public:
  // Whichever kind suits the instance. It still needs a `Reset`.
  static std::unique_ptr<Position> For(const Instance& instance);

  virtual ~Position() = default;

  virtual Choice Reset(const Instance& instance) = 0;

  virtual Choice Take(OptionId option, int64_t allowance) = 0;
  virtual Choice Exclude(OptionId option) = 0;
  // Makes all moves that are forced, but at most `left`, which it counts down.
  virtual Choice Force(Choice choice, int64_t allowance, uint64_t& left) = 0;

  // `Restore` comes back to the latest node that was saved, and forgets it.
  virtual void Save() = 0;
  virtual void Restore() = 0;

  // The open item whose spare branches times its `lightness` are least.
  virtual int32_t Heaviest(std::span<const float> lightness) = 0;
  // The first `most` live options of an open item.
  virtual void List(int32_t item, size_t most,
                    std::vector<OptionId>& options) = 0;
  // Sets 1 for each live option, and 0 for the others.
  virtual void MarkLive(std::span<uint8_t> live) = 0;
  // The degrees of the option's primary items, added up.
  virtual int64_t Crowding(OptionId option) = 0;

  virtual std::span<const OptionId> Chosen() = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_WEIGHTED_POSITION_H_
