// Each of these looks for one step, and lives in the file of its name. A step
// always makes progress. The ladder fills in its technique, and adds the
// technique's rating to what the step has.

#ifndef SUDOKU_HUMAN_TECHNIQUES_H_
#define SUDOKU_HUMAN_TECHNIQUES_H_

#include <optional>

#include "dlx/base/watchdog.h"
#include "sudoku/human/position.h"
#include "sudoku/human/step.h"

namespace gavotte::sudoku::human {

using Found = std::optional<Step>;

// A direct step places the single that its eliminations would uncover, and
// needs no pencil marks.
enum class Use : uint8_t { kDirect, kEliminating };

Found FindLastCell(const Position& position);
Found FindHiddenSingle(const Position& position);
Found FindNakedSingle(const Position& position);
Found FindLockedCandidates(const Position& position, bool pointing, Use use);
Found FindHiddenSet(const Position& position, int size, Use use);
Found FindNakedSet(const Position& position, int size);
Found FindFish(const Position& position, int size);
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

// For a unique loop or a BUG: one of the `holders` has one of the `extras`, so
// in a house that they share they act as one cell of a naked set. Completes
// `step`.
bool FindSetWithExtras(const Position& position,
                       const std::vector<Cell>& holders, DigitSet extras,
                       Step& step);

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_H_
