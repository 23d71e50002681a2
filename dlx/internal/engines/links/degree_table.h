// Two ways to find the item of least degree, that is, with the fewest branches.

#ifndef DLX_INTERNAL_ENGINES_LINKS_DEGREE_TABLE_H_
#define DLX_INTERNAL_ENGINES_LINKS_DEGREE_TABLE_H_

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace gavotte::dlx::internal {

// Added to the degree of an item that is secondary or already covered.
inline constexpr int32_t kInactive = 1 << 29;

// Scans the items. Asked only when no degree is below 2.
class ScannedDegrees {
 public:
  void Reset(int32_t num_primary) { num_primary_ = num_primary; }
  void Touch(int32_t /*item*/) {}

  int32_t Least(const int32_t* degrees) const {
    int32_t best = 0;
    int32_t least = kInactive;
    for (int32_t item = 0; item < num_primary_; ++item) {
      if (degrees[item] >= least) continue;
      best = item;
      least = degrees[item];
      if (least == 2) break;
    }
    return best;
  }

 private:
  int32_t num_primary_ = 0;
};

// Finds the same item with a tournament tree over blocks of items. Only the
// blocks in which a degree has changed are scanned again. The cost of a step
// then does not grow with the problem.
class IndexedDegrees {
 public:
  void Reset(int32_t num_primary) {
    num_primary_ = num_primary;
    blocks_ = (num_primary + kBlock - 1) / kBlock;
    winners_.assign(2 * static_cast<size_t>(blocks_), INT64_MAX);
    // Secondary items map to one further block. It stays marked as stale, so
    // it never joins the list.
    is_stale_.assign(blocks_ + 1, 1);
    stale_.resize(blocks_);
    std::iota(stale_.begin(), stale_.end(), 0);
  }

  void Touch(int32_t item) {
    const int32_t block = std::min(item / kBlock, blocks_);
    if (is_stale_[block] != 0) return;
    is_stale_[block] = 1;
    stale_.push_back(block);
  }

  int32_t Least(const int32_t* degrees) {
    for (const int32_t block : stale_) {
      is_stale_[block] = 0;
      int64_t key = INT64_MAX;
      const int32_t end = std::min((block + 1) * kBlock, num_primary_);
      for (int32_t item = block * kBlock; item < end; ++item) {
        key = std::min(
            key, int64_t{std::min(degrees[item], kInactive / 2)} << 32 | item);
      }
      for (int32_t at = blocks_ + block; at > 0 && winners_[at] != key;
           at /= 2) {
        winners_[at] = key;
        key = std::min(key, winners_[at ^ 1]);
      }
    }
    stale_.clear();
    return static_cast<int32_t>(winners_[1]);
  }

 private:
  static constexpr int32_t kBlock = 16;

  int32_t num_primary_ = 0;
  int32_t blocks_ = 0;
  std::vector<int64_t> winners_;  // A heap of degrees, each with its item.
  std::vector<int32_t> is_stale_;
  std::vector<int32_t> stale_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_LINKS_DEGREE_TABLE_H_
