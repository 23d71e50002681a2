#include "dlx/base/quotas.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include "gtest/gtest.h"

namespace gavotte::base {
namespace {

Quotas QuotasOf(const std::map<std::string, std::string>& files) {
  const std::filesystem::path root =
      testing::TempDir() + "gavotte-quotas-" + std::to_string(getpid());
  for (const auto& [name, text] : files) {
    create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << "\n";
  }
  const Quotas quotas = ReadQuotas(root);
  remove_all(root);
  return quotas;
}

TEST(Quotas, AreTheTightestOfAGroupAndItsParents) {
  const Quotas quotas = QuotasOf({{"proc/self/cgroup", "0::/a/b"},
                                  {"sys/fs/cgroup/a/cpu.max", "150000 100000"},
                                  {"sys/fs/cgroup/a/memory.max", "max"},
                                  {"sys/fs/cgroup/a/b/cpu.max", "max 100000"},
                                  {"sys/fs/cgroup/a/b/memory.max", "4096"}});
  EXPECT_EQ(quotas.cores, 2);
  EXPECT_EQ(quotas.bytes, 4096U);
}

TEST(Quotas, ComeFromVersionOneToo) {
  const Quotas quotas = QuotasOf(
      {{"proc/self/cgroup", "5:memory:/docker/x\n4:cpu,cpuacct:/docker/x"},
       {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "300000"},
       {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000"},
       {"sys/fs/cgroup/memory/memory.limit_in_bytes", "8192"}});
  EXPECT_EQ(quotas.cores, 3);
  EXPECT_EQ(quotas.bytes, 8192U);
  EXPECT_FALSE(QuotasOf({}).cores);
}

}  // namespace
}  // namespace gavotte::base
