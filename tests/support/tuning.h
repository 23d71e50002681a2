// Sets the libraries' tuning values for the length of a test. No search may be
// under way meanwhile.

#ifndef TESTS_SUPPORT_TUNING_H_
#define TESTS_SUPPORT_TUNING_H_

#include <string>

#include "dlx/base/random.h"
#include "dlx/internal/tuning.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::test {

class ScopedTuning {
 public:
  ScopedTuning() = default;
  ScopedTuning(const ScopedTuning&) = delete;
  ScopedTuning& operator=(const ScopedTuning&) = delete;
  // Puts all values back to their defaults.
  ~ScopedTuning();

  // `tunable` is a name from a tuning.inc. The test fails if `value` is out of
  // its range.
  template <typename Number>
  void Set(const Number& tunable, double value) {
    SetAt(&tunable, value);
  }

  // Sets each value to its default or to an end of its range, most often the
  // lower one, which suits small problems. Returns the changes, in words.
  // A draw depends on the row's name and not its place, so a new row leaves the
  // draws of all others as they were.
  std::string Scramble(base::Random& random);

 private:
  static void SetAt(const void* address, double value);
};

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_TUNING_H_
