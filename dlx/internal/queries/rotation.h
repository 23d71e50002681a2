// Model rotation (Marques-Silva and Lynce, "On improving MUS extraction
// algorithms", 2011), which spares the search for a conflict most of its work.
//
// A choice of options that satisfies all items of a conflict but one proves
// that this one is needed for it. Dropping the options of another item often
// makes room for the first, and so proves that the other is needed too.

#ifndef DLX_INTERNAL_QUERIES_ROTATION_H_
#define DLX_INTERNAL_QUERIES_ROTATION_H_

#include <cstdint>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

class Rotation {
 public:
  // `instance` comes from a `Residual`. Both must outlive this.
  Rotation(const Instance& instance, const base::Watchdog& watchdog);

  // `items` cannot all be satisfied, and the options of `chosen` go together.
  // Sets `essential` for those items without which the rest then prove to be
  // satisfiable.
  void MarkEssential(const std::vector<Item>& items, const Solution& chosen,
                     std::vector<bool>& essential);

 private:
  bool Admits(OptionId option) const;
  void Toggle(OptionId option);
  void UndoTo(size_t size);
  bool Fill(int32_t item);
  bool Shift(int32_t from, int32_t to);

  const Instance& instance_;
  const base::Watchdog& watchdog_;
  std::vector<std::vector<OptionId>> options_of_;
  std::vector<int32_t> needs_;  // 0 outside the conflict.
  std::vector<int32_t> uses_;
  std::vector<Colour> colours_;
  std::vector<bool> chosen_;
  std::vector<OptionId> toggled_;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_QUERIES_ROTATION_H_
