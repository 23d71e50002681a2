// Checks, counts, rates or repairs a batch on many threads, and keeps what was
// found until Python asks for it.

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "sudoku/audit/repair.h"
#include "sudoku/batch/pipeline.h"
#include "sudoku/checker.h"
#include "sudoku/human/ladder.h"
#include "sudoku/io/writer.h"
#include "tools/python/native/batch.h"
#include "tools/python/native/call.h"
#include "tools/python/native/check_table.h"

namespace gavotte::python {
namespace {

namespace human = sudoku::human;
using sudoku::CheckResult;
using sudoku::Verdict;

// Each vector is empty, or has an entry for each puzzle.
struct Findings {
  CheckTable checks;
  std::vector<std::optional<human::Walkthrough>> walks;
  std::vector<sudoku::Diagnosis> diagnoses;
};

// What a question does with each puzzle beyond checking it. It is called from
// one thread at a time.
using FollowUp =
    std::function<void(size_t position, const io::Record&, CheckResult&)>;
using NewFollowUp = std::function<FollowUp(const dlx::Limits&)>;

struct Examination {
  const Batch& batch;
  sudoku::CheckOptions options;
  CheckTable& checks;
  size_t loaded = 0;
};

class ExaminationJob final : public sudoku::batch::Job {
 public:
  ExaminationJob(Examination& run, FollowUp follow_up)
      : run_(run),
        follow_up_(std::move(follow_up)),
        decoder_(run.batch.options()),
        checker_(run.options) {}

  bool Load(size_t wanted) override {
    count_ = std::min(wanted, run_.batch.size() - run_.loaded);
    first_ = std::exchange(run_.loaded, run_.loaded + count_);
    return count_ > 0;
  }

  void Work() override {
    records_.Reset(count_);
    for (size_t i = 0; i < count_; ++i)
      run_.batch.Decode(first_ + i, decoder_, records_.Add(0));
    puzzles_.clear();
    for (const io::Record& record : records_.records())
      puzzles_.push_back(record.malformed() ? nullptr : &record.puzzle);
    checker_.CheckAll(puzzles_, results_);
    for (size_t i = 0; follow_up_ && i < count_; ++i)
      follow_up_(first_ + i, records_.records()[i], results_[i]);
  }

  bool Finish() override {
    run_.checks.Append(results_);
    return !*run_.options.limits.cancel;
  }

 private:
  Examination& run_;
  FollowUp follow_up_;
  io::GridDecoder decoder_;
  sudoku::Checker checker_;
  size_t first_ = 0;
  size_t count_ = 0;
  io::RecordBatch records_;
  std::vector<const sudoku::Puzzle*> puzzles_;
  std::vector<CheckResult> results_;
};

void Examine(const Batch& batch, const Budget& budget, uint64_t max_solutions,
             Findings& findings, const NewFollowUp& new_follow_up = nullptr) {
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    Examination run{
        batch,
        {.max_solutions = max_solutions, .limits = budget.LimitsWith(cancel)},
        findings.checks};
    sudoku::batch::RunPipeline(
        static_cast<int>(std::clamp<size_t>(batch.size(), 1, budget.threads)),
        [&] {
          return std::make_unique<ExaminationJob>(
              run, new_follow_up ? new_follow_up(run.options.limits) : nullptr);
        });
  });
}

Findings CheckBatch(const Batch& batch, const Budget& budget,
                    uint64_t max_solutions) {
  Findings findings{CheckTable(batch.size())};
  Examine(batch, budget, max_solutions, findings);
  return findings;
}

Findings RateBatch(const Batch& batch, const Budget& budget) {
  Findings findings{CheckTable(batch.size())};
  findings.walks.resize(batch.size());
  Examine(batch, budget, 2, findings,
          [&](const dlx::Limits& limits) -> FollowUp {
            return [&, ladder = human::Ladder()](size_t position,
                                                 const io::Record& record,
                                                 CheckResult& checked) mutable {
              if (checked.verdict != Verdict::kUnique ||
                  !human::KnowsRules(record.puzzle.rules))
                return;
              human::Walkthrough walk =
                  ladder.SolveChecked(record.puzzle, checked, limits);
              if (checked.verdict == Verdict::kUndecided) return;
              walk.KeepOnlyHardest();
              findings.walks[position] = std::move(walk);
            };
          });
  return findings;
}

