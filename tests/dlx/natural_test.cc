#include "dlx/base/natural.h"

#include <vector>

#include "gtest/gtest.h"

namespace gavotte::base {
namespace {

TEST(Natural, AgreesWithGmpAroundEveryCarry) {
  std::vector<mpz_class> numbers;
  for (const int bits : {0, 1, 63, 64, 65, 128, 192, 1000}) {
    for (const int offset : {-1, 0, 1})
      numbers.emplace_back((mpz_class(1) << bits) + offset);
  }
  EXPECT_EQ(Natural(UINT64_MAX).ToMpz(), (mpz_class(1) << 64) - 1);
  for (const mpz_class& a : numbers) {
    for (const mpz_class& b : numbers) {
      EXPECT_EQ(Natural(a) < Natural(b), a < b);
      Natural number = Natural(a) + Natural(b);
      EXPECT_EQ(number.ToMpz(), a + b);
      number -= Natural(b);
      EXPECT_EQ(number.is_zero(), a == 0);
      number.AddProduct(Natural(a), Natural(b));
      EXPECT_EQ(number.ToMpz(), a + a * b);
    }
  }
}

}  // namespace
}  // namespace gavotte::base
