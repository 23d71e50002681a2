// Makes a proper puzzle in the usual way, top down: fills a grid at random, and
// then removes clues in random order for as long as the solution stays unique.
// A recipe that asks for more hands the full grid to one of the searches.

#ifndef SUDOKU_GENERATE_GENERATOR_H_
#define SUDOKU_GENERATE_GENERATOR_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "sudoku/checker.h"
#include "sudoku/generate.h"
#include "sudoku/generate/judge.h"
#include "sudoku/generate/orbits.h"
#include "sudoku/generate/pattern_search.h"
#include "sudoku/generate/thinner.h"

namespace gavotte::sudoku {

// Reusable; use one per thread.
class Generator {
 public:
  // The limits apply to each check. An attempt that exceeds one fails.
  Generator(const Recipe& recipe, const dlx::Limits& limits);
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  // Makes the attempts with these numbers, side by side for the sake of the
  // kernel. Each depends only on its number and the recipe. It yields a puzzle
  // or nothing.
  std::vector<std::optional<Generated>> Attempt(uint64_t first, size_t count);

  // The first internal error of any check.
  const absl::Status& status() const { return status_; }

 private:
  // How a full grid becomes a puzzle.
  enum class Method : uint8_t {
    kMinimal,  // Remove all clues that can go.
    kThin,     // Remove those that the grade can spare.
    kSteer,    // Search for clues that suit the recipe.
    kPattern,
    kCages
  };

  static Method MethodFor(const Recipe& recipe);

  void FillGrids(std::vector<Draft>& drafts);

  std::vector<std::optional<Generated>> AttemptOnRules(uint64_t first,
                                                       size_t count);
  std::optional<Generated> AttemptJigsaw(uint64_t number);
  std::optional<Generated> Finish(Draft& draft);
  std::optional<Generated> KeepIfAdmitted(std::optional<Generated> made);

  Recipe recipe_;
  dlx::Limits limits_;
  Method method_;
  Orbits orbits_;
  Checker filler_;
  Thinner thinner_;
  Judge judge_;
  PatternSearch pattern_search_;
  std::vector<const Puzzle*> batch_;
  std::vector<CheckResult> results_;
  absl::Status status_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_GENERATE_GENERATOR_H_
