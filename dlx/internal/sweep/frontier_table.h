// A count for each of many frontiers, in a hash table with linear probing.

#ifndef DLX_INTERNAL_SWEEP_FRONTIER_TABLE_H_
#define DLX_INTERNAL_SWEEP_FRONTIER_TABLE_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gavotte::dlx::internal {

class FrontierTable {
 public:
  // A frontier has only 63 bits, and this one marks a row as used.
  static constexpr uint64_t kUsed = uint64_t{1} << 63;

  // Empties it, and makes room for about so many frontiers. Tables that are
  // filled from each other need different seeds, or else the rows cluster.
  void Reset(size_t frontiers, size_t limbs, uint64_t seed);

  size_t size() const { return size_; }
  size_t limbs() const {
    return limbs_;
  }  // The words of a count, lowest first.
  size_t bytes() const { return sizeof(uint64_t) * words_.size(); }

  // A row is a frontier, with `kUsed` unless it is 0, and then its count.
  size_t rows() const { return rows_; }
  const uint64_t* Row(size_t row) const { return &words_[row * (limbs_ + 1)]; }
  mpz_class Count(size_t row) const;

  // So many more frontiers can be added before it must grow.
  size_t room() const { return rows_ / 4 * 3 - size_; }
  void Grow() { Rebuild(2 * rows_, limbs_); }

  void Prefetch(uint64_t frontier) const {
    __builtin_prefetch(Row(Home(frontier)));
  }
  // There must be room. `count` has no more limbs than this table.
  void Add(uint64_t frontier, const uint64_t* count, size_t limbs) {
    uint64_t* const sum = Place(frontier) + 1;
    uint64_t carry = 0;
    for (size_t limb = 0; limb < limbs_; ++limb) {
      const uint64_t term = (limb < limbs ? count[limb] : 0) + carry;
      sum[limb] += term;
      carry = term < carry || sum[limb] < term ? 1 : 0;
    }
    if (carry == 0) return;
    Rebuild(rows_, limbs_ + 1);
    Place(frontier)[limbs_] = 1;
  }

 private:
  size_t Home(uint64_t frontier) const {
    return ((frontier ^ frontier >> 32) * multiplier_) >> shift_;
  }
  uint64_t* Place(uint64_t frontier) {
    for (size_t row = Home(frontier);; row = (row + 1) & (rows_ - 1)) {
      uint64_t* const words = &words_[row * (limbs_ + 1)];
      if (*words == (frontier | kUsed)) return words;
      if (*words != 0) continue;
      *words = frontier | kUsed;
      ++size_;
      return words;
    }
  }
  void Allocate(size_t rows, size_t limbs);
  void Rebuild(size_t rows, size_t limbs);

  std::vector<uint64_t> words_;
  size_t rows_ = 0;  // A power of 2.
  size_t limbs_ = 1;
  size_t size_ = 0;
  uint64_t multiplier_ = 1;
  int shift_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SWEEP_FRONTIER_TABLE_H_