Findings RepairBatch(const Batch& batch, const Budget& budget) {
  Findings findings{CheckTable(batch.size())};
  findings.diagnoses.resize(batch.size());
  Examine(
      batch, budget, 2, findings, [&](const dlx::Limits& limits) -> FollowUp {
        return [&, repairer = std::make_shared<sudoku::Repairer>(
                       sudoku::Engine::kAuto, limits)](size_t position,
                                                       const io::Record& record,
                                                       CheckResult& checked) {
          findings.diagnoses[position] = repairer->Diagnose(
              record.puzzle, checked,
              record.has_claim ? record.claimed : sudoku::Grid());
        };
      });
  return findings;
}

py::list ListVerdicts(const Findings& findings) {
  std::vector<py::str> names;
  for (int verdict = 0; verdict <= static_cast<int>(Verdict::kSolved);
       ++verdict)
    names.emplace_back(VerdictName(static_cast<Verdict>(verdict)));
  py::list verdicts(findings.checks.size());
  for (size_t i = 0; i < findings.checks.size(); ++i)
    verdicts[i] = names[static_cast<int>(findings.checks.verdict(i))];
  return verdicts;
}

// All solutions end to end, with blanks for a puzzle that has none.
py::bytearray JoinSolutions(const Findings& findings, size_t cells) {
  std::string joined(findings.checks.size() * cells, 0);
  for (size_t i = 0; i < findings.checks.size(); ++i) {
    const std::span<const uint8_t> solution = findings.checks.solution(i);
    if (!solution.empty() && solution.size() != cells)
      Require(absl::InvalidArgumentError(
          "the puzzles have different sizes, so no array holds them"));
    std::copy(solution.begin(), solution.end(), &joined[i * cells]);
  }
  return {joined.data(), joined.size()};
}

py::tuple DescribeCheck(const Findings& findings, size_t position,
                        const io::Record& record) {
  const CheckResult found = findings.checks.At(position);
  std::string reason =
      record.malformed() ? record.error : io::ReasonOf(record, found);
  if (found.verdict == Verdict::kUndecided)
    reason = "out of " + base::ExceededLimit(found.stop);
  if (found.verdict == Verdict::kUnique && !findings.walks.empty() &&
      !findings.walks[position])
    reason = human::kUnknownRule;
  std::optional<std::string> claimed;
  if (record.has_claim && !record.malformed())
    claimed = io::HasWrongClaim(record, found) ? "wrong" : "correct";
  return py::make_tuple(VerdictName(found.verdict), ToBytes(found.solution),
                        ToBytes(found.other_solution), ToPython(reason),
                        claimed);
}

std::pair<uint64_t, bool> DescribeCount(const Findings& findings,
                                        size_t position) {
  const CheckResult found = findings.checks.At(position);
  return {found.count, found.stop == dlx::Stop::kLimit};
}

py::object DescribeWalk(const Findings& findings, size_t position) {
  const std::optional<human::Walkthrough>& walk = findings.walks.at(position);
  if (!walk) return py::none();
  std::optional<std::string_view> hardest;
  if (walk->hardest)
    hardest = TechniqueName(walk->steps[*walk->hardest].technique);
  return py::make_tuple(walk->rating / 10.0,
                        human::GradeName(human::GradeOf(walk->rating)), hardest,
                        walk->lower_bound, human::TechniqueNames(walk->used));
}

py::tuple DescribeDiagnosis(const Findings& findings, size_t position,
                            const io::Record& record) {
  const sudoku::Diagnosis& found = findings.diagnoses.at(position);
  py::list fixes;
  for (const sudoku::Fix& fix : found.fixes) {
    io::Record mended = record;
    mended.puzzle = Mend(record.puzzle, fix);
    fixes.append(std::move(mended));
  }
  return py::make_tuple(found.conflict, found.open_cells, fixes, found.proved);
}

}  // namespace

void BindFindings(py::module_& native) {
  py::class_<Findings>(native, "Findings")
      .def("verdicts", &ListVerdicts)
      .def("solutions", &JoinSolutions)
      .def("check", &DescribeCheck)
      .def("has_wrong_claim",
           [](const Findings& findings, size_t position,
              const io::Record& record) {
             return io::HasWrongClaim(record, findings.checks.At(position));
           })
      .def("count", &DescribeCount)
      .def("walk", &DescribeWalk)
      .def("diagnosis", &DescribeDiagnosis);
  native.def("check", &CheckBatch);
  native.def("rate", &RateBatch);
  native.def("repair", &RepairBatch);
}

}  // namespace gavotte::python
