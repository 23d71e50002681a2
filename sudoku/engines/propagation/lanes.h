// Four sets of digits side by side, as every processor's vector unit has room
// for.

#ifndef SUDOKU_ENGINES_PROPAGATION_LANES_H_
#define SUDOKU_ENGINES_PROPAGATION_LANES_H_

#include <span>
#include <vector>

#include "sudoku/engines/propagation/domains.h"

namespace gavotte::sudoku::propagation {

inline constexpr size_t kLanes = 4;
using Lanes = DigitSet __attribute__((vector_size(kLanes * sizeof(DigitSet))));

inline DigitSet UnionOf(Lanes lanes) {
  return lanes[0] | lanes[1] | lanes[2] | lanes[3];
}

// Empty sets fill the last one up.
inline std::vector<Lanes> IntoLanes(std::span<const DigitSet> sets) {
  std::vector<Lanes> all((sets.size() + kLanes - 1) / kLanes);
  for (size_t i = 0; i < sets.size(); ++i)
    all[i / kLanes][i % kLanes] = sets[i];
  return all;
}

// Sifts the sets of digits that some cells may hold between them.
class Sieve {
 public:
  // Keeps those of `sets` that lie within `all` and have a digit for each of
  // the `candidates`.
  void Add(std::span<const Lanes> sets, std::span<const DigitSet> candidates,
           DigitSet all) {
    for (const Lanes set : sets) {
      auto misfits = (set & ~all) != 0;
      for (const DigitSet cell : candidates) misfits |= (set & cell) == 0;
      const Lanes fits = ~__builtin_convertvector(misfits, Lanes);
      in_some_ |= set & fits;
      not_in_some_ |= ~set & fits;
    }
  }

  DigitSet possible() const { return UnionOf(in_some_); }
  DigitSet certain() const { return ~UnionOf(not_in_some_); }

 private:
  Lanes in_some_ = {};
  Lanes not_in_some_ = {};
};

}  // namespace gavotte::sudoku::propagation

#endif  // SUDOKU_ENGINES_PROPAGATION_LANES_H_
