// Seeded randomness that is the same on every machine, which std::shuffle and
// the standard distributions are not.

#ifndef DLX_BASE_RANDOM_H_
#define DLX_BASE_RANDOM_H_

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace gavotte::base {

// The finaliser of SplitMix64.
inline uint64_t Mix(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

class Random {
 public:
  explicit Random(uint64_t seed) : state_(Mix(seed)) {}

  uint64_t Next() { return Mix(state_ += 0x9e3779b97f4a7c15); }
  int Below(int limit) {
    return static_cast<int>((Next() >> 32) * limit >> 32);
  }
  bool OneIn(int chances) { return Below(chances) == 0; }

  template <typename Range>
  void Shuffle(Range& range) {
    for (int i = static_cast<int>(std::size(range)) - 1; i > 0; --i) {
      std::swap(range[i], range[Below(i + 1)]);
    }
  }

  std::vector<int> Permutation(int size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    Shuffle(order);
    return order;
  }

 private:
  uint64_t state_;
};

}  // namespace gavotte::base

#endif  // DLX_BASE_RANDOM_H_
