#include "dlx/tiling.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/random.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/tiling_oracle.h"

namespace gavotte::dlx::tiling {
namespace {

using ::testing::HasSubstr;

Tiling Parsed(const std::string& text) { return ParseTiling(text).value(); }

// "9356 2339".
std::string CountsOf(const std::string& text, bool rotations_only = false) {
  const Census census =
      TakeCensus(Parsed(text), {.rotations_only = rotations_only}).value();
  return absl::StrCat(census.packings.get_str(), " ",
                      census.distinct.value().get_str());
}

// Some cells of a small block. They need not hang together.
Shape RandomShape(base::Random& random, Lattice lattice, int cells) {
  Shape shape = MakeBlock(lattice, {lattice == Lattice::kCubic ? 2 : 1, 2,
                                    lattice == Lattice::kTriangular ? 2 : 3})
                    .value();
  random.Shuffle(shape);
  shape.resize(cells);
  return shape;
}

void MakeRandomRegion(base::Random& random, Tiling& tiling) {
  const Lattice lattice = tiling.lattice;
  const bool staggered =
      lattice == Lattice::kTriangular || lattice == Lattice::kHexagonal;
  const int layers = lattice == Lattice::kCubic ? 2 : 1;
  const int rows = lattice == Lattice::kCubic || lattice == Lattice::kTriangular
                       ? 2
                       : 2 + random.Below(2);
  const int columns = random.OneIn(3) ? 3 : 2 + (rows == 3 ? 1 : 0);
  tiling.region = MakeBlock(lattice, {layers, rows, columns}).value();
  if (random.OneIn(4))
    tiling.wraps.push_back({0, rows, staggered ? rows : random.Below(2)});
  if (random.OneIn(3))
    tiling.wraps.push_back({0, 0, staggered ? 2 * columns : columns});
  random.Shuffle(tiling.region);
  if (random.OneIn(5)) tiling.region.pop_back();
  const int optional = random.Below(4);
  for (Cell& cell : tiling.region)
    cell.may_stay_empty = optional == 0 || (optional == 1 && random.OneIn(4));
  if (optional == 0 || random.OneIn(8)) {
    const int least = random.Below(2);
    tiling.holes = {least, least + random.Below(3)};
  }
}

void AddRandomPiece(base::Random& random, Tiling& tiling) {
  constexpr Multiplicity kCopies[] = {kAnyNumber, kAnyNumber, {1, 1},
                                      {0, 2},     {2, 2},     {1, 9}};
  constexpr const char* kSets[] = {"trominoes", "tricubes", "tetriamonds",
                                   "trihexes"};
  std::vector<Piece> set =
      MakePieces(tiling.lattice, kSets[static_cast<int>(tiling.lattice)])
          .value();
  random.Shuffle(set);
  Piece piece = {.shape = random.OneIn(3) ? set[0].shape
                                          : RandomShape(random, tiling.lattice,
                                                        2 + random.Below(3)),
                 .copies = kCopies[random.Below(std::size(kCopies))],
                 .one_sided = random.OneIn(3)};
  if (!tiling.matches.empty()) piece.shape[0].colour = random.Below(3);
  tiling.pieces.push_back(piece);
  if (!random.OneIn(3)) return;
  for (Cell& cell : piece.shape) cell.place[2] = 10 - cell.place[2];
  tiling.pieces.push_back(piece);
}

Tiling RandomTiling(base::Random& random, Lattice lattice) {
  Tiling tiling = {.lattice = lattice};
  MakeRandomRegion(random, tiling);
  if (random.OneIn(5)) {
    tiling.matches = {{1, 2}, {2, 2}};
    tiling.region[0].colour = random.Below(3);
  }
  for (int more = 1 + random.Below(2); more > 0; --more)
    AddRandomPiece(random, tiling);
  if (random.OneIn(2))
    tiling.pieces.push_back(
        {.shape = RandomShape(random, lattice, 1), .copies = {0, 2}});
  return tiling;
}

void ExpectAgreement(const Tiling& tiling, bool rotations_only,
                     const std::map<Packing, int>& classes) {
  std::set<int> all;
  for (const auto& [packing, number] : classes) all.insert(number);
  const Census census =
      TakeCensus(tiling, {.examples = 50, .rotations_only = rotations_only},
                 {.threads = 1})
          .value();
  EXPECT_EQ(census.packings, classes.size());
  EXPECT_EQ(census.distinct.value(), all.size());
  std::set<int> shown;
  for (const Packing& packing : census.examples) {
    ASSERT_TRUE(classes.contains(packing));
    EXPECT_TRUE(shown.insert(classes.at(packing)).second);
  }
  EXPECT_EQ(shown.size(), std::min<size_t>(all.size(), 50));
  // The plain problem must be right too, even where the areas refute it.
  EXPECT_EQ(
      CountSolutions(MakeCover(tiling)->problem, {.threads = 1})->solutions,
      classes.size());
  const Census first = FindPacking(tiling).value();
  EXPECT_EQ(first.examples.size(), classes.empty() ? 0 : 1);
  for (const Packing& packing : first.examples)
    EXPECT_TRUE(classes.contains(packing));
}

class TilingOn : public testing::TestWithParam<Lattice> {};

TEST_P(TilingOn, AgreesWithBruteForce) {
  constexpr int kCases = 150;
  int symmetric = 0;
  for (int seed = 0; seed < kCases; ++seed) {
    SCOPED_TRACE(seed);
    base::Random random(seed);
    const Tiling tiling = RandomTiling(random, GetParam());
    if (!test::PiecesDiffer(tiling)) continue;
    const bool rotations_only = random.OneIn(3);
    const auto classes = test::ClassifyPackings(tiling, rotations_only);
    ExpectAgreement(tiling, rotations_only, classes);
    std::set<int> numbers;
    for (const auto& [packing, number] : classes) numbers.insert(number);
    symmetric += numbers.size() < classes.size() ? 1 : 0;
  }
  EXPECT_GT(symmetric, kCases / 8);
}

INSTANTIATE_TEST_SUITE_P(EachLattice, TilingOn,
                         testing::Values(Lattice::kSquare, Lattice::kCubic,
                                         Lattice::kTriangular,
                                         Lattice::kHexagonal));

TEST(Tiling, SetsHaveTheirKnownSizes) {
  using Sizes = std::vector<std::tuple<std::string, int, int>>;
  for (const auto& [lattice, sizes] :
       std::map<Lattice, Sizes>{{Lattice::kSquare,
                                 {{"monominoes", 1, 1},
                                  {"dominoes", 1, 1},
                                  {"trominoes", 2, 2},
                                  {"tetrominoes", 5, 7},
                                  {"pentominoes", 12, 18},
                                  {"hexominoes", 35, 60},
                                  {"heptominoes", 108, 196}}},
                                {Lattice::kCubic,
                                 {{"monocubes", 1, 1},
                                  {"dicubes", 1, 1},
                                  {"tricubes", 2, 2},
                                  {"tetracubes", 8, 8},
                                  {"pentacubes", 29, 29},
                                  {"hexacubes", 166, 166},
                                  {"soma", 7, 7}}},
                                {Lattice::kTriangular,
                                 {{"moniamonds", 1, 1},
                                  {"diamonds", 1, 1},
                                  {"triamonds", 1, 1},
                                  {"tetriamonds", 3, 4},
                                  {"pentiamonds", 4, 6},
                                  {"hexiamonds", 12, 19},
                                  {"heptiamonds", 24, 43},
                                  {"octiamonds", 66, 120}}},
                                {Lattice::kHexagonal,
                                 {{"monohexes", 1, 1},
                                  {"dihexes", 1, 1},
                                  {"trihexes", 3, 3},
                                  {"tetrahexes", 7, 10},
                                  {"pentahexes", 22, 33},
                                  {"hexahexes", 82, 147}}}}) {
    for (const auto& [name, free, one_sided] : sizes) {
      EXPECT_EQ(MakePieces(lattice, name)->size(), free) << name;
      EXPECT_EQ(MakePieces(lattice, "one-sided-" + name)->size(), one_sided)
          << name;
    }
  }
}

// Files choose pieces by these names, so they must never change.
TEST(Tiling, PiecesKeepTheirNames) {
  const auto names = [](Lattice lattice, const char* set) {
    std::string all;
    const std::vector<Piece> pieces = MakePieces(lattice, set).value();
    for (const Piece& piece : pieces) all += piece.name + " ";
    return all;
  };
  EXPECT_EQ(names(Lattice::kSquare, "One-Sided-Tetrominoes"),
            "I L L' O S S' T ");
  EXPECT_EQ(names(Lattice::kSquare, "pentominoes:yl"), "L Y ");
  EXPECT_EQ(names(Lattice::kCubic, "tetracubes:-IO"), "L S T A B P ");
  EXPECT_EQ(names(Lattice::kCubic, "pentacubes:X,17,2"), "X 2 17 ");
  EXPECT_EQ(names(Lattice::kTriangular, "hexiamonds"),
            "C E F G H I J O P S V X ");
  EXPECT_EQ(names(Lattice::kHexagonal, "tetrahexes"), "I J O P S U Y ");

  uint64_t digest = 0;
  for (const auto& [lattice, set] : {std::pair(Lattice::kSquare, "hexominoes"),
                                     {Lattice::kCubic, "pentacubes"},
                                     {Lattice::kTriangular, "heptiamonds"},
                                     {Lattice::kHexagonal, "pentahexes"}}) {
    const std::vector<Piece> pieces = MakePieces(lattice, set).value();
    for (const Piece& piece : pieces) {
      for (const Cell& cell : piece.shape) {
        for (const int number : cell.place)
          digest = base::Mix(digest + number + 1);
      }
    }
  }
  EXPECT_EQ(digest, 12717691471049663548U);
}

TEST(Tiling, GivesPublishedCounts) {
  EXPECT_EQ(CountsOf("region 3x20\npieces pentominoes"), "8 2");
  EXPECT_EQ(CountsOf("region 3x3x3\npieces soma"), "11520 240");
  EXPECT_EQ(CountsOf("region 3x3x3\npieces soma", true), "11520 480");
  EXPECT_EQ(CountsOf("region 2x4x4\npieces tetracubes"), "11120 695");
  EXPECT_EQ(CountsOf("region 2x4x4\npieces tetracubes", true), "11120 1390");
  EXPECT_EQ(CountsOf("lattice triangular\nregion 4x9\npieces hexiamonds"),
            "148 74");
  EXPECT_EQ(CountsOf("lattice hexagonal\nregion 4x7\npieces tetrahexes"),
            "18 9");
  EXPECT_EQ(CountsOf("region 4x5\nwrap columns\npieces tetrominoes"), "140 7");
  EXPECT_THAT(CountsOf("region 4x4\nwrap rows columns\npieces dominoes any"),
              testing::StartsWith("272 "));
}

TEST(Tiling, ABulkPieceGetsNoItemAndTheLongSideComesFirst) {
  for (const char* count : {"any", "0:3", "3"}) {
    const Problem problem =
        MakeCover(Parsed(absl::StrCat("region 2x3\npieces dominoes ", count)))
            ->problem;
    EXPECT_EQ(problem.num_items(), 6) << count;
    EXPECT_EQ(problem.name(Item{1}), "1,0");
  }
}

TEST(Tiling, ShardsAddUp) {
  const Tiling tiling = Parsed("region 4x6\npieces trominoes any");
  mpz_class total;
  for (uint32_t number = 1; number <= 5; ++number) {
    const Census part = TakeCensus(tiling, {}, {.shard = {number, 5}}).value();
    EXPECT_FALSE(part.distinct.has_value());
    total += part.packings;
  }
  EXPECT_EQ(total, TakeCensus(tiling)->packings);
}

TEST(Tiling, ALimitLeavesItUndecided) {
  const Tiling tiling = Parsed("region 6x10\npieces pentominoes");
  const std::atomic<bool> cancel = true;
  EXPECT_TRUE(
      absl::IsCancelled(MakeCover(tiling, {.cancel = &cancel}).status()));
  for (const auto& [limits, stop] :
       {std::pair(Limits{.cancel = &cancel}, Stop::kCancelled),
        {{.timeout = absl::ZeroDuration()}, Stop::kDeadline},
        {{.max_nodes = 3}, Stop::kBudget}}) {
    const Census census = TakeCensus(tiling, {}, {.limits = limits}).value();
    EXPECT_EQ(census.stop, stop);
    EXPECT_FALSE(census.distinct.has_value());
    EXPECT_EQ(FindPacking(tiling, {.limits = limits})->stop, stop);
  }
}

TEST(Tiling, RefusesWhatBreaksTheRules) {
  const auto fault = [](void (*spoil)(Tiling&)) {
    Tiling tiling = Parsed("lattice hexagonal\nregion 2x2\npieces dihexes 2");
    spoil(tiling);
    EXPECT_FALSE(DrawPieces(tiling, Drawing::kText).ok());
    return std::string(TakeCensus(tiling).status().message());
  };
  EXPECT_THAT(fault([](Tiling& t) { t.region.clear(); }),
              HasSubstr("the region must have 1 to"));
  EXPECT_THAT(fault([](Tiling& t) { t.region[0].place = {0, 0, 1}; }),
              HasSubstr("off the lattice, at 0,0,1"));
  EXPECT_THAT(fault([](Tiling& t) { t.region[0] = t.region[1]; }),
              HasSubstr("two cells at"));
  EXPECT_THAT(fault([](Tiling& t) { t.wraps = {{0, 0, 3}}; }),
              HasSubstr("cannot wrap by 0,0,3"));
  EXPECT_THAT(fault([](Tiling& t) { t.wraps = {{0, 0, 4}, {0, 2, 2}}; }),
              HasSubstr("cannot wrap by 0,2,2"));
  EXPECT_THAT(fault([](Tiling& t) { t.wraps = {{0, 0, 2}}; }),
              HasSubstr("wraps onto itself"));
  EXPECT_THAT(fault([](Tiling& t) { t.pieces[0].copies = {2, 1}; }),
              HasSubstr("the piece 'D' has an invalid number"));
  const Packing foreign = {{.piece = 0, .cells = {4}}};
  EXPECT_FALSE(DrawPackings(Parsed("region 2x2\npieces dominoes"), {foreign},
                            Drawing::kSvg)
                   .ok());
}

}  // namespace
}  // namespace gavotte::dlx::tiling
