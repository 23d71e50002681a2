#include "dlx/base/spool.h"

#include <string>

#include "gtest/gtest.h"

namespace gavotte::base {
namespace {

TEST(Spool, SortsAcrossMemoryAndItsFile) {
  constexpr size_t kBytes = 1'500'000;
  Spool spool;
  for (const char letter : std::string("dbeac"))
    spool.Add(letter, std::string(kBytes, letter));
  std::string order;
  const absl::Status status = spool.Replay([&](int key, std::string_view text) {
    order += text == std::string(kBytes, key) ? text[0] : '?';
    return true;
  });
  EXPECT_TRUE(status.ok());
  EXPECT_EQ(order, "abcde");
}

}  // namespace
}  // namespace gavotte::base
