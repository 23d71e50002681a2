#include "dlx/internal/engines.h"

#include <algorithm>

#include "dlx/internal/bitset/engine.h"
#include "dlx/internal/links_searcher.h"

namespace gavotte::dlx::internal {
namespace {

// Compares rough costs of one step, in cycles. The bitset engine's grows with
// the whole problem, and that of Dancing Links only with the options removed.
bool BitsetIsQuicker(const Instance& instance) {
  const int64_t options = std::max(instance.num_options(), 1);
  const int64_t items = std::max(instance.num_items(), 1);
  const auto entries = static_cast<int64_t>(instance.entries.size());
  const int64_t length = entries / options + 1;
  const int64_t removed = std::min(options, length * entries / items);
  return (2 * length + 8) * options / 512 + items / 6 <=
         6 * removed * length + 200;
}

}  // namespace

Engine ChooseEngine(const Instance& instance, Engine wanted) {
  constexpr int32_t kItemsWorthIndexing = 1024;
  if (wanted == Engine::kLinks || wanted == Engine::kSparse) return wanted;
  if ((wanted == Engine::kBitset || BitsetIsQuicker(instance)) &&
      BitMatrix::Fits(instance)) {
    return Engine::kBitset;
  }
  return wanted == Engine::kBitset || instance.num_items() > kItemsWorthIndexing
             ? Engine::kSparse
             : Engine::kLinks;
}

Searcher& Engines::Start(const Instance& instance, Engine wanted) {
  const Engine engine = ChooseEngine(instance, wanted);
  std::unique_ptr<Searcher>& searcher = searchers_[static_cast<int>(engine)];
  if (!searcher) {
    searcher = engine == Engine::kBitset
                   ? BitsetEngine::For(ActiveIsa()).new_searcher()
               : engine == Engine::kSparse ? NewSparseSearcher()
                                           : NewLinksSearcher();
  }
  searcher->set_allowance(kAnyPenalty);
  searcher->Start(instance);
  return *searcher;
}

}  // namespace gavotte::dlx::internal
