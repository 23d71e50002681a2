// Estimates how likely each option is to be in a solution, by belief
// propagation, as Gilles Pesant has done for constraint programming.
//
// Each option makes a bid for each of its items. It can bid much where it has
// little to fear from the rival bids for its other items. After a few sweeps,
// an option that holds most of the bids for all its items is very likely
// right. Such advice looks much further than a count of options does, and
// completes hard Latin squares with far fewer failures.

#ifndef DLX_INTERNAL_ENGINES_WEIGHTED_BELIEFS_H_
#define DLX_INTERNAL_ENGINES_WEIGHTED_BELIEFS_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/base/random.h"
#include "dlx/internal/engines/weighted/position.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

class Beliefs {
 public:
  // The bids know nothing of colours and multiplicities, and a long option's
  // odds would not fit in a float.
  static bool Fit(const Instance& instance);

  // `instance` comes from a `Residual`, and must outlive this.
  Beliefs(const Instance& instance, base::Random& random);

  // Sweeps once over the live options, from the bids of the last call, and
  // returns the one with the least doubt for the `weights` of its primary
  // items. Some option must be live.
  OptionId Likeliest(Position& position, std::span<const float> weights);

  // The options that the last call swept.
  size_t swept() const { return live_.size(); }

 private:
  void Gather(Position& position);

  const Instance& instance_;
  std::vector<OptionId> order_;
  std::vector<float> bids_;     // By entry.
  std::vector<float> reserve_;  // By item: the bid of leaving it unused.
  std::vector<float> totals_;   // By item: its reserve and all live bids.
  std::vector<uint8_t> is_live_;
  std::vector<OptionId> live_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_WEIGHTED_BELIEFS_H_
