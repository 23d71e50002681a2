// A group that is small enough to hold all its members.

#ifndef DLX_INTERNAL_SYMMETRY_LISTED_GROUP_H_
#define DLX_INTERNAL_SYMMETRY_LISTED_GROUP_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "dlx/internal/symmetry/group.h"
#include "dlx/symmetry.h"

namespace gavotte::dlx::internal {

class ListedGroup final : public Group {
 public:
  struct ConjugacyClass {
    const Symmetry* member;
    int32_t size;
  };

  static int32_t BytesPerMember(int32_t num_options) {
    return 128 + 4 * num_options;
  }

  // Lists all products of the generators, unless they take more than
  // `most_bytes`.
  Stop Generate(int32_t num_options, std::span<const Symmetry> generators,
                size_t most_bytes, const base::Watchdog& watchdog);

  int32_t order() const { return static_cast<int32_t>(members_.size()); }
  // The identity comes first. Conjugates keep equally many solutions.
  Stop FindConjugacyClasses(const base::Watchdog& watchdog,
                            std::vector<ConjugacyClass>& classes) const;

  uint64_t nodes_per_call() const override;
  Stop JoinOrbits(std::span<const int32_t> marks, base::Task& task,
                  Partition& orbits) const override;
  Stop Classify(const Solution& solution, base::Task& task,
                Class& found) const override;

 private:
  std::vector<Symmetry> generators_;
  std::map<Symmetry, int32_t> numbers_;
  std::vector<const Symmetry*> members_;  // The keys of `numbers_`, in order.
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SYMMETRY_LISTED_GROUP_H_
