// The degree of every item, and the search for the least of them.

#ifndef DLX_INTERNAL_DEGREE_TABLE_H_
#define DLX_INTERNAL_DEGREE_TABLE_H_

#include <cstdint>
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

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_DEGREE_TABLE_H_
