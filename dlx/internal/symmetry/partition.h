// Disjoint sets of numbers, for finding orbits.

#ifndef DLX_INTERNAL_SYMMETRY_PARTITION_H_
#define DLX_INTERNAL_SYMMETRY_PARTITION_H_

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace gavotte::dlx::internal {

class Partition {
 public:
  explicit Partition(size_t size) : parents_(size), sizes_(size, 1) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  // The least number in the same set.
  int32_t Find(int32_t number) {
    while (parents_[number] != number)
      number = parents_[number] = parents_[parents_[number]];
    return number;
  }
  int32_t SizeOf(int32_t number) { return sizes_[Find(number)]; }

  void Join(int32_t a, int32_t b) {
    a = Find(a);
    b = Find(b);
    if (a == b) return;
    if (b < a) std::swap(a, b);
    parents_[b] = a;
    sizes_[a] += sizes_[b];
  }
  // Joins each number with its image.
  void JoinAll(const std::vector<int32_t>& images) {
    for (int32_t number = 0; number < std::ssize(images); ++number)
      Join(number, images[number]);
  }

 private:
  std::vector<int32_t> parents_;
  std::vector<int32_t> sizes_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_PARTITION_H_
