// Exact cover by conflict-driven clause learning (Marques-Silva and Sakallah,
// "GRASP", 1999), with the SAT solver CaDiCaL.
//
// clauses.h has the encoding. Each solution found is forbidden by a further
// clause. That suits one or two solutions, and the search cannot be split, so
// this is no `Searcher`: it takes turns with one.

#ifndef DLX_INTERNAL_ENGINES_SAT_H_
#define DLX_INTERNAL_ENGINES_SAT_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/searcher.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

class SatSearch {
 public:
  // Null if the build has no CaDiCaL, if the clauses would be too many, or if
  // the watchdog objects.
  static std::unique_ptr<SatSearch> Create(const Instance& instance,
                                           int64_t most_clauses,
                                           const base::Watchdog& watchdog);

  virtual ~SatSearch() = default;

  // Looks for a solution that it has not given yet. Pauses after about so many
  // conflicts, or when the watchdog objects, and keeps what it has learnt.
  virtual Searcher::Event Next(uint64_t max_conflicts,
                               const base::Watchdog& watchdog,
                               std::vector<OptionId>& chosen) = 0;
  virtual uint64_t conflicts() const = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_SAT_H_
