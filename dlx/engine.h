// The search engines. All give the same answers; they may list solutions in
// different orders.

#ifndef DLX_ENGINE_H_
#define DLX_ENGINE_H_

#include <cstdint>
#include <vector>

#include "dlx/named.h"

namespace gavotte::dlx {

enum class Engine : uint8_t {
  kAuto,    // Chosen from the problem's size and density.
  kLinks,   // Dancing Links.
  kSparse,  // Dancing Links with an index of the items, for very many of them.
  kBitset,  // Vectorised. A problem too large for it goes to `kSparse`.
  // Clause learning, for `Solver::FindFirst` and `CheckUniqueness`; elsewhere
  // it is `kAuto`. With `kAuto`, those two take turns with it after some nodes.
  kSat,
  kWeighted,  // Branches where it has failed most often.
};

// Every engine, with the name that `gavotte cover --engine` knows it by.
std::vector<Named<Engine>> ListEngines();

// False if the library was built without CaDiCaL.
bool HasSatEngine();
// False if it was built without Clp. Hard searches for the cheapest solutions
// are then much slower.
bool HasLinearRelaxation();

}  // namespace gavotte::dlx

#endif  // DLX_ENGINE_H_
