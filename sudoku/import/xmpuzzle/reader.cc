// Gives the elements of a BurrTools file their meaning.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/tiling.h"
#include "sudoku/import/xmpuzzle/document.h"
#include "sudoku/import/xmpuzzle/schema.h"
#include "sudoku/xmpuzzle.h"

namespace gavotte::sudoku {
namespace xmpuzzle {
namespace {

namespace tiling = dlx::tiling;

// The elements called `name` in those called `list`.
std::vector<const Element*> Listed(const Element& parent, std::string_view list,
                                   std::string_view name) {
  const std::vector<const Element*> lists = parent.Children(list);
  return lists.empty() ? lists : lists[0]->Children(name);
}

// It remembers its first fault, and then reads on with harmless values.
class BurrReader {
 public:
  explicit BurrReader(const Element& root)
      : root_(root),
        voxels_(Listed(root, "shapes", "voxel")),
        colours_(static_cast<int>(Listed(root, "colors", "color").size())) {}

  absl::StatusOr<BurrProblem> Read(int number) && {
    CheckKind();
    const auto problems = Listed(root_, "problems", "problem");
    if (number < 1 || number > std::ssize(problems))
      Refuse(root_, problems.empty()
                        ? "the file has shapes at most, and no problem"
                        : absl::StrCat("there is no problem ", number,
                                       ": the file has ", problems.size()));
    if (status_.ok()) status_ = CheckSchema(root_, *problems[number - 1]);
    if (status_.ok()) ReadProblem(*problems[number - 1]);
    if (!status_.ok()) return status_;
    return BurrProblem{std::move(tiling_), static_cast<int>(problems.size())};
  }

 private:
  void Refuse(const Element& element, const std::string& cause) {
    if (status_.ok()) status_ = element.Fault(cause);
  }

  // From 0 to `most`. Without a `fallback` the attribute must be there.
  int Number(const Element& element, const std::string& key, int most,
             std::optional<int> fallback = std::nullopt) {
    const auto found = element.attributes.find(key);
    if (found == element.attributes.end() && fallback) return *fallback;
    int number = 0;
    if (found != element.attributes.end() &&
        absl::SimpleAtoi(found->second, &number) && number >= 0 &&
        number <= most)
      return number;
    Refuse(element,
           most < 0 ? absl::StrCat("the '", key, "' of '", element.name,
                                   "' refers to what the file does not have")
                    : absl::StrCat("the '", key, "' of '", element.name,
                                   "' must be a number from 0 to ", most));
    return 0;
  }

  void CheckKind() {
    constexpr const char* kGrids[] = {"cubes", "triangular prisms", "spheres",
                                      "rhombic tetrahedra",
                                      "tetrahedra and octahedra"};
    if (root_.name != "puzzle")
      Refuse(root_, "a BurrTools file begins with 'puzzle', not with " +
                        text::Quote(root_.name));
    const int version = Number(root_, "version", INT32_MAX);
    if (version != 1 && version != 2)
      Refuse(root_,
             absl::StrCat("only the versions 1 and 2 are supported, not ",
                          version));
    for (const Element* grid : root_.Children("gridType")) {
      const int type = Number(*grid, "type", INT32_MAX);
      if (type == 0) continue;
      Refuse(*grid, absl::StrCat("the grid of ",
                                 type < std::ssize(kGrids)
                                     ? kGrids[type]
                                     : absl::StrCat("type ", type),
                                 " is not supported, only that of cubes"));
    }
  }

  void ReadProblem(const Element& problem) {
    const std::vector<const Element*> results = problem.Children("result");
    // BurrTools writes an unset result as the largest number.
    if (results.empty() ||
        results[0]->attributes ==
            decltype(problem.attributes){{"id", "4294967295"}})
      return Refuse(problem, "the problem has no result shape");
    tiling_.region = ReadVoxel(IdIn(*results[0]));
    for (const Element* shape : Listed(problem, "shapes", "shape"))
      ReadPiece(*shape);
    if (tiling_.pieces.empty() || tiling_.pieces.size() > tiling::kMostPieces)
      Refuse(problem, absl::StrCat("a problem must have 1 to ",
                                   tiling::kMostPieces, " shapes as pieces"));
    // Pairs number the colours from 0, and voxels from 1.
    for (const Element* pair : Listed(problem, "bitmap", "pair"))
      tiling_.matches.insert({Number(*pair, "piece", colours_ - 1) + 1,
                              Number(*pair, "result", colours_ - 1) + 1});
    // BurrTools heeds the limit only if the pieces leave the number open.
    const int holes = Number(problem, "maxHoles", INT32_MAX, INT32_MAX);
    if (std::ranges::any_of(tiling_.pieces, [](const tiling::Piece& piece) {
          return piece.copies.least < piece.copies.most;
        }))
      tiling_.holes.most = holes;
  }

