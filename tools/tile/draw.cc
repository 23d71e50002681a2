#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "tools/tile/tiling.h"

namespace gavotte::tile {
namespace {

// A packing on a plane, with its layers side by side.
struct Flat {
  Flat(const Tiling& tiling, const Packing& packing) {
    for (const Cube& cube : tiling.region) {
      rows = std::max(rows, cube[1] + 1);
      columns = std::max(columns, cube[2] + 1);
    }
    for (size_t i = 0; i < packing.size(); ++i) {
      for (const int position : packing[i].cubes) {
        const Cube& cube = tiling.region[position];
        owners[{cube[1], cube[0] * (columns + 1) + cube[2]}] =
            static_cast<int>(i);
      }
    }
    columns += tiling.region.back()[0] * (columns + 1);
  }

  // The placement there, or -1.
  int At(int row, int column) const {
    const auto found = owners.find({row, column});
    return found == owners.end() ? -1 : found->second;
  }

  int rows = 0;
  int columns = 0;
  std::map<std::pair<int, int>, int> owners;
};

}  // namespace

std::string DrawText(const Tiling& tiling, const Packing& packing) {
  const Flat flat(tiling, packing);
  std::string text;
  for (int row = 0; row <= flat.rows; ++row) {
    std::string edges;
    std::string cells;
    for (int column = 0; column <= flat.columns; ++column) {
      const int here = flat.At(row, column);
      const bool top = here != flat.At(row - 1, column);
      const bool left = here != flat.At(row, column - 1);
      const bool upright =
          left || flat.At(row - 1, column) != flat.At(row - 1, column - 1);
      const bool level =
          top || flat.At(row, column - 1) != flat.At(row - 1, column - 1);
      const char name =
          here < 0 ? ' ' : tiling.pieces[packing[here].piece].name[0];
      absl::StrAppendFormat(&edges, "%c%s",
                            " -|+"[(level ? 1 : 0) + (upright ? 2 : 0)],
                            top ? "---" : "   ");
      absl::StrAppendFormat(&cells, "%c %c ", left ? '|' : ' ',
                            absl::ascii_isprint(name) ? name : '?');
    }
    absl::StrAppendFormat(&text, "%s\n",
                          absl::StripTrailingAsciiWhitespace(edges));
    if (row < flat.rows)
      absl::StrAppendFormat(&text, "%s\n",
                            absl::StripTrailingAsciiWhitespace(cells));
  }
  return text;
}

std::string DrawSvg(const Tiling& tiling,
                    const std::vector<Packing>& packings) {
  constexpr int kPixels = 28;
  constexpr size_t kGoldenAngle = 137;
  const Flat size(tiling, {});
  const int width = size.columns + 2;
  const int height = static_cast<int>(packings.size()) * (size.rows + 1) + 1;
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="-1 -1 %d %d">)",
      width * kPixels, height * kPixels, width, height);
  int top = 0;
  for (const Packing& packing : packings) {
    const Flat flat(tiling, packing);
    std::string outline;
    for (const auto& [cell, owner] : flat.owners) {
      const auto [row, column] = cell;
      // Copies of a piece need colours of their own if there is nothing else.
      const size_t hue =
          kGoldenAngle *
          (tiling.pieces.size() > 1 ? packing[owner].piece : owner) % 360;
      absl::StrAppendFormat(
          &svg,
          R"svg(<rect x="%d" y="%d" width="1.02" height="1.02" fill="hsl(%d,65%%,72%%)"/>)svg",
          column, top + row, hue);
      for (const int far : {0, 1}) {
        if (flat.At(row - 1 + 2 * far, column) != owner)
          absl::StrAppendFormat(&outline, "M%d %dh1", column, top + row + far);
        if (flat.At(row, column - 1 + 2 * far) != owner)
          absl::StrAppendFormat(&outline, "M%d %dv1", column + far, top + row);
      }
    }
    absl::StrAppendFormat(&svg,
                          "<path stroke=\"#222\" stroke-width=\".08\" "
                          "stroke-linecap=\"square\" d=\"%s\"/>\n",
                          outline);
    top += size.rows + 1;
  }
  return svg + "</svg>\n";
}

}  // namespace gavotte::tile
