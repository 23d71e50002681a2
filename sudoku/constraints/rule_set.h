// All that stands behind `Rules`: the rules one by one, and their lowering.

#ifndef SUDOKU_CONSTRAINTS_RULE_SET_H_
#define SUDOKU_CONSTRAINTS_RULE_SET_H_

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/constraints/rule_type.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::internal {

// Immutable once it is made.
class RuleSet {
 public:
  // A fault is named with its rule.
  static absl::StatusOr<std::unique_ptr<RuleSet>> Create(
      int size, RuleOptions options, std::vector<bool> lifted = {});
  static const RuleSet& Of(const Rules& rules) { return *rules.set_; }

  // The same rules, without those that are set in `lifted`. That is not the
  // same as deleting them: a dot that is lifted still spares its cells from a
  // negative rule. So lifting never takes a solution away.
  static Rules Lift(const Rules& rules, std::vector<bool> lifted);

  RuleSet(const BoardShape& shape, const Division& division)
      : board_(shape, division), model_(board_) {}
  // Its parts point to each other.
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;

  const RuleOptions& options() const { return options_; }
  const Board& board() const { return board_; }
  // All rules beyond rows, columns and regions, in the order of the table.
  const std::vector<Rule>& rules() const { return rules_; }
  const std::vector<Instance>& instances() const { return instances_; }
  const std::vector<bool>& lifted() const { return lifted_; }
  const Model& model() const { return model_; }

  // These go by the plain tests. Each cell must hold a digit of the grid.
  bool Holds(const Grid& grid) const;
  int CountBrokenRules(const Grid& grid) const;

 private:
  Values ValuesOf(const Grid& grid) const;
  absl::Status Instantiate(const std::vector<Rule>& rules, bool is_in_choice,
                           std::vector<Instance>& instances);
  void NoteInForce(const std::vector<Instance>& instances);
  absl::Status Lower();

  RuleOptions options_;
  Board board_;
  std::vector<Rule> rules_;
  std::vector<Instance> instances_;
  size_t num_instances_ = 0;  // With all parts.
  std::vector<const Instance*> in_force_;
  std::vector<bool> lifted_;
  Model model_;
};

// The rules of all members of `options` but the board, the box and the regions.
std::vector<Rule> ListRules(const RuleOptions& options);

// The reverse. Those three stay.
void StoreRules(const std::vector<Rule>& rules, RuleOptions& options);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_RULE_SET_H_
