#include "dlx/tiling/labels.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::dlx::tiling {
namespace {

// The name's first letter if no other name has it, or else the whole name if
// that fits. A dot is taken: it marks an empty cell.
std::string NaturalLabel(const Tiling& tiling, const std::string& name,
                         size_t width) {
  const auto is_rival = [&](const Piece& other) {
    return other.name[0] == name[0] && other.name != name;
  };
  if (absl::ascii_isalpha(name[0]) &&
      std::ranges::none_of(tiling.pieces, is_rival))
    return name.substr(0, 1);
  const bool fits =
      name.size() <= width && std::ranges::all_of(name, absl::ascii_isgraph);
  return fits && name != "." ? name : "";
}

// Two characters that are not taken. The first is the name's own if possible.
std::string SpareLabel(const std::string& name,
                       const std::set<std::string>& taken) {
  constexpr std::string_view kSymbols =
      "123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
  static_assert(kSymbols.size() * kSymbols.size() > kMostPieces);
  std::string label = {absl::ascii_isalpha(name[0]) ? name[0] : 'p', ' '};
  for (size_t next = 0;; label[0] = kSymbols[next++]) {
    for (const char second : kSymbols) {
      label[1] = second;
      if (!taken.contains(label)) return label;
    }
  }
}

}  // namespace

std::vector<Label> LabelPieces(const Tiling& tiling, size_t width) {
  std::map<std::string, Label> by_name;
  std::set<std::string> taken;
  for (const Piece& piece : tiling.pieces)
    taken.insert(by_name[piece.name].text =
                     NaturalLabel(tiling, piece.name, width));
  std::vector<Label> labels;
  for (const Piece& piece : tiling.pieces) {
    Label& label = by_name[piece.name];
    if (label.text.empty()) {
      taken.insert(label.text = SpareLabel(piece.name, taken));
      label.legend =
          absl::StrCat(label.text, ": ", text::Printable(piece.name));
    }
    labels.push_back(label);
  }
  return labels;
}

std::vector<std::string> LegendOf(const std::vector<Label>& labels,
                                  const Packing& packing) {
  std::set<std::string> lines;
  for (const Placement& placement : packing)
    lines.insert(labels[placement.piece].legend);
  lines.erase("");
  return {lines.begin(), lines.end()};
}

}  // namespace gavotte::dlx::tiling
