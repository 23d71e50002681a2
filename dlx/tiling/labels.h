// What stands for each piece in a drawing, where a cell has little room.

#ifndef DLX_TILING_LABELS_H_
#define DLX_TILING_LABELS_H_

#include <string>
#include <vector>

#include "dlx/tiling.h"

namespace gavotte::dlx::tiling {

struct Label {
  std::string text;  // Printable ASCII. It differs wherever the names do.
  // Such as "b2: big-hook", if the label does not speak for itself.
  std::string legend;
};

// `width` is in characters, and at least 2.
std::vector<Label> LabelPieces(const Tiling& tiling, size_t width);

// The legends that a packing needs, each once.
std::vector<std::string> LegendOf(const std::vector<Label>& labels,
                                  const Packing& packing);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_LABELS_H_
