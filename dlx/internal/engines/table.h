// The table of exact-cover engines. Dispatch, `--engine` and its help all
// follow from it; docs/extending.md says how to add a row.

#ifndef DLX_INTERNAL_ENGINES_TABLE_H_
#define DLX_INTERNAL_ENGINES_TABLE_H_

#include <array>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string_view>

#include "dlx/engine.h"
#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// The part that clause learning plays when only one or two solutions are
// sought.
enum class Learning : uint8_t { kNever, kInTurns, kAlone };

struct EngineRow {
  std::string_view name;
  std::string_view about;
  // Null for a row that leaves tree search to the automatic choice.
  std::unique_ptr<Searcher> (*new_searcher)() = nullptr;
  // Whether it can take an instance; null if it takes all. One that it cannot
  // take goes to `Engine::kSparse`.
  bool (*fits)(const Instance&) = nullptr;
  // Whether it is likely to beat the rows above; null if it runs only on
  // request.
  bool (*is_quicker)(const Instance&) = nullptr;
  bool may_memoise = false;  // Whether a count may use the memo table instead.
  Learning learning = Learning::kNever;
};

std::unique_ptr<Searcher> NewLinksSearcher();
std::unique_ptr<Searcher> NewSparseSearcher();
bool SparseIsQuicker(const Instance& instance);
std::unique_ptr<Searcher> NewBitsetSearcher();
bool BitsetFits(const Instance& instance);
bool BitsetIsQuicker(const Instance& instance);
std::unique_ptr<Searcher> NewWeightedSearcher();

// In the order of `Engine`. New rows go at the end.
inline constexpr EngineRow kEngines[] = {
    {.name = "auto",
     .about = "chosen from the problem's size and density",
     .may_memoise = true,
     .learning = Learning::kInTurns},
    {"dlx", "Dancing Links", NewLinksSearcher},
    {"sparse", "Dancing Links with an index, for very many items",
     NewSparseSearcher, nullptr, SparseIsQuicker},
    {"simd", "vectorised sets of options", NewBitsetSearcher, BitsetFits,
     BitsetIsQuicker, /*may_memoise=*/true},
    {.name = "sat",
     .about = "clause learning, for one solution",
     .may_memoise = true,
     .learning = Learning::kAlone},
    {"weighted", "branches where it has failed most often",
     NewWeightedSearcher},
};

// Keeps one searcher of each kind, so that their memory is reused.
class Searchers {
 public:
  // Chooses an engine, the same on every machine, and starts its search.
  Searcher& Start(const Instance& instance, Engine wanted);

 private:
  std::array<std::unique_ptr<Searcher>, std::size(kEngines)> searchers_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_TABLE_H_