  int IdIn(const Element& element) {
    return Number(element, "id", static_cast<int>(voxels_.size()) - 1);
  }

  void ReadPiece(const Element& shape) {
    const bool has_range =
        shape.attributes.contains("min") || shape.attributes.contains("max");
    if (has_range && shape.attributes.contains("count"))
      Refuse(shape, "a shape has either a count, or a min and a max");
    const int most = has_range ? Number(shape, "max", UINT16_MAX)
                               : Number(shape, "count", UINT16_MAX, 1);
    const int least = has_range ? Number(shape, "min", most) : most;
    const int id = IdIn(shape);
    if (most == 0 || !status_.ok()) return;
    const auto& attributes = voxels_[id]->attributes;
    const auto name = attributes.find("name");
    tiling_.pieces.push_back({name == attributes.end() || name->second.empty()
                                  ? absl::StrCat("S", id + 1)
                                  : name->second,
                              ReadVoxel(id),
                              {least, most}});
    if (std::ranges::any_of(tiling_.pieces.back().shape,
                            &tiling::Cell::may_stay_empty))
      Refuse(*voxels_[id], "a piece cannot have variable cells");
  }

  // x runs fastest. A cell's mark may be followed by the number of its colour.
  tiling::Shape ReadVoxel(int id) {
    constexpr int kLongestSide = 1000;
    if (!status_.ok()) return {};
    const Element& voxel = *voxels_[id];
    Number(voxel, "type", 0, 0);
    const int x = Number(voxel, "x", kLongestSide);
    const int y = Number(voxel, "y", kLongestSide);
    const int size = x * y * Number(voxel, "z", kLongestSide);
    tiling::Shape shape;
    int count = 0;
    for (std::string_view rest = text::Trim(voxel.text);
         !rest.empty() && count <= size && status_.ok();
         rest = text::Trim(rest), ++count) {
      const std::string_view mark = text::TakeCharacter(rest);
      const int colour = TakeColour(voxel, rest);
      if (mark != "#" && mark != "+" && mark != "_")
        Refuse(voxel, "a cell is '#', '+' or '_', not " + text::Quote(mark));
      if (mark != "_" && count < size && shape.size() <= tiling::kMostCells)
        shape.push_back(
            {{count / x / y, count / x % y, count % x}, colour, mark == "+"});
    }
    if (count != size)
      Refuse(voxel,
             absl::StrCat("the shape must have x * y * z = ", size,
                          " marks, and has ", count < size ? "fewer" : "more"));
    if (shape.empty() || shape.size() > tiling::kMostCells)
      Refuse(voxel, absl::StrCat("a shape must have 1 to ", tiling::kMostCells,
                                 " cells"));
    return shape;
  }

  int TakeColour(const Element& voxel, std::string_view& rest) {
    const std::string_view digits =
        rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    int colour = 0;
    if (!digits.empty() &&
        (!absl::SimpleAtoi(text::Absl(digits), &colour) || colour > colours_))
      Refuse(voxel, "the file has no colour " + text::Quote(digits));
    return colour;
  }

  const Element& root_;
  const std::vector<const Element*> voxels_;
  const int colours_;
  tiling::Tiling tiling_ = {.lattice = tiling::Lattice::kCubic};
  absl::Status status_;
};

std::string_view WithoutLead(std::string_view text) {
  if (text.starts_with(text::kByteOrderMark))
    text.remove_prefix(text::kByteOrderMark.size());
  return text::Trim(text);
}

}  // namespace
}  // namespace xmpuzzle

bool LooksLikeXmpuzzle(std::string_view text) {
  return xmpuzzle::WithoutLead(text).starts_with('<');
}

absl::StatusOr<BurrProblem> ParseXmpuzzle(std::string_view xml, int problem) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<BurrProblem> {
    // XML allows nothing before its declaration, but pasted text has space.
    const std::string_view start = xmpuzzle::WithoutLead(xml);
    const absl::StatusOr<xmpuzzle::Element> root = xmpuzzle::ParseDocument(
        start.starts_with("<?") ? start : xml, xmpuzzle::kSkippedElements);
    if (!root.ok()) return root.status();
    return xmpuzzle::BurrReader(*root).Read(problem);
  });
}

}  // namespace gavotte::sudoku
