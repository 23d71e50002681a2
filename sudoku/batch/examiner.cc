#include "sudoku/batch/examiner.h"

#include <memory>
#include <utility>

#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "sudoku/internal/tuning.h"

namespace gavotte::sudoku::batch {

Examiner::Examiner(const BatchOptions& options)
    : options_(options),
      checker_(options.check),
      ladder_(options.techniques),
      repairer_({options.check.engine, options.check.limits}),
      candidate_finder_({options.check.engine, options.check.limits}) {}

std::span<Report> Examiner::Examine(std::span<const Record> records) {
  Check(records);
  reports_.clear();
  for (size_t i = 0; i < records.size(); ++i)
    reports_.push_back({records[i], results_[i]});
  if (options_.question == Question::kNone ||
      options_.question == Question::kCheck)
    return reports_;
  answers_.assign(records.size(), {});
  if (options_.question == Question::kRedundantClues) {
    FindRedundantClues(records);
    return reports_;
  }
  for (size_t i = 0; i < records.size(); ++i) {
    if (absl::Status status = FollowUp(results_[i], answers_[i], reports_[i]);
        !status.ok()) {
      base::RethrowIfOutOfMemory(status);
      results_[i] = {.stop = dlx::Stop::kError, .status = std::move(status)};
    }
    // A report cannot be assigned, since it holds references.
    if (const Answers& answers = answers_[i]; answers.edited) {
      std::construct_at(
          &reports_[i],
          Report{
              .record = *answers.edited,
              .result = results_[i],
              .diagnosis = reports_[i].diagnosis,
              .changes = answers.changes.empty() ? nullptr : &answers.changes});
    }
  }
  return reports_;
}

void Examiner::Check(std::span<const Record> records) {
  if (options_.question != Question::kNone) {
    puzzles_.clear();
    for (const Record& record : records)
      puzzles_.push_back(record.malformed() ? nullptr : &record.puzzle);
    checker_.CheckAll(puzzles_, results_);
    // That is no fault of one record, and ends the run.
    if (!results_.empty()) base::RethrowIfOutOfMemory(results_[0].status);
    for (size_t i = 0; i < records.size(); ++i) {
      if (!records[i].unread.empty()) WeighUnread(records[i], results_[i]);
    }
    return;
  }
  results_.resize(records.size());
  for (size_t i = 0; i < records.size(); ++i) {
    results_[i].verdict =
        records[i].malformed() ? Verdict::kMalformed : Verdict::kUndecided;
    results_[i].solution.clear();
    if (records[i].has_claim) results_[i].solution = records[i].claimed;
  }
}

// Only a proof of uniqueness can stand, so one solution is not enough.
void Examiner::WeighUnread(const Record& record, CheckResult& result) const {
  if (result.verdict != Verdict::kSolved) return AllowForUnread(record, result);
  CheckOptions proof = options_.check;
  proof.max_solutions = 2;
  proof.limits.timeout -= absl::Seconds(result.seconds);
  CheckResult proved = Checker(proof).Check(record.puzzle);
  base::RethrowIfOutOfMemory(proved.status);
  AllowForUnread(record, proved);
  if (proved.verdict != Verdict::kUnique) result = std::move(proved);
}

absl::Status Examiner::FollowUp(CheckResult& result, Answers& answers,
                                Report& report) {
  const Record& record = report.record;
  if (options_.question == Question::kRepair ||
      options_.question == Question::kMend)
    return Repair(result, answers, report);
  if (options_.question == Question::kCandidates)
    return Mark(result, answers, record);
  if (result.verdict == Verdict::kUnique) Walk(result, answers, report);
  return absl::OkStatus();
}

// Under a time-out each puzzle has a batch of its own.
void Examiner::FindRedundantClues(std::span<const Record> records) {
  const size_t most_cells =
      options_.check.limits.timeout == absl::InfiniteDuration()
          ? tuning::kCellsInTrialBatch
          : 1;
  std::vector<size_t> indices;
  std::vector<Repairer::Checked> batch;
  for (size_t next = 0; next < records.size(); indices.clear(), batch.clear()) {
    for (size_t cells = 0; next < records.size() && cells < most_cells;
         ++next) {
      if (results_[next].verdict != Verdict::kUnique) continue;
      indices.push_back(next);
      batch.push_back({records[next].puzzle, results_[next]});
      cells += records[next].puzzle.clues.size();
    }
    if (batch.empty()) break;
    absl::StatusOr<std::vector<Redundancy>> found =
        repairer_.FindRedundantClues(batch);
    base::RethrowIfOutOfMemory(found.status());
    for (size_t place = 0; const size_t index : indices) {
      if (found.ok()) {
        reports_[index].redundancy =
            &(answers_[index].redundancy = std::move((*found)[place++]));
      } else {
        results_[index] = {.stop = dlx::Stop::kError, .status = found.status()};
      }
    }
  }
}

absl::Status Examiner::Repair(CheckResult& result, Answers& answers,
                              Report& report) {
  const Record& record = report.record;
  if (result.verdict != Verdict::kMultiple &&
      result.verdict != Verdict::kUnsolvable)
    return absl::OkStatus();
  absl::StatusOr<Diagnosis> found = repairer_.Diagnose(
      record.puzzle, result, record.has_claim ? record.claimed : Grid());
  if (!found.ok()) return found.status();
  answers.diagnosis = *std::move(found);
  report.diagnosis = &answers.diagnosis;
  if (options_.question != Question::kMend || answers.diagnosis.fixes.empty())
    return absl::OkStatus();
  const Fix& fix = answers.diagnosis.fixes[0];
  answers.changes = ChangesOf(record.puzzle, fix);
  answers.edited.emplace(record).puzzle = Mend(record.puzzle, fix);
  // A fix is one only if a check has proved it proper.
  result = {.verdict = Verdict::kUnique,
            .count = 1,
            .solution = fix.solution,
            .nodes = result.nodes,
            .seconds = result.seconds,
            .statistics = result.statistics};
  return absl::OkStatus();
}

absl::Status Examiner::Mark(CheckResult& result, Answers& answers,
                            const Record& record) {
  if (record.malformed() || result.verdict == Verdict::kUndecided)
    return absl::OkStatus();
  const double start = base::SteadySeconds();
  absl::StatusOr<Candidates> found =
      candidate_finder_.Find(record.puzzle, result);
  if (!found.ok()) return found.status();
  result.seconds += base::SteadySeconds() - start;
  if (dlx::IsUndecided(found->stop)) {
    result.verdict = Verdict::kUndecided;
    result.stop = found->stop;
  } else {
    answers.edited.emplace(record).puzzle.candidates = std::move(found->digits);
  }
  return absl::OkStatus();
}

// The result's nodes become the steps, and its verdict is undecided if a limit
// runs out.
void Examiner::Walk(CheckResult& result, Answers& answers, Report& report) {
  const Puzzle& puzzle = report.record.puzzle;

  const Question question = options_.question;
  const double start = base::SteadySeconds();
  dlx::Limits rest = options_.check.limits;
  rest.timeout -= absl::Seconds(result.seconds);
  dlx::Stop stop = dlx::Stop::kExhausted;
  if (question == Question::kPlayersHint) {
    const absl::StatusOr<Grid> current = ReadCurrent(report.record);
    if (!current.ok()) {
      answers.refusal = text::Message(current.status());
      report.refusal = answers.refusal;
      return;
    }
    answers.hint = ladder_.HintFor(puzzle, *current, result.solution, rest);
    stop = answers.hint->stop;
  } else if (question == Question::kRate) {
    answers.walk.difficulty = ladder_.Rate(puzzle, result.solution, rest);
    stop = answers.walk.difficulty.stop;
  } else {
    answers.walk = ladder_.Solve(puzzle, result.solution, rest,
                                 question == Question::kHint ? 1 : SIZE_MAX);
    stop = answers.walk.difficulty.stop;
  }
  std::vector<Step>& steps =
      answers.hint ? answers.hint->steps : answers.walk.steps;
  result.seconds += base::SteadySeconds() - start;
  result.nodes =
      question == Question::kRate ? ladder_.num_steps() : steps.size();
  if (dlx::IsUndecided(stop)) {
    result.verdict = Verdict::kUndecided;
    result.stop = stop;
    return;
  }
  if (answers.hint) report.hint = &*answers.hint;
  if (question == Question::kRate || question == Question::kExplain)
    report.difficulty = &answers.walk.difficulty;
  if (question != Question::kRate) report.steps = &steps;
}

}  // namespace gavotte::sudoku::batch
