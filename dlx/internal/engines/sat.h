// Exact cover by conflict-driven clause learning (Marques-Silva and Sakallah,
// "GRASP", 1999), with the SAT solver CaDiCaL.
//
// Each option is a variable. An item that is needed once has a clause for "at
// least one", and for "at most one" a clause for each pair. Long lists and
// multiplicities use a sequential counter (Sinz, "Towards an optimal CNF
// encoding of Boolean cardinality constraints", 2005). Each solution found is
// then forbidden by a clause. That suits one or two solutions, and the search
// cannot be split, so this is no `Searcher`: `Solver` lets it take turns with
// one.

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
  // Null if the build has no CaDiCaL, or the clauses would be too many.
  static std::unique_ptr<SatSearch> Create(const Instance& instance);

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
