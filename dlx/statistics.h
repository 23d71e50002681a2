// Which methods worked on a question, how much, and which one answered it.
// docs/cover.md lists the methods.

#ifndef DLX_STATISTICS_H_
#define DLX_STATISTICS_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/types/span.h"

namespace gavotte::dlx {

struct MethodStatistics {
  std::string_view name;  // Such as "clause learning". It is never freed.
  uint64_t turns = 0;
  uint64_t nodes = 0;    // Its share of the result's `nodes`.
  uint64_t answers = 0;  // At most 1, unless several results were added up.
};

// Needs no allocation while there is only one method.
class Statistics {
 public:
  Statistics() = default;
  explicit Statistics(const MethodStatistics& only) : only_(only) {}

  // In the order of their first turns.
  absl::Span<const MethodStatistics> methods() const {
    if (!several_.empty()) return several_;
    return {&only_, only_.name.empty() ? 0U : 1U};
  }
  // All zero for a method that had no turn.
  MethodStatistics Of(std::string_view name) const;
  uint64_t nodes() const;
  // The method with the most answers. Empty if there was no answer, as when a
  // limit ran out.
  std::string_view answered_by() const;

  // Methods of the same name are added up.
  void Add(const MethodStatistics& more);
  void Add(const Statistics& more);
  // For work that turns out to be only a step towards the answer.
  void ForgetAnswers();
  // Like assigning `Statistics(only)`, but quick enough for every puzzle of a
  // batch.
  void Reset(const MethodStatistics& only) {
    only_ = only;
    several_.clear();
  }

 private:
  MethodStatistics& EntryFor(std::string_view name);

  MethodStatistics
      only_;  // It counts if it has a name, and `several_` is empty.
  std::vector<MethodStatistics> several_;
};

}  // namespace gavotte::dlx

#endif  // DLX_STATISTICS_H_
