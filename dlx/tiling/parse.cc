// Gives the statements of a tile file their meaning.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "dlx/base/memory.h"
#include "dlx/base/table.h"
#include "dlx/tiling.h"
#include "dlx/tiling/lattice.h"
#include "dlx/tiling/picture.h"
#include "dlx/tiling/shapes.h"
#include "dlx/tiling/statements.h"
#include "dlx/tiling/wraps.h"

namespace gavotte::dlx::tiling {
namespace {

absl::Status Refuse(const Statement& statement, const std::string& cause) {
  return AtLine(statement.line, absl::InvalidArgumentError(cause));
}

// All that follows the keyword, in lower case.
std::string RestOf(const Statement& statement) {
  return absl::AsciiStrToLower(absl::StrJoin(statement.words, " "));
}

// "3", "0:2", "1:" or "any".
std::optional<Multiplicity> ParseCount(const std::string& word) {
  const std::string count = absl::AsciiStrToLower(word);
  if (count == "any") return kAnyNumber;
  const size_t colon = count.find(':');
  const std::string most = count.substr(colon + 1);
  Multiplicity range = kAnyNumber;
  const bool valid =
      absl::SimpleAtoi(count.substr(0, colon), &range.least) &&
      (most.empty() || most == "any" || absl::SimpleAtoi(most, &range.most));
  if (!valid || range.least < 0 || range.least > range.most)
    return std::nullopt;
  return range;
}

// "6x10", "6 x 10" or "3x3x3".
std::optional<Place> ParseSides(const std::string& size) {
  const std::vector<std::string> numbers = absl::StrSplit(
      absl::StrReplaceAll(size, {{"\u00D7", "x"}, {"*", "x"}}), 'x');
  if (numbers.size() < 2 || numbers.size() > 3) return std::nullopt;
  Place sides = {1, 1, 1};
  for (size_t i = 0; i < numbers.size(); ++i) {
    if (!absl::SimpleAtoi(numbers[i], &sides[3 - numbers.size() + i]))
      return std::nullopt;
  }
  return sides;
}

// Turns a piece that is flat, but was drawn across layers, into one layer.
void LayFlat(Shape& shape) {
  const Bounds bounds = BoundsOf(shape);
  for (int axis = 0; axis < 3; ++axis) {
    if (bounds.Extent(axis) > 1) continue;
    for (Cell& cell : shape) std::swap(cell.place[kLayer], cell.place[axis]);
    return;
  }
}

class TilingParser {
 public:
  absl::StatusOr<Tiling> Parse(const std::vector<Statement>& statements) && {
    // Each of these needs only those before it, wherever it is in the file.
    using Obey = absl::Status (TilingParser::*)(const Statement&);
    constexpr std::pair<std::string_view, Obey> kOrder[] = {
        {"lattice", &TilingParser::SetLattice},
        {"region", &TilingParser::SetRegion},
        {"wrap", &TilingParser::AddWraps},
        {"holes", &TilingParser::SetHoles},
        {"flips", &TilingParser::SetFlips},
        {"piece", &TilingParser::AddPieces}};
    if (std::ranges::count(statements, "region", &Statement::keyword) == 0)
      return Incomplete();
    for (const auto& [keyword, obey] : kOrder) {
      int seen = 0;
      for (const Statement& statement : statements) {
        if (!statement.keyword.starts_with(keyword)) continue;
        absl::Status status = CheckForm(statement, ++seen);
        if (status.ok()) status = (this->*obey)(statement);
        if (!status.ok()) return status;
      }
    }
    if (tiling_.pieces.empty()) return Incomplete();
    return std::move(tiling_);
  }

 private:
  static absl::Status Incomplete() {
    return absl::InvalidArgumentError("a region and some pieces are needed");
  }

  static absl::Status CheckForm(const Statement& statement, int seen) {
    const std::string& keyword = statement.keyword;
    if (seen > 1 &&
        (keyword == "lattice" || keyword == "region" || keyword == "holes"))
      return Refuse(statement,
                    absl::StrCat("there is only one line '", keyword, "'"));
    const auto has_cells = [](const PictureLine& line) {
      return line.marks.find_first_not_of(". ") != std::string::npos;
    };
    if (keyword != "piece" &&
        (keyword != "region" || !statement.words.empty()) &&
        std::ranges::any_of(statement.picture, has_cells))
      return Refuse(statement, "a picture cannot follow this line");
    return absl::OkStatus();
  }

  const Geometry& geometry() const { return GeometryOf(tiling_.lattice); }

  absl::StatusOr<Shape> ReadPicture(const Statement& statement,
                                    Shape* frame = nullptr) const {
    Picture picture(geometry());
    for (const auto& [line, marks] : statement.picture) {
      if (marks.empty()) {
        picture.StartLayer();
      } else if (absl::Status status = picture.AddRow(marks); !status.ok()) {
        return AtLine(line, status);
      }
    }
    if (frame != nullptr) *frame = picture.frame();
    absl::StatusOr<Shape> cells = picture.Cells();
    return cells.ok() ? cells : AtLine(statement.line, cells.status());
  }

