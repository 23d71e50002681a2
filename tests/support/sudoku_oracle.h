// Known and random puzzles, and brute force that shares no code with the
// encoder or the engines.

#ifndef TESTS_SUPPORT_SUDOKU_ORACLE_H_
#define TESTS_SUPPORT_SUDOKU_ORACLE_H_

#include <cstdint>
#include <string>

#include "dlx/base/random.h"
#include "sudoku/puzzle.h"

namespace gavotte::test {

using base::Random;

inline constexpr char kPuzzle[] =
    ".6.1.4.5...83.56..2.......18..4.7..6..6...3..7..9.1..45.......2..72.69..."
    "4.5.8.7.";
inline constexpr char kSolution[] =
    "96317425817832564925468973182143759649685231773596182458971346231724698564"
    "2598173";
inline constexpr char kOtherPuzzle[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.."
    "..8..79";
// Peter Norvig's: cell-by-cell search needs tens of thousands of guesses.
inline constexpr char kDeeplyUnsolvable[] =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.."
    ".......";

sudoku::Puzzle Parsed(const std::string& text);

// A random solution of the rules.
sudoku::Grid RandomGrid(Random& random, const sudoku::Rules& rules);

// Some clues of a random grid. One in three has a clue changed, and one in five
// has pencil marks.
sudoku::Puzzle RandomPuzzle(Random& random, const sudoku::Rules& rules,
                            int clues);

// Proper and minimal.
sudoku::Puzzle RandomProperPuzzle(Random& random,
                                  const sudoku::Rules& rules = {});

// Fills the cells in order, trying every digit.
uint64_t CountByBruteForce(const sudoku::Puzzle& puzzle, uint64_t limit);

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_SUDOKU_ORACLE_H_
