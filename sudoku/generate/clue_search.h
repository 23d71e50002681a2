// Chooses which digits of a full grid stay as clues, so that the puzzle has the
// number of clues and the difficulty that a recipe asks for.

#ifndef SUDOKU_GENERATE_CLUE_SEARCH_H_
#define SUDOKU_GENERATE_CLUE_SEARCH_H_

#include <optional>
#include <vector>

#include "dlx/base/random.h"
#include "sudoku/generate.h"
#include "sudoku/generate/judge.h"
#include "sudoku/generate/orbits.h"

namespace gavotte::sudoku {

// For one grid. All arguments must outlive it. An `order` lists the orbits to
// remove, the first one last.
class ClueSearch {
 public:
  ClueSearch(const Recipe& recipe, const Orbits& orbits, const Grid& solution,
             Judge& judge)
      : recipe_(recipe), orbits_(orbits), solution_(solution), judge_(judge) {}

  // Removes all the clues that the grade can spare, and hopes for the best.
  std::optional<Generated> ThinOnce(const std::vector<int>& order);

  // Removes clues down to a number in the recipe's range. While that leaves too
  // many, or too easy a puzzle, it trades clues for others. Then it makes up
  // the number with clues that do not help too much.
  std::optional<Generated> Steer(std::vector<int> order, base::Random& random);

 private:
  struct Draft {
    Puzzle puzzle;
    int num_clues = 0;
    Judgement judgement;
  };

  Draft Full() const;
  bool Has(const Draft& draft, int orbit) const;
  void Set(Draft& draft, int orbit, bool given) const;
  std::vector<int> Shuffled(const Draft& draft, bool given,
                            base::Random& random) const;
  int Shortfall(const Draft& draft) const;

  bool IsSound(const Puzzle& puzzle, bool minds_grade);
  Draft Remove(Draft draft, std::vector<int> order, int floor,
               bool minds_grade);
  Draft Thin(const Draft& draft, const std::vector<int>& order, int floor);
  Draft Trade(Draft draft, base::Random& random);
  void Pad(Draft& draft, int ceiling, base::Random& random);
  std::optional<Generated> Accept(Draft draft);

  const Recipe& recipe_;
  const Orbits& orbits_;
  const Grid& solution_;
  Judge& judge_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_CLUE_SEARCH_H_
