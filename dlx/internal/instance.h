// The flat form of a problem, from which every engine builds its own.

#ifndef DLX_INTERNAL_INSTANCE_H_
#define DLX_INTERNAL_INSTANCE_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "dlx/problem.h"

namespace gavotte::dlx::internal {

inline int32_t IndexOf(Item item) { return static_cast<int32_t>(item); }

struct ItemBounds {
  int32_t need = 0;  // Options that the item must still get.
  int32_t room = 1;  // Options that it can still take.
  bool primary = false;
};

struct Instance {
  int32_t num_items() const { return static_cast<int32_t>(items.size()); }
  int32_t num_options() const {
    return static_cast<int32_t>(option_start.size()) - 1;
  }
  std::span<const Entry> option(OptionId id) const {
    return {entries.data() + option_start[id],
            entries.data() + option_start[id + 1]};
  }
  // Ends the option whose entries were just appended.
  void CloseOption() {
    option_start.push_back(static_cast<int32_t>(entries.size()));
  }

  std::vector<ItemBounds> items;
  std::vector<Entry> entries;
  std::vector<int32_t> option_start = std::vector<int32_t>(1);
  bool has_colours = false;  // False promises that no entry has a colour.
  // Empty, or one per option, non-negative and ascending. A search can be held
  // to solutions whose penalties add up to no more than an allowance.
  std::vector<int64_t> penalties;
  // Empty, or one per item: what the weighted engine has learnt before.
  std::vector<float> weights;
};

// For each item, how many options have it.
std::vector<int32_t> SizesOfItems(const Instance& instance);

// Whether some item can take more than one option.
bool HasMultiplicities(const Instance& instance);

struct ProblemData {
  static const ProblemData& Of(const Problem& problem) {
    return *problem.data_;
  }

  Instance instance;
  std::vector<std::string> item_names;
  std::vector<std::string> colour_names = {""};
  std::vector<int64_t> costs;
  std::vector<std::string> option_names;  // Up to the last that has one.
  std::vector<OptionId> idle_options;     // Those without a primary item.
};

// Picks out the solutions that have all of some options and none of others.
struct Assumptions {
  std::vector<OptionId> forced;
  std::vector<OptionId> forbidden;
};

// Fails if a list names an option that the problem lacks.
absl::Status ValidateOptionNumbers(const Problem& problem,
                                   std::span<const OptionId> forced,
                                   std::span<const OptionId> forbidden);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_INSTANCE_H_
