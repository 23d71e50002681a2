// What a Linux container allows, by its control groups of version 1 or 2.

#ifndef DLX_BASE_QUOTAS_H_
#define DLX_BASE_QUOTAS_H_

#include <cstdint>
#include <optional>
#include <string>

namespace gavotte::base {

struct Quotas {
  std::optional<int> cores;  // Rounded up.
  std::optional<uint64_t> bytes;
};

// The tightest of the process's own group and those above it.
Quotas ReadQuotas(const std::string& root = "");

}  // namespace gavotte::base

#endif  // DLX_BASE_QUOTAS_H_
