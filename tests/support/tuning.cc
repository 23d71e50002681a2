#include "tests/support/tuning.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"

namespace gavotte::test {
namespace {

// A double holds every value of every row exactly.
struct Tunable {
  const char* name;
  void* address;
  void (*store)(void* address, double value);
  double usual;
  double least;
  double most;
  const char* meaning;
};

template <typename Number>
void Store(void* address, double value) {
  *static_cast<Number*>(address) = static_cast<Number>(value);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define TUNABLE(type, name, value, least, most, meaning) \
  {#name, &LIBRARY::settable::name, Store<type>, value, least, most, meaning},
// NOLINTEND(bugprone-macro-parentheses)
constexpr Tunable kTunables[] = {
#define LIBRARY dlx::internal::tuning
#include "dlx/internal/tuning.inc"
#undef LIBRARY
#define LIBRARY sudoku::tuning
#include "sudoku/internal/tuning.inc"
#undef LIBRARY
};
#undef TUNABLE

}  // namespace

ScopedTuning::~ScopedTuning() {
  for (const Tunable& row : kTunables) row.store(row.address, row.usual);
}

void ScopedTuning::SetAt(const void* address, double value) {
  const Tunable* const row =
      std::ranges::find(kTunables, address, &Tunable::address);
  ASSERT_NE(row, std::end(kTunables)) << "that is no tuning value";
  ASSERT_TRUE(row->least <= value && value <= row->most)
      << row->name << " must be from " << row->least << " to " << row->most
      << ". " << row->meaning;
  row->store(row->address, value);
}

std::string ScopedTuning::Scramble(base::Random& random) {
  const uint64_t seed = random.Next();
  std::string changes;
  for (const Tunable& row : kTunables) {
    uint64_t own_seed = seed;
    for (const char letter : std::string_view(row.name))
      own_seed = base::Mix(own_seed + letter);
    const double choices[] = {row.least, row.least, row.least, row.usual,
                              row.most};
    const double value =
        choices[base::Random(own_seed).Below(std::size(choices))];
    row.store(row.address, value);
    if (value != row.usual)
      absl::StrAppend(&changes, row.name, "=", value, " ");
  }
  return changes;
}

}  // namespace gavotte::test
