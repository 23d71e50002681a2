#include "dlx/base/quotas.h"

#include <algorithm>
#include <fstream>
#include <string>

#include "absl/strings/str_cat.h"

namespace gavotte::base {
namespace {

template <typename Number>
void Tighten(std::optional<Number>& quota, int64_t value) {
  if (value > 0 &&
      (!quota || static_cast<uint64_t>(value) < static_cast<uint64_t>(*quota)))
    quota = static_cast<Number>(value);
}

// No limit is written as "max" or -1, and a missing file reads as 0.
void ReadGroup(const std::string& group, Quotas& quotas) {
  int64_t time = 0;
  int64_t period = 0;
  if (!(std::ifstream(group + "/cpu.max") >> time >> period) &&
      std::ifstream(group + "/cpu.cfs_quota_us") >> time)
    std::ifstream(group + "/cpu.cfs_period_us") >> period;
  if (time > 0 && period > 0)
    Tighten(quotas.cores,
            std::min<int64_t>((time + period - 1) / period, INT32_MAX));
  for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
    if (int64_t bytes = 0; std::ifstream(group + "/" + name) >> bytes)
      Tighten(quotas.bytes, bytes);
  }
}

}  // namespace

Quotas ReadQuotas(const std::string& root) {
  Quotas quotas;
  std::ifstream groups(root + "/proc/self/cgroup");
  // Each line is like "4:memory:/a/b", or in version 2 "0::/a/b".
  for (std::string number, controllers, path;
       std::getline(groups, number, ':') &&
       std::getline(groups, controllers, ':') && std::getline(groups, path);) {
    if (!controllers.empty() && controllers != "memory" &&
        controllers != "cpu" && !controllers.starts_with("cpu,"))
      continue;
    const std::string mount =
        absl::StrCat(root, "/sys/fs/cgroup/", controllers);
    if (path == "/") path.clear();
    for (;; path.resize(path.rfind('/'))) {
      ReadGroup(mount + path, quotas);
      if (!path.starts_with('/')) break;
    }
  }
  return quotas;
}

}  // namespace gavotte::base
