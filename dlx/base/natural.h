// A whole number of any size, for counts that are kept in bulk.
//
// GMP aborts the process if it cannot allocate. Here it only does the
// arithmetic, on memory from `new`, so running out is a `std::bad_alloc` like
// any other. A number of up to two limbs needs no allocation at all.

#ifndef DLX_BASE_NATURAL_H_
#define DLX_BASE_NATURAL_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>

#include "absl/container/inlined_vector.h"

namespace gavotte::base {

// Moving a short number copies its unused limbs too, which GCC takes for a use.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

class Natural {
 public:
  Natural() = default;
  explicit Natural(uint64_t number);
  explicit Natural(const mpz_class& number);  // Not a negative one.

  mpz_class ToMpz() const;
  bool is_zero() const { return limbs_.empty(); }
  // At most, with what the allocator adds.
  size_t bytes() const { return 48 + sizeof(mp_limb_t) * limbs_.size(); }

  Natural& operator+=(const Natural& other);
  Natural& operator-=(const Natural& other);  // Not a greater one.
  // Neither factor may be this number.
  void AddProduct(const Natural& left, const Natural& right);

  friend Natural operator+(const Natural& left, const Natural& right);
  friend bool operator<(const Natural& left, const Natural& right) {
    if (left.size() != right.size()) return left.size() < right.size();
    return mpn_cmp(left.limbs_.data(), right.limbs_.data(), left.size()) < 0;
  }

 private:
  mp_size_t size() const { return static_cast<mp_size_t>(limbs_.size()); }
  void Trim();

  // The least significant comes first, and the last is not 0.
  absl::InlinedVector<mp_limb_t, 2> limbs_;
};

#pragma GCC diagnostic pop

}  // namespace gavotte::base

#endif  // DLX_BASE_NATURAL_H_
