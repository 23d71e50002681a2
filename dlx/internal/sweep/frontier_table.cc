#include "dlx/internal/sweep/frontier_table.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "dlx/base/random.h"

namespace gavotte::dlx::internal {

void FrontierTable::Reset(size_t frontiers, size_t limbs, uint64_t seed) {
  multiplier_ = base::Mix(seed + 1) | 1;
  Allocate(std::bit_ceil(2 * frontiers + 4), limbs);
}

mpz_class FrontierTable::Count(size_t row) const {
  mpz_class count;
  mpz_import(count.get_mpz_t(), limbs_, -1, sizeof(uint64_t), 0, 0,
             Row(row) + 1);
  return count;
}

void FrontierTable::Allocate(size_t rows, size_t limbs) {
  // The old words go first, so that both never exist at once.
  if (rows * (limbs + 1) > words_.capacity()) words_ = std::vector<uint64_t>();
  words_.assign(rows * (limbs + 1), 0);
  rows_ = rows;
  limbs_ = limbs;
  size_ = 0;
  shift_ = 64 - std::countr_zero(rows);
}

void FrontierTable::Rebuild(size_t rows, size_t limbs) {
  const std::vector<uint64_t> old = std::exchange(words_, {});
  const size_t stride = limbs_ + 1;
  Allocate(rows, limbs);
  for (size_t at = 0; at < old.size(); at += stride) {
    if (old[at] != 0) std::copy_n(&old[at], stride, Place(old[at] ^ kUsed));
  }
}

}  // namespace gavotte::dlx::internal
