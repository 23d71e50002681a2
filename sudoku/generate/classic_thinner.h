// The fast path of thinner.h, for classic 9x9. Each lane of the kernel asks its
// next question as soon as the last is answered, and takes up the next draft as
// soon as it has thinned one. So none waits for the end of a batch.

#ifndef SUDOKU_GENERATE_CLASSIC_THINNER_H_
#define SUDOKU_GENERATE_CLASSIC_THINNER_H_

#include <memory>
#include <span>
#include <vector>

#include "dlx/limits.h"
#include "sudoku/engines/simd/kernel.h"
#include "sudoku/generate/draft.h"
#include "sudoku/generate/orbits.h"

namespace gavotte::sudoku {

class ClassicThinner {
 public:
  // `orbits` must outlive it.
  ClassicThinner(const Orbits& orbits, const dlx::Limits& limits);
  ~ClassicThinner();

  // A draft on which the kernel gives up keeps the rest of its `order`.
  void Thin(std::span<Draft> drafts);

 private:
  class Slot;

  bool Refill(Slot& slot, simd::Task& task);
  void Renew(std::vector<simd::Task*>& ended);

  const Orbits& orbits_;
  const dlx::Limits limits_;
  std::unique_ptr<simd::Kernel> kernel_;
  std::span<Draft> waiting_;
  std::vector<Slot> slots_;
  std::vector<simd::Task> tasks_;  // One for each slot.
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_CLASSIC_THINNER_H_
