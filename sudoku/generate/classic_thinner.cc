#include "sudoku/generate/classic_thinner.h"

#include <algorithm>
#include <functional>

#include "sudoku/engines/methods/task.h"
#include "sudoku/generate/classic_view.h"

namespace gavotte::sudoku {

// A draft under way, in one piece of memory.
class ClassicThinner::Slot {
 public:
  void Load(Draft& draft, const Orbits& orbits) {
    draft_ = &draft;
    view_.Reset(draft.solution, draft.puzzle.clues);
    by_exclusion_ = orbits.are_single_cells();
    int count = 0;
    orbits_left_ = 0;
    for (const int orbit : draft.order) {
      for (const Cell cell : orbits[orbit]) cells_[count++] = cell;
      starts_[++orbits_left_] = count;
    }
  }

  void Store() const {
    std::copy_n(view_.clues(), simd::kCells, draft_->puzzle.clues.begin());
    draft_->order.resize(orbits_left_);
  }

  // Tries the next orbits, up to the first that needs a search, and makes that
  // the task. Returns false if there is none.
  bool Propose(simd::Task& task) {
    using Finding = PlainView::Finding;
    for (; orbits_left_ > 0; --orbits_left_) {
      Finding finding = Finding::kForced;
      for (const Cell cell : NextOrbit())
        finding = std::max(finding, view_.Remove(cell));
      if (finding == Finding::kFree) Restore(/*given=*/true);
      if (finding != Finding::kUnknown) continue;
      task.clues = view_.clues();
      task.excluded_cell = NextOrbit()[0];
      task.excluded_digit = by_exclusion_ ? view_.digit(task.excluded_cell) : 0;
      return true;
    }
    return false;
  }

  // Returns false if the task has no answer. Its orbit is then still to try.
  bool Settle(const simd::Task& task) {
    const bool is_spare = task.ending == simd::Ending::kExhausted;
    Restore(/*given=*/!is_spare);
    if (!is_spare && task.ending != simd::Ending::kLimit) return false;
    --orbits_left_;
    return true;
  }

 private:
  std::span<const uint8_t> NextOrbit() const {
    return {cells_ + starts_[orbits_left_ - 1], cells_ + starts_[orbits_left_]};
  }
  void Restore(bool given) {
    for (const Cell cell : NextOrbit()) view_.Restore(cell, given);
  }

  ClassicView view_;
  Draft* draft_ = nullptr;
  bool by_exclusion_ = false;
  int orbits_left_ = 0;
  uint8_t starts_[simd::kCells + 1] = {};  // Of those orbits, in `cells_`.
  uint8_t cells_[simd::kCells] = {};
};

ClassicThinner::ClassicThinner(const Orbits& orbits, const dlx::Limits& limits)
    : orbits_(orbits), limits_(limits) {}
ClassicThinner::~ClassicThinner() = default;

void ClassicThinner::Thin(std::span<Draft> drafts) {
  waiting_ = drafts;
  slots_.resize(std::min(drafts.size(), simd::kMostLanes));
  tasks_.assign(slots_.size(), {});
  size_t count = 0;
  while (count < slots_.size() && Refill(slots_[count], tasks_[count])) ++count;
  const std::function renew = [this](std::vector<simd::Task*>& ended) {
    Renew(ended);
  };
  if (!kernel_) kernel_ = simd::Kernel::Create(base::ActiveIsa());
  simd::TaskLimits limits =
      engines::KernelLimitsOf(orbits_.are_single_cells() ? 1 : 2, limits_);
  limits.renew = &renew;
  kernel_->Search(std::span(tasks_).first(count), limits);
}

// Takes up the next draft that has a question, if there is one.
bool ClassicThinner::Refill(Slot& slot, simd::Task& task) {
  while (!waiting_.empty()) {
    Draft& draft = waiting_[0];
    waiting_ = waiting_.subspan(1);
    if (draft.order.empty()) continue;
    slot.Load(draft, orbits_);
    if (slot.Propose(task)) return true;
    slot.Store();
  }
  return false;
}

void ClassicThinner::Renew(std::vector<simd::Task*>& ended) {
  const auto slot_of = [this](const simd::Task* task) -> Slot& {
    return slots_[task - tasks_.data()];
  };
  size_t kept = 0;
  for (size_t i = 0; i < ended.size(); ++i) {
    // The kernel's round has pushed the slots out of the nearest cache.
    const auto* const next = reinterpret_cast<const char*>(
        &slot_of(ended[std::min(i + 1, ended.size() - 1)]));
    for (size_t at = 0; at < sizeof(Slot); at += 64)
      __builtin_prefetch(next + at);

    simd::Task& task = *ended[i];
    Slot& slot = slot_of(&task);
    if (!slot.Settle(task) || !slot.Propose(task)) {
      slot.Store();
      if (!Refill(slot, task)) continue;
    }
    ended[kept++] = &task;
  }
  ended.resize(kept);
}

}  // namespace gavotte::sudoku
