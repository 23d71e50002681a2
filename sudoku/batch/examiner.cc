#include "sudoku/batch/examiner.h"

#include <utility>

#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"

namespace gavotte::sudoku::batch {

Examiner::Examiner(const BatchOptions& options)
    : options_(options),
      checker_(options.check),
      ladder_(options.techniques),
      repairer_({options.check.engine, options.check.limits}) {}

std::span<Report> Examiner::Examine(std::span<const Record> records) {
  Check(records);
  reports_.clear();
  for (size_t i = 0; i < records.size(); ++i)
    reports_.push_back({records[i], results_[i]});
  if (options_.question == Question::kNone ||
      options_.question == Question::kCheck)
    return reports_;
  answers_.assign(records.size(), {});
  for (size_t i = 0; i < records.size(); ++i) {
    if (absl::Status status = FollowUp(results_[i], answers_[i], reports_[i]);
        !status.ok())
      results_[i] = {.stop = dlx::Stop::kError, .status = std::move(status)};
  }
  return reports_;
}

void Examiner::Check(std::span<const Record> records) {
  if (options_.question != Question::kNone) {
    puzzles_.clear();
    for (const Record& record : records)
      puzzles_.push_back(record.malformed() ? nullptr : &record.puzzle);
    return checker_.CheckAll(puzzles_, results_);
  }
  results_.resize(records.size());
  for (size_t i = 0; i < records.size(); ++i) {
    results_[i].verdict =
        records[i].malformed() ? Verdict::kMalformed : Verdict::kUndecided;
    results_[i].solution.clear();
    if (records[i].has_claim) results_[i].solution = records[i].claimed;
  }
}

absl::Status Examiner::FollowUp(CheckResult& result, Answers& answers,
                                Report& report) {
  const Record& record = report.record;
  if (options_.question == Question::kRepair) {
    if (result.verdict != Verdict::kMultiple &&
        result.verdict != Verdict::kUnsolvable)
      return absl::OkStatus();
    absl::StatusOr<Diagnosis> found = repairer_.Diagnose(
        record.puzzle, result, record.has_claim ? record.claimed : Grid());
    if (!found.ok()) return found.status();
    answers.diagnosis = *std::move(found);
    report.diagnosis = &answers.diagnosis;
  } else if (result.verdict != Verdict::kUnique) {
    return absl::OkStatus();
  } else if (options_.question == Question::kRedundantClues) {
    absl::StatusOr<Redundancy> found =
        repairer_.FindRedundantClues(record.puzzle, result);
    if (!found.ok()) return found.status();
    answers.redundancy = *std::move(found);
    report.redundancy = &answers.redundancy;
  } else {
    Walk(result, answers, report);
  }
  return absl::OkStatus();
}

// The result's nodes become the steps, and its verdict is undecided if a limit
// runs out.
void Examiner::Walk(CheckResult& result, Answers& answers, Report& report) {
  const Puzzle& puzzle = report.record.puzzle;
  if (const absl::Status known = human::RequireKnownRules(puzzle.rules);
      !known.ok()) {
    answers.refusal = text::Message(known);
    report.refusal = answers.refusal;
    return;
  }
  const bool hint = options_.question == Question::kHint;
  const double start = base::SteadySeconds();
  Walkthrough& walk = answers.walk;
  walk = ladder_.Solve(puzzle, result.solution, options_.check.limits,
                       hint ? 1 : SIZE_MAX);
  result.seconds += base::SteadySeconds() - start;
  result.nodes = walk.steps.size();
  if (dlx::IsUndecided(walk.difficulty.stop)) {
    result.verdict = Verdict::kUndecided;
    result.stop = walk.difficulty.stop;
    return;
  }
  if (!hint) report.difficulty = &walk.difficulty;
  if (options_.question == Question::kRate) {
    walk.steps = std::vector<Step>();  // Frees their memory.
  } else {
    report.steps = &walk.steps;
  }
}

}  // namespace gavotte::sudoku::batch
