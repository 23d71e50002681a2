// The sets of pieces that are known by name. Each is grown from one cell.

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/tiling.h"
#include "dlx/tiling/lattice.h"
#include "dlx/tiling/picture.h"
#include "dlx/tiling/shapes.h"

namespace gavotte::dlx::tiling {
namespace {

struct PieceSet {
  absl::string_view name;
  Lattice lattice;
  int cells = 0;  // In each piece. With 0, the lettered pieces are all.
  // The usual letters, each with a picture in which "/" ends a row and "|" a
  // layer. These pieces come first, and the others are numbered.
  absl::string_view letters;
};

constexpr absl::string_view kPentominoLetters =
    "F .##/##/.# I ##### L ####/# N ##/.### P ###/## T ###/.#/.# U #.#/### "
    "V #/#/### W #/##/.## X .#/###/.# Y ####/.# Z ##/.#/.##";

constexpr PieceSet kPieceSets[] = {
    {"monominoes", Lattice::kSquare, 1, "M #"},
    {"dominoes", Lattice::kSquare, 2, "D ##"},
    {"trominoes", Lattice::kSquare, 3, "I ### L ##/#"},
    {"tetrominoes", Lattice::kSquare, 4,
     "I #### L ###/# O ##/## S .##/## T ###/.#"},
    {"pentominoes", Lattice::kSquare, 5, kPentominoLetters},
    {"hexominoes", Lattice::kSquare, 6},
    {"heptominoes", Lattice::kSquare, 7},
    {"monocubes", Lattice::kCubic, 1, "M #"},
    {"dicubes", Lattice::kCubic, 2, "D ##"},
    {"tricubes", Lattice::kCubic, 3, "I ### L ##/#"},
    {"tetracubes", Lattice::kCubic, 4,
     "I #### L ###/# O ##/## S .##/## T ###/.# A ##/#|.# B ##/#|/# P ##/#|#"},
    {"pentacubes", Lattice::kCubic, 5, kPentominoLetters},
    {"hexacubes", Lattice::kCubic, 6},
    {"soma", Lattice::kCubic, 0,
     "V ##/# L ###/# T ###/.# Z ##/.## A ##/#|.# B ##/#|/# P ##/#|#"},
    {"moniamonds", Lattice::kTriangular, 1, "M ^"},
    {"diamonds", Lattice::kTriangular, 2, "D ^v"},
    {"triamonds", Lattice::kTriangular, 3, "I ^v^"},
    {"tetriamonds", Lattice::kTriangular, 4, "C ^v^/v I ^v^v T .^/^v^"},
    {"pentiamonds", Lattice::kTriangular, 5,
     "C ^v^/v^ I ^v^v^ L ^v^v/v P .^/^v^v"},
    {"hexiamonds", Lattice::kTriangular, 6,
     "C v^v^/...v^ E ^v^v^/..v F .^.^/^v^v G ..v^/^v^v H ^v^v/..v^ I ^v^v^v "
     "J ^v^v^/v O ^v^/v^v P ...^/^v^v^ S ...^/^v^v/v V .^v/^v^v X v^v/^v^"},
    {"heptiamonds", Lattice::kTriangular, 7},
    {"octiamonds", Lattice::kTriangular, 8},
    {"monohexes", Lattice::kHexagonal, 1, "M #"},
    {"dihexes", Lattice::kHexagonal, 2, "D #.#"},
    {"trihexes", Lattice::kHexagonal, 3, "A #.#/.# I #.#.# V #.#/...#"},
    {"tetrahexes", Lattice::kHexagonal, 4,
     "I #.#.#.# J #.#.#/.....# O #.#/.#.# P #.#.#/...# S #.#/...#.# "
     "U .#.#/#...# Y ...#/#.#/...#"},
    {"pentahexes", Lattice::kHexagonal, 5},
    {"hexahexes", Lattice::kHexagonal, 6}};

// Equal for any two ways in which one piece can lie.
Shape FormOf(const Geometry& geometry, const Shape& shape) {
  return PosesOf(geometry, shape, /*one_sided=*/false).front();
}

// The forms of all connected shapes of so many cells.
std::set<Shape> GrowForms(const Geometry& geometry, int cells) {
  if (cells == 0) return {};
  if (cells == 1) return {FormOf(geometry, {Cell()})};
  std::set<Shape> forms;
  for (const Shape& smaller : GrowForms(geometry, cells - 1)) {
    for (const Cell& cell : smaller) {
      for (const Place& place : geometry.Neighbours(cell.place)) {
        if (std::ranges::count(smaller, place, &Cell::place) > 0) continue;
        Shape grown = smaller;
        grown.push_back({place});
        forms.insert(FormOf(geometry, grown));
      }
    }
  }
  return forms;
}

Shape ShapeOfLetter(const Geometry& geometry, absl::string_view marks) {
  Picture picture(geometry);
  for (const absl::string_view layer : absl::StrSplit(marks, '|')) {
    for (const absl::string_view row : absl::StrSplit(layer, '/'))
      base::RethrowIfOutOfMemory(picture.AddRow({row.data(), row.size()}));
    picture.StartLayer();
  }
  return base::Unwrap(picture.Cells());
}

std::vector<Piece> PiecesOf(const PieceSet& set) {
  const Geometry& geometry = GeometryOf(set.lattice);
  std::set<Shape> unnamed = GrowForms(geometry, set.cells);
  std::vector<Piece> pieces;
  const std::vector<std::string> words = absl::StrSplit(set.letters, ' ');
  for (size_t i = 0; i + 1 < words.size(); i += 2) {
    pieces.push_back({words[i], ShapeOfLetter(geometry, words[i + 1])});
    unnamed.erase(FormOf(geometry, pieces.back().shape));
  }
  int number = 0;
  for (const Shape& form : unnamed)
    pieces.push_back({absl::StrCat(++number), form});
  return pieces;
}

// `choice` has letters and numbers, as in "LY" or "I,3,12". After a minus sign
// they are the pieces to leave out.
absl::Status KeepChosen(absl::string_view choice, std::vector<Piece>& pieces) {
  const bool leaves_out = absl::ConsumePrefix(&choice, "-");
  std::set<std::string> names;
  while (!choice.empty()) {
    if (absl::ConsumePrefix(&choice, ",")) continue;
    const absl::string_view name = choice.substr(
        0, std::max<size_t>(choice.find_first_not_of("0123456789"), 1));
    choice.remove_prefix(name.size());
    const std::string& known = *names.insert(absl::AsciiStrToUpper(name)).first;
    if (std::ranges::count(pieces, known, &Piece::name) == 0)
      return absl::InvalidArgumentError(absl::StrCat(
          "the set has no piece ", text::Quote(known), ", only ",
          absl::StrJoin(pieces, " ", [](std::string* out, const Piece& piece) {
            *out += piece.name;
          })));
  }
  std::erase_if(pieces, [&](const Piece& piece) {
    return names.contains(piece.name) == leaves_out;
  });
  return pieces.empty() ? absl::InvalidArgumentError("no piece is chosen")
                        : absl::OkStatus();
}

// Each piece, and after it its mirror image if that is another piece.
std::vector<Piece> OneSided(const Geometry& geometry,
                            const std::vector<Piece>& pieces) {
  std::vector<Piece> sides;
  for (const Piece& piece : pieces) {
    sides.push_back({piece.name, piece.shape, {}, true});
    Shape image = MirrorImage(geometry, piece.shape);
    if (!std::ranges::binary_search(PosesOf(geometry, piece.shape, true),
                                    image))
      sides.push_back({piece.name + "'", std::move(image), {}, true});
  }
  return sides;
}

// Squares and cubes go together.
bool Suits(const PieceSet& set, Lattice lattice) {
  return set.lattice == lattice || !(GeometryOf(set.lattice).is_staggered ||
                                     GeometryOf(lattice).is_staggered);
}

absl::StatusOr<const PieceSet*> FindSet(Lattice lattice,
                                        absl::string_view name) {
  std::vector<absl::string_view> suitable;
  for (const PieceSet& set : kPieceSets) {
    if (Suits(set, lattice)) suitable.push_back(set.name);
    // The singular does as well, and so does "pentominos".
    const absl::string_view stem = absl::StripSuffix(name, "s");
    if (set.name != name && set.name != absl::StrCat(stem, "s") &&
        set.name != absl::StrCat(stem, "es"))
      continue;
    if (Suits(set, lattice)) return &set;
    return absl::InvalidArgumentError(
        absl::StrCat(set.name, " need the line 'lattice ",
                     text::Absl(GeometryOf(set.lattice).name), "'"));
  }
  return absl::InvalidArgumentError(
      absl::StrCat("the sets are ", absl::StrJoin(suitable, ", "),
                   "; 'one-sided-' may stand before each"));
}

}  // namespace

absl::StatusOr<std::vector<Piece>> MakePieces(Lattice lattice,
                                              std::string_view set) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<std::vector<Piece>> {
    const size_t colon = set.find(':');
    const std::string words =
        absl::AsciiStrToLower(text::Absl(set.substr(0, colon)));
    absl::string_view name = words;
    const bool one_sided = absl::ConsumePrefix(&name, "one-sided-");
    const absl::StatusOr<const PieceSet*> found = FindSet(lattice, name);
    if (!found.ok()) return found.status();
    std::vector<Piece> pieces = PiecesOf(**found);
    if (colon != set.npos) {
      absl::Status status =
          KeepChosen(text::Absl(set.substr(colon + 1)), pieces);
      if (!status.ok()) return status;
    }
    // A set of polycubes has both mirror images anyway.
    const Geometry& geometry = GeometryOf((*found)->lattice);
    if (!one_sided || geometry.is_solid) return pieces;
    if (GeometryOf(lattice).is_solid)
      return absl::InvalidArgumentError(
          "one-sided pieces need a flat region, since in space they turn over");
    return OneSided(geometry, pieces);
  });
}

}  // namespace gavotte::dlx::tiling
