// Follows one supposed digit through singles, locked candidates, rules and
// house sums, nearest consequences first, and keeps just those that lead to a
// contradiction.

#ifndef SUDOKU_HUMAN_TECHNIQUES_TRIAL_H_
#define SUDOKU_HUMAN_TECHNIQUES_TRIAL_H_

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "sudoku/human/techniques/table.h"

namespace gavotte::sudoku::human {

class Trial {
 public:
  explicit Trial(const Position& position);

  // The length of the way to a contradiction, if it finds one within `most`. A
  // step counts 1, or more if it is by a long rule or a house sum.
  std::optional<int> Refute(Candidate supposed, int most);
  // Those steps, after it has found one.
  std::vector<Step> Steps() const;

 private:
  enum class Kind : uint8_t {
    kSupposed,
    kNakedSingle,
    kSeen,  // The same, where a rule has just said so. It is no step.
    kHiddenSingle,
    kLocked,
    kNarrowed,
    kRequired,
    // A contradiction.
    kNoDigit,
    kNoPlace,
    kNoFilling,
  };
  struct Inference {
    Kind kind;
    int subject;  // A cell, a house or a premise.
    int digit = 0;
    int object = 0;  // The cell of a hidden single, the other house or a view.
    bool is_needed = false;
  };
  // Something to look at again. Cells, houses and premises are numbered on.
  struct Errand {
    auto operator<=>(const Errand&) const = default;

    int depth;  // The length of the way there.
    int number;
  };

  static bool IsByPremise(Kind kind) {
    return kind == Kind::kNarrowed || kind == Kind::kRequired ||
           kind == Kind::kNoFilling;
  }
  void Begin(Inference inference) { inferences_.push_back(inference); }
  void Remove(Cell cell, DigitSet digits);
  void Place(Cell cell, int digit);
  void Wake(int number, int length = 1);
  void Visit(int number);
  void VisitHouse(int house);
  void VisitPremise(int premise);

  int& CauseOf(Cell cell, int digit) {
    return causes_[cell * position_.size() + digit - 1];
  }
  // What the inferences from `begin` to before `end` have taken from a cell.
  DigitSet Removed(Cell cell, int begin, int end) const;
  void Need(Cell cell, DigitSet digits);
  void NeedReasonsOf(int index);
  void NeedReasonsOfPremise(int index);
  DigitSet NeededDigitsOf(int index) const;
  Step StepOf(int index, std::vector<DigitSet>& shown) const;

  const Position& position_;
  std::vector<Premise> premises_;
  std::vector<int> lengths_;                   // Of a step by each.
  std::vector<std::vector<int>> premises_of_;  // By cell.

  // What followed from a digit that led to no contradiction cannot lead to one.
  std::vector<DigitSet> harmless_;

  std::vector<DigitSet> digits_;
  std::vector<int> causes_;  // The inference that removed each candidate.
  std::vector<uint8_t> is_placed_;
  std::vector<Inference> inferences_;
  std::vector<Errand> errands_;  // A heap, with the nearest on top.
  std::vector<uint8_t> is_due_;
  int depth_ = 0;
  std::optional<Inference> failure_;

  std::vector<DigitSet> needed_;  // The removals that the contradiction needs.
  std::vector<DigitSet> scratch_;
};

}  // namespace gavotte::sudoku::human

#endif  // SUDOKU_HUMAN_TECHNIQUES_TRIAL_H_
