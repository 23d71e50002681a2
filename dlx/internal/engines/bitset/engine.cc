#include "dlx/internal/engines/bitset/engine.h"

#include <algorithm>

#include "dlx/internal/engines/table.h"

namespace gavotte::dlx::internal {

BitsetEngine BitsetEngine::For([[maybe_unused]] base::Isa isa) {
#ifdef __x86_64__
  if (isa == base::Isa::kAvx512) return Avx512BitsetEngine();
  if (isa == base::Isa::kAvx2) return Avx2BitsetEngine();
#endif
  return BaselineBitsetEngine();
}

std::unique_ptr<Searcher> NewBitsetSearcher() {
  return BitsetEngine::For(base::ActiveIsa()).new_searcher();
}

bool BitsetFits(const Instance& instance) { return BitMatrix::Fits(instance); }

bool BitsetIsQuicker(const Instance& instance) {
  const int64_t options = std::max(instance.num_options(), 1);
  const int64_t items = std::max(instance.num_items(), 1);
  const auto entries = static_cast<int64_t>(instance.entries.size());
  const int64_t length = entries / options + 1;
  // Taking an option removes the other options of each of its items.
  const int64_t removed = std::min(options, length * entries / items);
  // Rough cycles for one step, fitted to benchmarks. The bitset engine passes
  // over all options and items. Dancing Links touches only what it removes.
  const int64_t bitset_cycles = (2 * length + 8) * options / 512 + items / 6;
  const int64_t links_cycles = 6 * removed * length + 200;
  return bitset_cycles <= links_cycles;
}

}  // namespace gavotte::dlx::internal
