// Runs a test once for each instruction set.

#ifndef TESTS_SUPPORT_ISA_H_
#define TESTS_SUPPORT_ISA_H_

#include <algorithm>
#include <string>
#include <vector>

#include "dlx/base/isa.h"
#include "gtest/gtest.h"

namespace gavotte::test {

// One that the processor lacks shows as skipped, never as passed.
class OnEachIsa : public testing::TestWithParam<base::Isa> {
 protected:
  void SetUp() override {
    const std::vector<base::Isa> supported = base::SupportedIsas();
    if (std::count(supported.begin(), supported.end(), GetParam()) == 0)
      GTEST_SKIP() << "this processor has no " << base::IsaName(GetParam());
  }
};

#define GAVOTTE_TEST_ON_EACH_ISA(suite)                       \
  INSTANTIATE_TEST_SUITE_P(                                   \
      On, suite,                                              \
      testing::Values(base::Isa::kBaseline, base::Isa::kAvx2, \
                      base::Isa::kAvx512),                    \
      [](const auto& info) { return std::string(base::IsaName(info.param)); })

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_ISA_H_