  absl::Status SetLattice(const Statement& statement) {
    const std::optional<Lattice> lattice =
        FindNamed(ListLattices(), RestOf(statement));
    if (!lattice)
      return Refuse(statement, "the lattice must be one of " +
                                   base::JoinNames(ListLattices()));
    tiling_.lattice = *lattice;
    return absl::OkStatus();
  }

  // Between squares and cubes, the region's layers decide.
  absl::Status SetRegion(const Statement& statement) {
    if (!geometry().is_staggered) tiling_.lattice = Lattice::kCubic;
    absl::StatusOr<Shape> region = statement.words.empty()
                                       ? ReadPicture(statement, &frame_)
                                       : ReadBlock(statement);
    if (!region.ok()) return region.status();
    tiling_.region = *std::move(region);
    if (frame_.empty()) frame_ = tiling_.region;
    if (geometry().is_solid && BoundsOf(tiling_.region).Extent(kLayer) == 1)
      tiling_.lattice = Lattice::kSquare;
    return absl::OkStatus();
  }

  absl::StatusOr<Shape> ReadBlock(const Statement& statement) const {
    const std::optional<Place> sides = ParseSides(RestOf(statement));
    if (!sides)
      return Refuse(statement,
                    "expected a size such as 6x10, or a picture on the next "
                    "lines");
    absl::StatusOr<Shape> block = MakeBlock(tiling_.lattice, *sides);
    return block.ok() ? block : AtLine(statement.line, block.status());
  }

  absl::Status AddWraps(const Statement& statement) {
    constexpr std::string_view kAxes[] = {"layers", "rows", "columns"};
    const std::string expected =
        "expected what wraps round: any of rows, columns and layers";
    const std::vector<std::string> names = absl::StrSplit(
        RestOf(statement), absl::ByAnyChar(", "), absl::SkipEmpty());
    if (names.empty()) return Refuse(statement, expected);
    for (const std::string& name : names) {
      const int axis = std::ranges::find(kAxes, name) - kAxes;
      if (axis == std::ssize(kAxes)) return Refuse(statement, expected);
      const absl::StatusOr<Place> shift = WrapAlong(axis, geometry(), frame_);
      if (!shift.ok()) return AtLine(statement.line, shift.status());
      if (std::ranges::count(tiling_.wraps, *shift) == 0)
        tiling_.wraps.push_back(*shift);
    }
    std::sort(tiling_.wraps.rbegin(), tiling_.wraps.rend());
    return absl::OkStatus();
  }

  absl::Status SetHoles(const Statement& statement) {
    const std::optional<Multiplicity> holes = ParseCount(RestOf(statement));
    if (!holes)
      return Refuse(statement, "expected a count such as 3, 0:2 or any");
    tiling_.holes = *holes;
    if (std::ranges::none_of(tiling_.region, &Cell::may_stay_empty)) {
      for (Cell& cell : tiling_.region) cell.may_stay_empty = true;
    }
    return absl::OkStatus();
  }

  absl::Status SetFlips(const Statement& statement) {
    flips_ = RestOf(statement) == "yes";
    return flips_ || RestOf(statement) == "no"
               ? absl::OkStatus()
               : Refuse(statement, "expected 'flips yes' or 'flips no'");
  }

  absl::Status AddPieces(const Statement& statement) {
    const std::vector<std::string>& words = statement.words;
    const std::optional<Multiplicity> copies =
        words.size() == 2 ? ParseCount(words[1]) : Multiplicity();
    if (!copies || words.empty() || words.size() > 2)
      return Refuse(
          statement,
          "expected a name, and perhaps a count such as 3, 0:2 or any");
    absl::StatusOr<std::vector<Piece>> pieces = ReadPieces(statement);
    if (!pieces.ok()) return pieces.status();
    for (Piece& piece : *pieces) {
      piece.copies = *copies;
      piece.one_sided |= !flips_;
      if (tiling_.lattice == Lattice::kSquare && !piece.one_sided)
        LayFlat(piece.shape);
      tiling_.pieces.push_back(std::move(piece));
    }
    return tiling_.pieces.size() <= kMostPieces
               ? absl::OkStatus()
               : Refuse(statement,
                        absl::StrCat("more than ", kMostPieces, " pieces"));
  }

  absl::StatusOr<std::vector<Piece>> ReadPieces(
      const Statement& statement) const {
    const std::string& name = statement.words[0];
    if (statement.keyword == "pieces") {
      auto set = MakePieces(tiling_.lattice, name);
      return set.ok() ? set : AtLine(statement.line, set.status());
    }
    const absl::StatusOr<Shape> shape = ReadPicture(statement);
    if (!shape.ok()) return shape.status();
    if (std::ranges::any_of(*shape, &Cell::may_stay_empty))
      return Refuse(statement,
                    "only a region has cells that may stay empty, marked '+'");
    return std::vector<Piece>{{name, *shape}};
  }

  Tiling tiling_;
  Shape frame_;  // Of the region.
  bool flips_ = true;
};

}  // namespace

absl::StatusOr<Tiling> ParseTiling(std::string_view text) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Tiling> {
    const auto statements = SplitStatements(text);
    if (!statements.ok()) return statements.status();
    return TilingParser().Parse(*statements);
  });
}

}  // namespace gavotte::dlx::tiling
