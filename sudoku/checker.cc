#include "sudoku/checker.h"

#include <optional>
#include <utility>

#include "dlx/base/assert.h"
#include "dlx/base/memory.h"
#include "dlx/base/table.h"
#include "sudoku/engines/table.h"

namespace gavotte::sudoku {
namespace {

using dlx::Stop;

inline Verdict VerdictOf(const Puzzle& puzzle, const CheckResult& result) {
  if (dlx::IsUndecided(result.stop)) {
    return FindClash(puzzle) ? Verdict::kUnsolvable : Verdict::kUndecided;
  }
  if (result.count == 0) return Verdict::kUnsolvable;
  if (result.count > 1) return Verdict::kMultiple;
  return result.stop == Stop::kExhausted ? Verdict::kUnique : Verdict::kSolved;
}

}  // namespace

std::string_view VerdictName(Verdict verdict) {
  static constexpr std::string_view kNames[] = {
      "unique", "multiple", "unsolvable", "malformed", "undecided", "solved"};
  return kNames[static_cast<int>(verdict)];
}

std::optional<Verdict> FindVerdict(std::string_view name) {
  for (int i = 0; i <= static_cast<int>(Verdict::kSolved); ++i) {
    if (name == VerdictName(static_cast<Verdict>(i)))
      return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

std::vector<Named<Engine>> ListEngines() {
  return base::ListRows<Engine>(engines::kEngines);
}

class Checker::Impl {
 public:
  explicit Impl(const CheckOptions& options) : options_(options) {
    if (options.max_solutions == 0) options_.max_solutions = dlx::kNoLimit;
  }

  void set_limits(const dlx::Limits& limits) {
    options_.limits = limits;
    if (searcher_) searcher_->set_limits(limits);
  }

  void CheckAll(std::span<const Puzzle* const> puzzles,
                std::span<CheckResult> results) {
    const absl::Status status = base::CatchOutOfMemory([&] {
      Search(puzzles, results);
      return absl::OkStatus();
    });
    if (status.ok()) return;
    searcher_ = nullptr;  // It may be half built.
    for (CheckResult& result : results)
      result = {.stop = Stop::kError, .status = status};
  }

 private:
  void Search(std::span<const Puzzle* const> puzzles,
              std::span<CheckResult> results) {
    if (!searcher_)
      searcher_ = base::RowOf(engines::kEngines, options_.engine)
                      .new_searcher(options_);
    assignments_.clear();
    for (size_t i = 0; i < puzzles.size(); ++i) {
      if (puzzles[i] != nullptr && Validate(*puzzles[i]).ok()) {
        assignments_.push_back({puzzles[i], &results[i]});
      } else {
        results[i] = {.verdict = Verdict::kMalformed};
      }
    }
    searcher_->SearchAll(assignments_);
    for (const auto& [puzzle, result] : assignments_) {
      GAVOTTE_ASSERT(result->count < 1 ||
                     IsSolution(*puzzle, result->solution));
      GAVOTTE_ASSERT(result->count < 2 ||
                     (IsSolution(*puzzle, result->other_solution) &&
                      result->solution != result->other_solution));
      result->verdict = VerdictOf(*puzzle, *result);
    }
  }

  CheckOptions options_;
  std::unique_ptr<engines::Searcher> searcher_;
  std::vector<engines::Assignment> assignments_;
};

Checker::Checker(const CheckOptions& options)
    : impl_(std::make_unique<Impl>(options)) {}
Checker::Checker(Checker&&) noexcept = default;
Checker& Checker::operator=(Checker&&) noexcept = default;
Checker::~Checker() = default;

void Checker::set_limits(const dlx::Limits& limits) {
  impl_->set_limits(limits);
}

CheckResult Checker::Check(const Puzzle& puzzle) {
  const Puzzle* const pointer = &puzzle;
  CheckResult result;
  impl_->CheckAll({&pointer, 1}, {&result, 1});
  return result;
}

std::vector<CheckResult> Checker::CheckAll(std::span<const Puzzle> puzzles) {
  std::vector<const Puzzle*> pointers;
  pointers.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) pointers.push_back(&puzzle);
  std::vector<CheckResult> results;
  CheckAll(pointers, results);
  return results;
}

void Checker::CheckAll(std::span<const Puzzle* const> puzzles,
                       std::vector<CheckResult>& results) {
  results.resize(puzzles.size());
  impl_->CheckAll(puzzles, results);
}

}  // namespace gavotte::sudoku
