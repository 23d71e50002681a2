#include "dlx/internal/engines/table.h"

#include "dlx/base/table.h"

namespace gavotte::dlx {

std::vector<Named<Engine>> ListEngines() {
  return base::ListRows<Engine>(internal::kEngines);
}

namespace internal {
namespace {

Engine ChooseEngine(const Instance& instance, Engine wanted) {
  const auto fits = [&](const EngineRow& row) {
    return row.fits == nullptr || row.fits(instance);
  };
  if (const EngineRow& row = base::RowOf(kEngines, wanted);
      row.new_searcher != nullptr)
    return fits(row) ? wanted : Engine::kSparse;
  for (size_t index = std::size(kEngines); index-- > 0;) {
    const EngineRow& row = kEngines[index];
    if (row.is_quicker != nullptr && row.is_quicker(instance) && fits(row))
      return static_cast<Engine>(index);
  }
  return Engine::kLinks;
}

}  // namespace

Searcher& Searchers::Start(const Instance& instance, Engine wanted) {
  const Engine engine = ChooseEngine(instance, wanted);
  std::unique_ptr<Searcher>& searcher = searchers_[static_cast<int>(engine)];
  if (!searcher) searcher = base::RowOf(kEngines, engine).new_searcher();
  searcher->set_allowance(kAnyPenalty);
  searcher->Start(instance);
  return *searcher;
}

}  // namespace internal

}  // namespace gavotte::dlx
