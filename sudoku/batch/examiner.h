// Answers a `Question` for one batch of records at a time.

#ifndef SUDOKU_BATCH_EXAMINER_H_
#define SUDOKU_BATCH_EXAMINER_H_

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sudoku/audit/candidate_finder.h"
#include "sudoku/audit/repairer.h"
#include "sudoku/batch.h"
#include "sudoku/human/ladder.h"

namespace gavotte::sudoku::batch {

// Reusable; use one per thread.
class Examiner {
 public:
  explicit Examiner(const BatchOptions& options);

  // The reports are valid until the next call.
  std::span<Report> Examine(std::span<const Record> records);

 private:
  // What the report of one record points to.
  struct Answers {
    Walkthrough walk;
    std::optional<Hint> hint;
    Diagnosis diagnosis;
    Redundancy redundancy;
    std::string refusal;
    std::optional<Record> edited;
    std::vector<Change> changes;
  };

  void Check(std::span<const Record> records);
  void WeighUnread(const Record& record, CheckResult& result) const;
  absl::Status FollowUp(CheckResult& result, Answers& answers, Report& report);
  absl::Status Repair(CheckResult& result, Answers& answers, Report& report);
  absl::Status Mark(CheckResult& result, Answers& answers,
                    const Record& record);
  void FindRedundantClues(std::span<const Record> records);
  void Walk(CheckResult& result, Answers& answers, Report& report);

  const BatchOptions& options_;
  Checker checker_;
  human::Ladder ladder_;
  Repairer repairer_;
  CandidateFinder candidate_finder_;
  std::vector<const Puzzle*> puzzles_;
  std::vector<CheckResult> results_;
  std::vector<Answers> answers_;
  std::vector<Report> reports_;
};

}  // namespace gavotte::sudoku::batch

#endif  // SUDOKU_BATCH_EXAMINER_H_
