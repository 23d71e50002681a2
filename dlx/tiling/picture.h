// A shape as rows of marks.

#ifndef DLX_TILING_PICTURE_H_
#define DLX_TILING_PICTURE_H_

#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "dlx/tiling.h"
#include "dlx/tiling/lattice.h"

namespace gavotte::dlx::tiling {

// Whether a line has only what a picture on some lattice may have.
bool IsPictureRow(std::string_view line);

// Takes a picture row by row.
class Picture {
 public:
  explicit Picture(const Geometry& geometry) : geometry_(geometry) {}

  absl::Status AddRow(std::string_view marks);
  void StartLayer() { next_ = {next_[kLayer] + 1, 0, 0}; }

  // Its columns are those of the text, plus 1 if the lattice's parity needs it.
  absl::StatusOr<Shape> Cells() const;
  // The first and the last mark of each row, where dots count too.
  const Shape& frame() const { return frame_; }

 private:
  absl::Status AddCell(char mark, const Place& place);

  const Geometry& geometry_;
  Place next_ = {};
  Shape cells_;
  Shape frame_;
  std::optional<int> offset_;  // Known once a mark has insisted on a parity.
};

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_PICTURE_H_
