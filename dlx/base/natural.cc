#include "dlx/base/natural.h"

namespace gavotte::base {

Natural::Natural(uint64_t number) {
  // In two steps, since a shift by all 64 bits is undefined.
  for (; number != 0; number = number >> (GMP_NUMB_BITS - 1) >> 1)
    limbs_.push_back(static_cast<mp_limb_t>(number));
}

Natural::Natural(const mpz_class& number) {
  const mp_limb_t* const limbs = mpz_limbs_read(number.get_mpz_t());
  limbs_.assign(limbs, limbs + mpz_size(number.get_mpz_t()));
}

mpz_class Natural::ToMpz() const {
  if (is_zero()) return {};
  mpz_t view;
  return mpz_class(mpz_roinit_n(view, limbs_.data(), size()));
}

Natural& Natural::operator+=(const Natural& other) {
  if (size() < other.size()) limbs_.resize(other.size());
  mp_limb_t* const limbs = limbs_.data();
  if (mpn_add(limbs, limbs, size(), other.limbs_.data(), other.size()) != 0)
    limbs_.push_back(1);
  return *this;
}

Natural& Natural::operator-=(const Natural& other) {
  mp_limb_t* const limbs = limbs_.data();
  mpn_sub(limbs, limbs, size(), other.limbs_.data(), other.size());
  Trim();
  return *this;
}

void Natural::AddProduct(const Natural& left, const Natural& right) {
  if (left.size() < right.size()) return AddProduct(right, left);
  if (right.is_zero()) return;
  Natural product;
  product.limbs_.resize(left.size() + right.size());
  mpn_mul(product.limbs_.data(), left.limbs_.data(), left.size(),
          right.limbs_.data(), right.size());
  product.Trim();
  *this += product;
}

Natural operator+(const Natural& left, const Natural& right) {
  const bool left_is_longer = left.size() > right.size();
  Natural sum = left_is_longer ? left : right;
  sum += left_is_longer ? right : left;
  return sum;
}

void Natural::Trim() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
}

}  // namespace gavotte::base
