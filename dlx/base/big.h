// Between GMP's integers and `uint64_t`, for which it has no overloads where
// that is not `unsigned long`.

#ifndef DLX_BASE_BIG_H_
#define DLX_BASE_BIG_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/base/random.h"

namespace gavotte::base {

inline mpz_class Big(uint64_t number) {
  mpz_class big;
  mpz_import(big.get_mpz_t(), 1, 1, sizeof(number), 0, 0, &number);
  return big;
}

// The number must fit.
inline uint64_t Small(const mpz_class& big) {
  uint64_t number = 0;
  mpz_export(&number, nullptr, 1, sizeof(number), 0, 0, big.get_mpz_t());
  return number;
}

// Exactly uniform: a draw that is too large is thrown away. `limit` is
// positive.
inline mpz_class RandomBelow(const mpz_class& limit, Random& random) {
  const size_t bits = mpz_sizeinbase(limit.get_mpz_t(), 2);
  std::vector<uint64_t> words((bits + 63) / 64);
  for (mpz_class drawn;;) {
    for (uint64_t& word : words) word = random.Next();
    words[0] >>= 64 * words.size() - bits;
    mpz_import(drawn.get_mpz_t(), words.size(), 1, sizeof(uint64_t), 0, 0,
               words.data());
    if (drawn < limit) return drawn;
  }
}

}  // namespace gavotte::base

#endif  // DLX_BASE_BIG_H_
