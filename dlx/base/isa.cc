#include "dlx/base/isa.h"

#include <algorithm>
#include <cstdlib>

namespace gavotte::base {

std::string_view IsaName(Isa isa) {
  constexpr std::string_view kNames[] = {"baseline", "avx2", "avx512"};
  return kNames[static_cast<int>(isa)];
}

std::optional<Isa> ParseIsa(std::string_view name) {
  for (const Isa isa : {Isa::kBaseline, Isa::kAvx2, Isa::kAvx512}) {
    if (name == IsaName(isa)) return isa;
  }
  return std::nullopt;
}

std::vector<Isa> SupportedIsas() {
  std::vector<Isa> isas = {Isa::kBaseline};
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt")) {
    return isas;
  }
  isas.push_back(Isa::kAvx2);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512cd")) {
    isas.push_back(Isa::kAvx512);
  }
#endif
  return isas;
}

Isa ActiveIsa() {
  static const Isa active = [] {
    const Isa best = SupportedIsas().back();
    const char* cap = std::getenv("GAVOTTE_ISA");
    return cap == nullptr ? best : std::min(best, ParseIsa(cap).value_or(best));
  }();
  return active;
}

}  // namespace gavotte::base
