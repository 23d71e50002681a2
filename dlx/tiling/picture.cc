#include "dlx/tiling/picture.h"

#include "absl/strings/str_cat.h"

namespace gavotte::dlx::tiling {

bool IsPictureRow(std::string_view line) {
  return line.find_first_not_of("#+^vV. ") == line.npos;
}

absl::Status Picture::AddRow(std::string_view marks) {
  if (marks.size() >= kMostPlace || next_[kRow] >= kMostPlace)
    return absl::InvalidArgumentError("the picture is too large");
  const auto place_at = [this](size_t column) {
    return Plus(next_, {0, 0, static_cast<int>(column)});
  };
  for (size_t column = 0; column < marks.size(); ++column) {
    if (marks[column] == '.' || marks[column] == ' ') continue;
    if (absl::Status status = AddCell(marks[column], place_at(column));
        !status.ok())
      return status;
  }
  if (const size_t first = marks.find_first_not_of(' '); first != marks.npos) {
    frame_.push_back({place_at(first)});
    frame_.push_back({place_at(marks.find_last_not_of(' '))});
  }
  ++next_[kRow];
  return absl::OkStatus();
}

absl::Status Picture::AddCell(char mark, const Place& place) {
  if (cells_.size() == kMostCells)
    return absl::InvalidArgumentError(
        absl::StrCat("a picture has at most ", kMostCells, " cells"));
  if (place[kLayer] > 0 && geometry_.is_staggered)
    return absl::InvalidArgumentError("only the cubic lattice has layers");
  bool is_known = mark == '#' || mark == '+';
  for (const int parity : {0, 1}) {
    if (geometry_.marks[parity].find(mark) == std::string_view::npos) continue;
    is_known = true;
    const int offset = parity ^ Parity(place);
    if (offset_.value_or(offset) != offset)
      return absl::InvalidArgumentError(absl::StrCat(
          "the cell in column ", place[kColumn] + 1, " is out of step: ",
          geometry_.IsCell({0, 0, 1})
              ? "'^' and 'v' take turns, along rows and down columns"
              : "hexagons stand two columns apart, and each row is offset by "
                "one"));
    offset_ = offset;
  }
  if (!is_known)
    return absl::InvalidArgumentError(
        "'^' and 'v' need the line 'lattice triangular'");
  cells_.push_back({.place = place, .may_stay_empty = mark == '+'});
  return absl::OkStatus();
}

absl::StatusOr<Shape> Picture::Cells() const {
  if (cells_.empty())
    return absl::InvalidArgumentError(
        "expected a picture, or for the region a size such as 6x10");
  if (geometry_.is_staggered && !offset_)
    return absl::InvalidArgumentError(
        "draw at least one triangle as '^' or 'v', to show which way they "
        "point");
  Shape cells = cells_;
  for (Cell& cell : cells) cell.place[kColumn] += offset_.value_or(0);
  return cells;
}

}  // namespace gavotte::dlx::tiling
