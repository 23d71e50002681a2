#include "sudoku/import/xmpuzzle/schema.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::xmpuzzle {
namespace {

struct KnownElement {
  std::string_view parent;
  std::string_view name;
  std::string_view attributes;  // With a space before and after each.
  bool repeats = false;
};

// Groups, weights and hot spots matter only to taking a puzzle apart.
constexpr KnownElement kSchema[] = {
    {"", "puzzle", " version "},
    {"puzzle", "gridType", " type "},
    {"puzzle", "colors"},
    {"colors", "color", " red green blue ", true},
    {"puzzle", "shapes"},
    {"shapes", "voxel", " x y z type name weight hx hy hz ", true},
    {"puzzle", "problems"},
    {"problems", "problem", " name maxHoles state assemblies solutions time ",
     true},
    {"problem", "shapes"},
    {"shapes", "shape", " id count min max group ", true},
    {"shape", "group", " group count ", true},
    {"problem", "result", " id "},
    {"problem", "bitmap"},
    {"bitmap", "pair", " piece result ", true}};

absl::Status CheckWithin(const Element& parent, const Element& element,
                         const Element& chosen) {
  const auto unknown = [&](const std::string& what) {
    return element.Fault(absl::StrCat(
        what, " is unknown, and might change the number of assemblies"));
  };
  const auto* const known =
      std::ranges::find_if(kSchema, [&](const KnownElement& row) {
        return row.parent == parent.name && row.name == element.name;
      });
  if (known == std::end(kSchema))
    return unknown("the element " + text::Quote(element.name));
  if (element.name == "problem" && &element != &chosen) return absl::OkStatus();
  if (!known->repeats && parent.Children(element.name).size() > 1)
    return parent.Children(element.name)[1]->Fault(
        absl::StrCat("there is only one '", element.name, "' here"));
  for (const auto& [key, value] : element.attributes) {
    if (!absl::StrContains(text::Absl(known->attributes), " " + key + " "))
      return unknown(absl::StrCat("the attribute ", text::Quote(key), " of '",
                                  element.name, "'"));
  }
  if (element.name != "voxel" && !text::Trim(element.text).empty())
    return unknown(absl::StrCat("the text in '", element.name, "'"));
  for (const Element& child : element.children) {
    // The file's shapes are voxels, and a problem's refer to those.
    if (element.name == "shapes" &&
        (child.name == "voxel") != (parent.name == "puzzle") &&
        (child.name == "voxel" || child.name == "shape"))
      return child.Fault(absl::StrCat("a '", child.name, "' cannot be here"));
    if (absl::Status status = CheckWithin(element, child, chosen); !status.ok())
      return status;
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckSchema(const Element& root, const Element& chosen) {
  return CheckWithin(Element(), root, chosen);
}

}  // namespace gavotte::sudoku::xmpuzzle
