#include "dlx/internal/sweep/sweep.h"

#include <algorithm>
#include <utility>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

constexpr size_t kSuccessorsInFlight = 64;

}  // namespace

FrontierSweep::FrontierSweep(std::vector<SweepStep> steps, size_t most_bytes)
    : steps_(std::move(steps)), most_bytes_(most_bytes) {
  const uint64_t one_way = 1;
  after_.Reset(1, 1, steps_.size() + 1);
  after_.Add(0, &one_way, 1);
  BeginStep();
}

uint64_t FrontierSweep::Advance(uint64_t nodes) {
  const uint64_t most_tests =
      std::min<uint64_t>(nodes, UINT32_MAX) * tuning::kSweepTestsPerNode;
  uint64_t tests = 0;
  while (state_ == State::kUnderWay && tests < most_tests) {
    const SweepStep& step = steps_[step_];
    for (; row_ < before_.rows() && num_waiting_ < kSuccessorsInFlight &&
           tests < most_tests;
         ++row_) {
      const uint64_t* const row = before_.Row(row_);
      if (*row != 0) tests += Expand(step, row);
    }
    Flush();
    if (state_ == State::kUnderWay && row_ == before_.rows()) EndStep();
  }
  return std::min(nodes, tests / tuning::kSweepTestsPerNode + 1);
}

mpz_class FrontierSweep::Solutions() const {
  mpz_class solutions;
  for (size_t row = 0; row < before_.rows(); ++row)
    solutions += before_.Count(row);
  return solutions;
}

// Returns its work, in tests of a move.
uint64_t FrontierSweep::Expand(const SweepStep& step, const uint64_t* row) {
  constexpr uint64_t kTestsPerSuccessor = 8;
  const uint64_t frontier = (*row ^ FrontierTable::kUsed) | step.opening;
  const size_t before = num_waiting_;
  size_t end = before;
  // Which moves fit is too random for the branch predictor, so each is written,
  // and kept by advancing `end`.
  const auto offer = [&](uint64_t next, uint64_t faults) {
    faults |= (next & step.guards) | (~next & step.required);
    for (const auto [field, least] : step.minima)
      faults |= (next & field) < least ? 1 : 0;
    waiting_[end] = {next & ~step.leaving, row + 1};
    end += faults == 0 ? 1 : 0;
  };
  offer(frontier, 0);
  const bool may_move = (frontier & step.shared) == 0;
  if (may_move) {
    for (const Move& move : step.moves)
      offer((frontier | move.sets) + move.adds, frontier & move.clashes);
  }
  num_waiting_ = end;
  for (size_t i = before; i < end; ++i) after_.Prefetch(waiting_[i].frontier);
  return 1 + (may_move ? step.moves.size() : 0) +
         kTestsPerSuccessor * (end - before);
}

void FrontierSweep::Flush() {
  const size_t waiting = std::exchange(num_waiting_, 0);
  for (; after_.room() < waiting; after_.Grow()) {
    if (before_.bytes() + 3 * after_.bytes() > most_bytes_) {
      state_ = State::kHopeless;
      return;
    }
  }
  for (size_t i = 0; i < waiting; ++i)
    after_.Add(waiting_[i].frontier, waiting_[i].count, before_.limbs());
}

void FrontierSweep::EndStep() {
  ++step_;
  if (after_.size() >= tuning::kFrontiersBeforeJudging && after_.limbs() == 1) {
    double ways = 0;
    for (size_t row = 0; row < after_.rows(); ++row)
      ways += static_cast<double>(after_.Row(row)[1]);
    if (ways <
        tuning::kWaysPerFrontierNeeded * static_cast<double>(after_.size())) {
      state_ = State::kHopeless;
      return;
    }
  }
  BeginStep();
}

void FrontierSweep::BeginStep() {
  std::swap(before_, after_);
  if (step_ == steps_.size() || before_.size() == 0) {
    state_ = State::kDone;
  } else if (3 * before_.bytes() > most_bytes_) {
    state_ = State::kHopeless;
  } else {
    row_ = 0;
    after_.Reset(before_.size(), before_.limbs(), step_);
    waiting_.resize(kSuccessorsInFlight + steps_[step_].moves.size() + 1);
  }
}

}  // namespace gavotte::dlx::internal
