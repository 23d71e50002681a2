// The table of human techniques, easiest first. The ladder, ratings, wording
// and `--techniques` all follow from it; docs/extending.md says how to add a
// row.
//
// Each technique lives in the file of its name. Its `Find` function looks for
// one step, which must make progress, and its `Describe` function words that
// step.

#ifndef SUDOKU_HUMAN_TECHNIQUES_TABLE_H_
#define SUDOKU_HUMAN_TECHNIQUES_TABLE_H_

#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "dlx/base/watchdog.h"
#include "sudoku/human/paper/position.h"
#include "sudoku/human/paper/wording.h"

namespace gavotte::sudoku::human {

using Found = std::optional<Step>;

// How far a technique need look.
struct Bounds {
  const base::Watchdog& watchdog;
  Rating most;               // That a step may add to its technique's rating.
  Position::Time since = 0;  // When it last found nothing, if ever.
};

// A direct step places the single that its eliminations would uncover, and
// needs no pencil marks.
enum class Use : uint8_t { kDirect, kEliminating };

// What a rating needs of the two commonest kinds of step.
struct Single {
  int house;
  Candidate place;
  Rating rating = 0;  // Added to that of its technique.
};
std::optional<Single> LocateLastCell(const Position& position);
std::optional<Single> LocateHiddenSingle(const Position& position);
Found StepOf(const std::optional<Single>& single);

Found FindLastCell(const Position& position);
Found FindHiddenSingle(const Position& position);
Found FindNakedSingle(const Position& position);
Found FindLockedCandidates(const Position& position, Position::Time since,
                           bool pointing, Use use);
Found FindHiddenSet(const Position& position, Position::Time since, int size,
                    Use use);
Found FindNakedSet(const Position& position, Position::Time since, int size);
Found FindFish(const Position& position, Position::Time since, int size);
Found FindWing(const Position& position, int pivot_digits);
Found FindUniqueLoop(const Position& position);
Found FindBug(const Position& position);
Found FindAlignedPair(const Position& position);
Found FindSimpleChain(const Position& position);

enum class Reasoning : uint8_t {
  kOneDigit,  // Nishio.
  kStatic,    // Each link stands on the pencil marks alone.
  kDynamic,   // Links also use what the chain has ruled out so far.
  kDynamicPlus,
};
Found FindForcingChain(const Position& position, Reasoning reasoning,
                       const base::Watchdog& watchdog);

// For other rules than houses and peers. Each gives its easiest step.
Found FindOneRule(const Position& position, const Bounds& bounds);
Found FindRequiredDigit(const Position& position, const Bounds& bounds);
Found FindHouseSum(const Position& position, const Bounds& bounds);
Found FindContradiction(const Position& position, const Bounds& bounds);

// For a unique loop or a BUG: one of the `holders` has one of the `extras`, so
// in a house that they share they act as one cell of a naked set. Completes
// `step`.
bool FindSetWithExtras(const Position& position,
                       const std::vector<Cell>& holders, DigitSet extras,
                       Step& step);

Step Guess(const Position& position, const Grid& solution);

using Wording = std::string(const Narrator& words);
Wording DescribeLastCell, DescribeHiddenSingle, DescribeNakedSingle,
    DescribeLockedCandidates, DescribeHiddenSet, DescribeNakedSet, DescribeFish,
    DescribeWing, DescribeUniqueLoop, DescribeBug, DescribeAlignedPair,
    DescribeChains, DescribeRule, DescribeHouseSum, DescribeContradiction,
    DescribeGuess;

using Naming = std::string(const Step& step);
Naming UniqueLoopName, SimpleChainName, MultipleChainName;

struct TechniqueRow {
  std::string_view name;
  // That of its easiest form. It is added to the rating that a step is found
  // with.
  Rating rating;
  Found (*find)(const Position&, const Bounds&);
  Wording& describe;            // A reference, so that no row can do without.
  Naming* name_step = nullptr;  // If a step has a more exact name.
  std::string_view other_name;
  // The technique that finds all that this one does, given hidden singles.
  std::string_view implied_by;
  bool assumes_uniqueness = false;
  // Then it applies only if the position has any. Its steps range widely in
  // their ratings, and so compete with those of the rows below.
  bool needs_conditions = false;
};

// These fit a `Find` function to a row.
template <auto kFind, auto... kArguments>
Found With(const Position& position, const Bounds& /*bounds*/) {
  return kFind(position, kArguments...);
}

template <auto kFind, auto... kArguments>
Found Since(const Position& position, const Bounds& bounds) {
  return kFind(position, bounds.since, kArguments...);
}

template <Reasoning kReasoning>
Found Forcing(const Position& position, const Bounds& bounds) {
  return FindForcingChain(position, kReasoning, bounds.watchdog);
}

// clang-format off
inline constexpr TechniqueRow kTechniques[] = {
    {.name = "last cell", .rating = 10, .find = With<FindLastCell>,
     .describe = DescribeLastCell, .implied_by = "hidden single"},
    {"hidden single", 12, With<FindHiddenSingle>, DescribeHiddenSingle},
    {.name = "one rule", .rating = 14, .find = FindOneRule,
     .describe = DescribeRule, .other_name = "cage combination",
     .needs_conditions = true},
    {.name = "direct pointing", .rating = 17,
     .find = Since<FindLockedCandidates, true, Use::kDirect>,
     .describe = DescribeLockedCandidates, .implied_by = "pointing"},
    {.name = "direct claiming", .rating = 19,
     .find = Since<FindLockedCandidates, false, Use::kDirect>,
     .describe = DescribeLockedCandidates, .implied_by = "claiming"},
    {.name = "direct hidden pair", .rating = 20,
     .find = Since<FindHiddenSet, 2, Use::kDirect>,
     .describe = DescribeHiddenSet, .implied_by = "hidden pair"},
    {.name = "required digit", .rating = 22, .find = FindRequiredDigit,
     .describe = DescribeRule, .needs_conditions = true},
    {"naked single", 23, With<FindNakedSingle>, DescribeNakedSingle},
    {.name = "house sum", .rating = 24, .find = FindHouseSum,
     .describe = DescribeHouseSum, .other_name = "rule of 45",
     .needs_conditions = true},
    {.name = "direct hidden triple", .rating = 25,
     .find = Since<FindHiddenSet, 3, Use::kDirect>,
     .describe = DescribeHiddenSet, .implied_by = "hidden triple"},
    {.name = "pointing", .rating = 26,
     .find = Since<FindLockedCandidates, true, Use::kEliminating>,
     .describe = DescribeLockedCandidates, .other_name = "pointing pair"},
    {"claiming", 28, Since<FindLockedCandidates, false, Use::kEliminating>,
     DescribeLockedCandidates},
    {"naked pair", 30, Since<FindNakedSet, 2>, DescribeNakedSet},
    {"X-Wing", 32, Since<FindFish, 2>, DescribeFish},
    {"hidden pair", 34, Since<FindHiddenSet, 2, Use::kEliminating>,
     DescribeHiddenSet},
    {"naked triple", 36, Since<FindNakedSet, 3>, DescribeNakedSet},
    {"Swordfish", 38, Since<FindFish, 3>, DescribeFish},
    {"hidden triple", 40, Since<FindHiddenSet, 3, Use::kEliminating>,
     DescribeHiddenSet},
    {"XY-Wing", 42, With<FindWing, 2>, DescribeWing},
    {"XYZ-Wing", 44, With<FindWing, 3>, DescribeWing},
    {.name = "unique loop", .rating = 45, .find = With<FindUniqueLoop>,
     .describe = DescribeUniqueLoop, .name_step = UniqueLoopName,
     .other_name = "unique rectangle", .assumes_uniqueness = true},
    {.name = "contradiction", .rating = 46, .find = FindContradiction,
     .describe = DescribeContradiction, .needs_conditions = true},
    {"naked quad", 50, Since<FindNakedSet, 4>, DescribeNakedSet},
    {"Jellyfish", 52, Since<FindFish, 4>, DescribeFish},
    {"hidden quad", 54, Since<FindHiddenSet, 4, Use::kEliminating>,
     DescribeHiddenSet},
    {.name = "BUG", .rating = 56, .find = With<FindBug>,
     .describe = DescribeBug, .assumes_uniqueness = true},
    {"aligned pair exclusion", 62, With<FindAlignedPair>, DescribeAlignedPair},
    {"chain", 65, With<FindSimpleChain>, DescribeChains, SimpleChainName,
     "forcing chain"},
    {"Nishio", 75, Forcing<Reasoning::kOneDigit>, DescribeChains},
    {"multiple forcing chain", 80, Forcing<Reasoning::kStatic>, DescribeChains,
     MultipleChainName},
    {"dynamic chain", 85, Forcing<Reasoning::kDynamic>, DescribeChains},
    {"dynamic chain plus", 90, Forcing<Reasoning::kDynamicPlus>,
     DescribeChains},
    {"guess", 95, nullptr, DescribeGuess},
};
// clang-format on

inline constexpr int kNumTechniques = std::size(kTechniques);
inline constexpr auto kGuess = static_cast<Technique>(kNumTechniques - 1);

// A name that is not in the table does not compile.
consteval Technique TechniqueNamed(std::string_view name) {
  int row = 0;
  while (kTechniques[row].name != name) ++row;
  return static_cast<Technique>(row);
}

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_TABLE_H_
