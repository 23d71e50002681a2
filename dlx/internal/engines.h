// The one place where an engine is chosen.

#ifndef DLX_INTERNAL_ENGINES_H_
#define DLX_INTERNAL_ENGINES_H_

#include <array>
#include <memory>

#include "dlx/engine.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/searcher.h"

namespace gavotte::dlx::internal {

// Never `kAuto`. The choice is the same on every machine.
Engine ChooseEngine(const Instance& instance, Engine wanted);

// Keeps one searcher of each kind, so that their memory is reused.
class Engines {
 public:
  Searcher& Start(const Instance& instance, Engine wanted);

 private:
  std::array<std::unique_ptr<Searcher>, 4> searchers_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_H_
