// Keeps a memoised search as a zero-suppressed decision diagram (Minato, 1993;
// Nishino and others, "Dancing with decision diagrams", 2017).
//
// A node stands for a set of solutions: those of `with`, each with the node's
// option added, and then those of `without`. The options need not come in one
// order on all paths, which no question here requires.

#ifndef DLX_INTERNAL_SEARCH_DIAGRAM_BUILDER_H_
#define DLX_INTERNAL_SEARCH_DIAGRAM_BUILDER_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/base/natural.h"
#include "dlx/internal/search/root.h"
#include "dlx/limits.h"
#include "dlx/search.h"

namespace gavotte::dlx::internal {

struct DiagramData {
  static constexpr uint32_t kNoSolution = 0;
  static constexpr uint32_t kEmptySolution = 1;

  struct Node {
    OptionId option = -1;
    uint32_t with = kNoSolution;
    uint32_t without = kNoSolution;
  };

  // Each comes after its children.
  std::vector<Node> nodes = std::vector<Node>(2);
  std::vector<base::Natural> counts = {base::Natural(0), base::Natural(1)};
  uint32_t root = kNoSolution;
  mpz_class solutions;  // The count of the root.
  int32_t num_options = 0;
};

struct BuiltDiagram {
  DiagramData data;  // Whole only if `stop` is `kExhausted`.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
};

// With `may_give_up`, it stops with `kLimit` where listing the solutions would
// be quicker.
BuiltDiagram BuildDiagramOf(const Problem& problem,
                            const SearchOptions& options, bool may_give_up);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_DIAGRAM_BUILDER_H_
