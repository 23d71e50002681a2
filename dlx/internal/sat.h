// Exact cover by clause learning, with CaDiCaL.

#ifndef DLX_INTERNAL_SAT_H_
#define DLX_INTERNAL_SAT_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/searcher.h"
#include "dlx/internal/watchdog.h"

namespace gavotte::dlx::internal {

class SatSearch {
 public:
  // Null if the build has no CaDiCaL, or the clauses would be too many.
  static std::unique_ptr<SatSearch> Create(const Instance& instance);

  virtual ~SatSearch() = default;

  // Looks for a solution that it has not given yet. Pauses after about so many
  // conflicts, or when the watchdog objects, and keeps what it has learnt.
  virtual Searcher::Event Next(uint64_t max_conflicts, const Watchdog& watchdog,
                               std::vector<OptionId>& chosen) = 0;
  virtual uint64_t conflicts() const = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SAT_H_
