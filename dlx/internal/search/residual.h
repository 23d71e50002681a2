// What is left of an instance under some assumptions.
//
// Clues, pencil marks and the sub-jobs of a parallel search all go through
// here. Engines are built afresh from the result, so they never see an
// assumption and a search that stops early has nothing to undo.

#ifndef DLX_INTERNAL_SEARCH_RESIDUAL_H_
#define DLX_INTERNAL_SEARCH_RESIDUAL_H_

#include <cstdint>
#include <span>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

class Residual {
 public:
  // Returns false if the assumptions contradict each other. Buffers are reused
  // between calls.
  bool Reduce(const Instance& whole, const Assumptions& assumptions);

  // Primary items come first, each with room for an option. Options keep their
  // order.
  const Instance& instance() const { return instance_; }

  // The penalties of the forced options.
  int64_t penalty() const { return penalty_; }

  std::span<const OptionId> original_options() const { return original_; }
  Item OriginalItem(int32_t item) const;

  // The forced options with `chosen`, in the numbering of the whole.
  void Complete(std::span<const OptionId> chosen, Solution& solution) const;

  // For assertions: whether `chosen` keeps every item within its bounds.
  bool IsSolvedBy(std::span<const OptionId> chosen) const;

  // Assumptions on the whole that mean `inner` on the residual.
  Assumptions Widen(const Assumptions& inner) const;

 private:
  bool Force(const Instance& whole, OptionId option);
  void NumberItems();
  void SelectOptions(const Instance& whole);
  void CopyOptions(const Instance& whole);

  Instance instance_;
  Assumptions assumptions_;  // With no option forced twice.
  int64_t penalty_ = 0;
  std::vector<OptionId> original_;

  // By the numbering of the whole.
  std::vector<ItemBounds> bounds_;
  std::vector<int32_t> closed_with_;  // kOpen, kFull, or the item's colour.
  std::vector<int32_t> new_item_;
  std::vector<uint8_t> decided_;
  std::vector<int32_t> conflicts_before_;  // A running count over the entries.
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_RESIDUAL_H_
