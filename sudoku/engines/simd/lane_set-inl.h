// The lanes that have a search under way.

#ifndef SUDOKU_ENGINES_SIMD_LANE_SET_INL_H_
#define SUDOKU_ENGINES_SIMD_LANE_SET_INL_H_

#include "sudoku/engines/simd/slice-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

class LaneSet {
 public:
  int size() const { return size_; }
  bool Has(int lane) const {
    return (words_[lane >> 6] >> (lane & 63) & 1) != 0;
  }

  // Adds the first lane that is missing, and returns it.
  int AddOne() {
    GAVOTTE_ASSERT(size_ < kLanes);
    int word = 0;
    while (~words_[word] == 0) ++word;
    const int bit = std::countr_one(words_[word]);
    words_[word] |= uint64_t{1} << bit;
    ++size_;
    return 64 * word + bit;
  }

  void Remove(int lane) {
    GAVOTTE_ASSERT(Has(lane));
    words_[lane >> 6] &= ~(uint64_t{1} << (lane & 63));
    --size_;
  }

  // Visits those that are also in `lanes`. The visitor may remove its own lane,
  // and add lanes, which it may then be given too.
  template <typename Visitor>
  GAVOTTE_INLINE void ForEachOf(const Slice& lanes, Visitor visit) const {
    for (int word = 0; word < kSliceWords; ++word) {
      for (uint64_t set = lanes[word] & words_[word]; set != 0;
           set &= set - 1) {
        visit(64 * word + std::countr_zero(set));
      }
    }
  }
  template <typename Visitor>
  GAVOTTE_INLINE void ForEach(Visitor visit) const {
    ForEachOf(~Slice{}, visit);
  }

 private:
  uint64_t words_[kSliceWords] = {};
  int size_ = 0;
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_LANE_SET_INL_H_
