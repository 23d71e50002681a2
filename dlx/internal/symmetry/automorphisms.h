// The automorphisms of a graph, by nauty (McKay and Piperno, 2014).

#ifndef DLX_INTERNAL_SYMMETRY_AUTOMORPHISMS_H_
#define DLX_INTERNAL_SYMMETRY_AUTOMORPHISMS_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/limits.h"

namespace gavotte::dlx::internal {

struct Graph {
  std::vector<size_t> starts;  // Of each vertex in `neighbours`.
  std::vector<int> degrees;
  std::vector<int> neighbours;
};

struct GraphQuestion {
  const Graph& graph;
  std::vector<int32_t> colours;  // One for each vertex.
  bool with_canonical_form = false;
  uint64_t nodes_per_step = 1;
  Limits limits;
};

struct GraphAnswer {
  std::vector<std::vector<int>> generators;  // The images of the vertices.
  mpz_class order = 1;
  std::vector<int32_t> canonical_form;  // Equal just for isomorphic graphs.
  // The rest means nothing unless this is `kExhausted`. It is `kMemory` for a
  // group whose generators are too many.
  Stop stop = Stop::kExhausted;
  uint64_t nodes = 0;
};

// False if the library was built without it. Every graph then seems to have
// only the identity.
bool HasNauty();

// Those that keep the colours.
GraphAnswer FindAutomorphisms(const GraphQuestion& question);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_AUTOMORPHISMS_H_
