// Rates a puzzle by the hardest step of a human solution, on the scale of
// Sudoku Explainer 1.2.1. That knows only classic rules; for others the scale
// is extended. docs/explaining.md lists the techniques.

#ifndef SUDOKU_RATE_H_
#define SUDOKU_RATE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/limits.h"
#include "sudoku/puzzle.h"

namespace gavotte::sudoku {

// In tenths: 45 is 4.5.
using Rating = int;
std::string FormatRating(Rating rating);

// From 0, "easy", to 4, "extreme".
inline constexpr int kNumGrades = 5;
int GradeOf(Rating rating);
Rating HighestRatingOf(int grade);
std::string_view GradeName(int grade);

// Techniques are known by their names. Their numbers rise with their
// difficulty, and so change when one is added.
enum class Technique : uint8_t {};
std::string_view TechniqueName(Technique technique);
// Ignores case and punctuation, and knows some other names. An error lists all.
absl::StatusOr<Technique> FindTechnique(std::string_view name);

class TechniqueSet {
 public:
  static TechniqueSet All();

  void Add(Technique technique) { bits_ |= Bit(technique); }
  bool Has(Technique technique) const { return (bits_ & Bit(technique)) != 0; }
  bool HasAll(TechniqueSet other) const { return (other.bits_ & ~bits_) == 0; }
  bool empty() const { return bits_ == 0; }
  std::vector<std::string> Names() const;  // Easiest first.

 private:
  static uint64_t Bit(Technique technique) {
    return uint64_t{1} << static_cast<int>(technique);
  }

  uint64_t bits_ = 0;
};

struct RateOptions {
  TechniqueSet techniques = TechniqueSet::All();
  // The time-out covers all the work. The nodes are for the proof that the
  // puzzle is proper, and again for the steps, each of which counts as one.
  dlx::Limits limits;
};

struct Difficulty {
  Rating rating = 0;
  // The first step with that rating, unless the grid was full: its technique,
  // and its more exact name, such as "X-chain" for a chain.
  std::optional<Technique> hardest;
  std::string hardest_step;
  TechniqueSet used;
  // The techniques were not enough, so the puzzle is harder than its rating.
  bool lower_bound = false;
  // The rules are not classic, so the rating is not Sudoku Explainer's.
  bool is_variant = false;
  // The rest covers only the steps so far, unless this is `kExhausted`.
  dlx::Stop stop = dlx::Stop::kExhausted;
};

// Fails if the puzzle is not proper.
absl::StatusOr<Difficulty> Rate(const Puzzle& puzzle,
                                const RateOptions& options = {});

}  // namespace gavotte::sudoku

#endif  // SUDOKU_RATE_H_
